"""One sentence, from evidence, when learning on a lake stalls or looks odd."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from sandbox.learning.methods import Algorithm
from sandbox.learning.optimal import solve
from sandbox.learning.records import GOALS, STEPS
from sandbox.learning.run import Run
from sandbox.learning.settings import Choice, Decay, Schedule, scheduled
from sandbox.learning.success import greedy_success
from sandbox.learning.wording import describe_obstacle
from sandbox.text import _
from sandbox.worlds.lake import Lake, LakeRules
from sandbox.worlds.table import horizon

_FAIR_TRIAL = 150  # steps for each cell before the coach judges
_OPTIMISTS_TRIAL = 60_000  # optimism takes long to wear off on slippery ice
_MOST_CELLS_FOR_A_DETOUR = 400  # the shortest way is worked out in the frame
_POOR, _GOOD = 0.7, 0.9  # shares of the best possible success


class Advice(NamedTuple):
    topic: str
    sentence: str
    remedy: str = ""  # the button's label
    rules: Mapping[str, Any] = {}
    settings: Mapping[str, Any] = {}

    @property
    def is_a_fault(self) -> bool:
        return self.topic not in ("edge", "detour")


class Evidence(NamedTuple):
    run: Run[Lake]
    best: float | None
    successes: list[float]  # the latest grades, oldest first
    success_at_gamma: Callable[[], float | None]  # of perfect arrows; None while unknown

    @property
    def lake(self) -> Lake:
        return self.run.world

    def now(self, schedule: Schedule) -> float:
        usual_tries = int(self.run.memory.tries.max()) // 4
        return scheduled(schedule.rate, self.run.schedule_steps, usual_tries)


def advise(evidence: Evidence) -> Advice | None:
    run, best, lake = evidence.run, evidence.best, evidence.lake
    if obstacle := describe_obstacle(lake, best):
        if lake.route_length is None:
            return Advice("no route", obstacle)
        if lake.route_length > lake.step_limit:
            return Advice("limit", obstacle, _("Fit the limit"), rules={"max_steps": None})
        return Advice("hopeless", obstacle, _("Firm up the ice"), rules={"success_rate": 1.0})
    trial = _FAIR_TRIAL * lake.grid.size * (1 if lake.rules.success_rate == 1 else 10)
    if best is None or not evidence.successes or run.schedule_steps < trial:
        return None
    if advice := _tight_limit(evidence):
        return advice
    success = sorted(evidence.successes)[len(evidence.successes) // 2]
    if success >= _GOOD * best:
        reasons = [_detour, _arrow_into_the_edge]
        if lake.rules.success_rate < 0.5:  # there, the odd arrows are what puzzles people
            reasons.reverse()
        return next(filter(None, (reason(evidence) for reason in reasons)), None)
    if success >= _POOR * best:
        return None
    causes = (_odd_rewards, _never_found, _short_sighted, _jumpy, _stopped_exploring)
    return next(filter(None, (cause(evidence) for cause in causes)), None)


def _tight_limit(evidence: Evidence) -> Advice | None:
    lake, recent = evidence.lake, evidence.run.recent(100)
    if lake.rules.max_steps is None or (evidence.best or 0) > 0.5 or not len(recent):
        return None
    if (
        timed_out := np.mean((recent[:, STEPS] >= lake.step_limit) & (recent[:, GOALS] == 0))
    ) < 0.5:
        return None
    sentence = _("{share:.0%} of recent episodes ran out of steps: the limit is too short.")
    return Advice(
        "limit", sentence.format(share=timed_out), _("Fit the limit"), {"max_steps": None}
    )


def _odd_rewards(evidence: Evidence) -> Advice | None:
    lake, rules, gamma = evidence.lake, evidence.lake.rules, evidence.run.settings.gamma.highest
    prize, route = float(lake.arrival_rewards[lake.grid == "G"].max()), lake.route_length or 1
    free = _("Make steps free"), {"step_reward": 0.0}
    if rules.step_reward > 0 and rules.step_reward * horizon(gamma, lake.step_limit) > prize:
        return Advice(
            "loitering", _("Every step pays, so loitering earns more than the fish does."), *free
        )
    walk = (
        rules.step_reward * sum(gamma**step for step in range(route - 1))
        + gamma ** (route - 1) * prize
    )
    if lake.has("H") and not rules.hole_restarts and rules.hole_reward > walk:
        sentence = _("A hole costs less than the walk to the fish, so it jumps in.")
        return (
            Advice("jumping", sentence, *free)
            if rules.step_reward < 0
            else Advice("jumping", sentence)
        )
    return None


def _is_still_hoping(run: Run[Lake]) -> bool:
    return (
        run.settings.q0 == "optimistic"
        and run.schedule_steps < _OPTIMISTS_TRIAL * run.world.grid.size
    )


def _never_found(evidence: Evidence) -> Advice | None:
    run = evidence.run
    if run.history[:, GOALS].any() or _is_still_hoping(run):
        return None
    sentence = _("It has never found the fish, so it has nothing to learn from yet.")
    if run.settings.q0 == "optimistic":
        return Advice("never found", sentence)
    return Advice("never found", sentence, _("Make it optimistic"), settings={"q0": "optimistic"})


def _short_sighted(evidence: Evidence) -> Advice | None:
    settings = evidence.run.settings
    if settings.algorithm == Algorithm.BUSH_MOSTELLER:
        sentence = _("Bush–Mosteller never looks ahead, so only the last step to the fish pays.")
        return Advice(
            "blind", sentence, _("Use Q-learning"), settings={"algorithm": Algorithm.Q_LEARNING}
        )
    gamma = settings.gamma.highest
    at_best = 0.0 if gamma == 0 else evidence.success_at_gamma() if gamma < 0.97 else None
    if at_best is None or at_best >= _POOR * (evidence.best or 0):
        return None
    sentence = _("At γ {gamma:g} it is too short-sighted: the fish is too far away to matter much.")
    return Advice(
        "gamma",
        sentence.format(gamma=gamma),
        _("Set γ to 0.99"),
        settings={"gamma": Schedule(0.99)},
    )


def _jumpy(evidence: Evidence) -> Advice | None:
    settings, lake = evidence.run.settings, evidence.lake
    if lake.rules.success_rate == 1 or settings.algorithm == Algorithm.MODEL_BASED:
        return None
    if (alpha := evidence.now(settings.alpha)) <= 0.3:
        return None
    sentence = _("At α {alpha:.2g}, one slip undoes what it knew. Slippery ice needs a lower α.")
    return Advice(
        "alpha",
        sentence.format(alpha=alpha),
        _("Set α to 0.05"),
        settings={"alpha": Schedule(0.05)},
    )


def _stopped_exploring(evidence: Evidence) -> Advice | None:
    run, (choice, schedule) = evidence.run, evidence.run.settings.policy
    if choice == Choice.SOFTMAX or evidence.now(schedule) > 0.002 or _is_still_hoping(run):
        return None
    sentence = _("It stopped exploring too soon, and keeps to a poor way.")
    remedy = {"epsilon": Schedule(0.2, Decay.CONSTANT)}
    return Advice("exploring", sentence, _("Set ε to 0.2"), settings=remedy)


def _detour(evidence: Evidence) -> Advice | None:
    lake = evidence.lake
    if lake.rules.success_rate == 1 or lake.grid.size > _MOST_CELLS_FOR_A_DETOUR:
        return None
    if (straight := _success_of_the_shortest_way(lake)) > 0.85 * evidence.successes[-1]:
        return None
    sentence = _(
        "It avoids the shortest way: slips would let that reach the fish only {share:.0%} of "
        "the time."
    )
    return Advice("detour", sentence.format(share=straight))


@lru_cache(1)
def _success_of_the_shortest_way(lake: Lake) -> float:
    firm = Lake(lake.rows, LakeRules(success_rate=1.0))
    return greedy_success(lake.dynamics, solve(firm.dynamics, 0.99).q)


def _arrow_into_the_edge(evidence: Evidence) -> Advice | None:
    run, world = evidence.run, evidence.lake.dynamics
    if evidence.lake.rules.success_rate == 1 or not evidence.lake.has("H"):
        return None
    visits, states = run.tries.sum(axis=1), np.arange(world.states)
    blocked = (world.lands_on[states, run.q.argmax(axis=1), 1] == states) & world.standing
    if visits[blocked].sum() < 0.1 * visits.sum():
        return None
    return Advice(
        "edge",
        _("An arrow into the edge need not be a mistake: it rules out a slip the opposite way."),
    )
