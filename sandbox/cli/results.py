"""What `train` reports about each kind of world: facts for JSON, and lines to read."""

from typing import Any

from sandbox.cli.output import arrow_rows, chain_rows, describe_lake, progress_bar
from sandbox.learning.records import RETURN, STEPS
from sandbox.learning.run import Run
from sandbox.learning.success import best_success, greedy_success
from sandbox.learning.wording import describe_pole_rewards
from sandbox.text import _
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

Results = tuple[dict[str, Any], list[str]]

_TEST_STEPS = 50_000_000  # the most spent on trying the greedy policy


def results_of(agent: Run[Any]) -> Results:
    return {Lake: _lake, Chain: _chain, CartPole: _cartpole}.get(type(agent.world), _foreign)(agent)


def _lake(agent: Run[Any]) -> Results:
    lake = agent.world
    with progress_bar(_("Grading")) as progress:
        best = best_success(lake.dynamics, lambda share: progress(share * 0.75))
        success = greedy_success(lake.dynamics, agent.q, lambda share: progress(0.75 + share / 4))
    summary = [
        *arrow_rows(lake, agent.q == agent.q.max(axis=1, keepdims=True)),
        "",
        _("Success: {success:.1%} (best possible {best:.1%})").format(success=success, best=best),
    ]
    if len(recent := agent.recent(100)):
        line = _("Mean return of the last {count} episodes, exploring: {mean:.4g}")
        summary.append(line.format(count=len(recent), mean=recent[:, RETURN].mean()))
    facts = {"lake": lake.rows, "success": success, "best_success": best}
    return facts, [*summary, *describe_lake(lake, best)]


def _foreign(agent: Run[Any]) -> Results:
    player = agent.greedy_copy(agent.seed // 2 + 1)
    player.advance(_TEST_STEPS, episodes=10_000)
    mean = player.history[:, RETURN].sum() / player.episodes
    line = _("Mean return: {mean:.4g}, over {count:,} episodes without exploring")
    return {"mean_return": mean}, [line.format(mean=mean, count=player.episodes)]


def _chain(agent: Run[Any]) -> Results:
    means = (agent.history[:, RETURN] / agent.history[:, STEPS]).tolist()
    latest = agent.recent(8)
    summary = [
        *chain_rows(agent.q),
        "",
        _("Mean reward per step, in the last stretches of {count} steps: {means}").format(
            count=agent.world.dynamics.step_limit,
            means=" ".join(f"{mean:.2f}" for mean in latest[:, RETURN] / latest[:, STEPS]) or "–",
        ),
        _("Total reward: {total:,.10g}").format(total=agent.total_reward),
    ]
    return {"mean_rewards": means, "total_reward": agent.total_reward}, summary


def _cartpole(agent: Run[Any]) -> Results:
    world, player = agent.world, agent.greedy_copy(agent.seed // 2 + 1)
    player.advance(_TEST_STEPS, episodes=100)
    mean = player.recent(100)[:, STEPS].mean()
    summary = [
        _(
            "Steps balanced: {mean:.1f} of {limit:,}, over {count} episodes without exploring"
        ).format(mean=mean, limit=world.max_steps, count=player.episodes),
        _("Boxes: {bins} = {states:,} states").format(
            bins=" × ".join(map(str, world.bins)), states=world.table_shape[0]
        ),
        describe_pole_rewards(world.rewards),
    ]
    edges = [inner.tolist() for inner in world.bin_edges]
    return {"bin_edges": edges, "steps_balanced": mean}, summary
