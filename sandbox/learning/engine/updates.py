"""Update rules. Each takes one move, changes the table, and returns the terms that it used."""

from typing import Any, NamedTuple

import numpy as np

from sandbox.learning import chances, methods, settings
from sandbox.learning.engine.choice import highest
from sandbox.learning.engine.compiler import by_class, index, inline, row
from sandbox.learning.engine.generator import more_bits, uniform
from sandbox.learning.methods import ENDED, LONGEST_EPISODE, LONGEST_TRACE, RESTARTED
from sandbox.learning.records import NONE, Knobs
from sandbox.learning.settings import Choice
from sandbox.worlds.table import Floats

# Values that fade for ever would turn subnormal, which many processors handle 100 times slower.
_NEGLIGIBLE = 1e-290
_FAINTEST_TRACE = 1e-3
_SOFTMAX = int(Choice.SOFTMAX)

scheduled = inline(settings.scheduled)
_fill_chances = inline(chances.fill_chances)


class Move(NamedTuple):
    actions: tuple[int, ...]
    state: int
    action: int
    reward: float
    next_state: int
    next_action: int  # chosen already, for the methods that need it
    terminated: bool
    ended: bool  # by termination or by the step limit
    restarted: bool
    tried: int
    alpha: float
    gamma: float
    next_exploration: float
    bits: np.uint64


# The old value, the value ahead, the new value, and a detail that records.Step explains.
Terms = tuple[float, float, float, float]


@inline
def _nudged(value: float, alpha: float, target: float) -> float:
    value = value if abs(value) > _NEGLIGIBLE else 0.0
    return value + alpha * (target - value)


@inline
def _step_towards(q: Floats, move: Move, ahead: float) -> Terms:
    old = q[move.state, move.action]
    new = q[move.state, move.action] = _nudged(old, move.alpha, move.reward + move.gamma * ahead)
    return old, ahead, new, 0.0


@inline
def _best_ahead(q: Floats, move: Move) -> float:
    return 0.0 if move.terminated else highest(row(q, move.next_state, move.actions))


@inline
def _chosen_ahead(q: Floats, move: Move) -> float:
    return 0.0 if move.terminated else float(q[move.next_state, move.next_action])


def q_learning(_method: Any, _knobs: Knobs, q: Floats, move: Move) -> Terms:
    return _step_towards(q, move, _best_ahead(q, move))


def sarsa(_method: Any, _knobs: Knobs, q: Floats, move: Move) -> Terms:
    return _step_towards(q, move, _chosen_ahead(q, move))


def bush_mosteller(_method: Any, _knobs: Knobs, q: Floats, move: Move) -> Terms:
    return _step_towards(q, move, 0.0)


def expected_sarsa(method: methods.ExpectedSarsa, knobs: Knobs, q: Floats, move: Move) -> Terms:
    ahead = 0.0
    if not move.terminated:
        values = row(q, move.next_state, move.actions)
        _fill_chances(knobs.choice, values, move.next_exploration, method.chances)
        for action in range(len(values)):
            ahead += method.chances[action] * values[action]
    return _step_towards(q, move, ahead)


def double_q(method: methods.DoubleQ, _knobs: Knobs, q: Floats, move: Move) -> Terms:
    """A coin picks the table to update. That one picks the next move, and the other judges it."""
    gap, bits, ahead = method.gap, more_bits(more_bits(move.bits)), 0.0
    side = 1.0 if uniform(bits) < 0.5 else -1.0
    if not move.terminated:
        there, best, ties = move.next_state, -np.inf, 0
        for action in range(len(move.actions)):
            own = q[there, action] + side * gap[there, action]
            ties = 1 if own > best else ties + (own == best)
            bits = more_bits(bits)
            if own >= best and uniform(bits) * ties < 1.0:
                best, ahead = own, q[there, action] - side * gap[there, action]
    old = q[move.state, move.action] + side * gap[move.state, move.action]
    new = _nudged(old, move.alpha, move.reward + move.gamma * ahead)
    q[move.state, move.action] += (new - old) / 2
    gap[move.state, move.action] += side * (new - old) / 2
    return old, ahead, new, side


def sarsa_lambda(method: methods.SarsaLambda, knobs: Knobs, q: Floats, move: Move) -> Terms:
    """Replacing traces, in a short list: the cost of a step does not grow with the world."""
    old, ahead, new, _detail = _step_towards(q, move, _chosen_ahead(q, move))
    here, length, kept = np.int64(move.state * len(move.actions) + move.action), method.length[0], 0
    for place in range(1 if length == LONGEST_TRACE else 0, length):
        pair, trace = method.pairs[place], method.traces[place] * move.gamma * knobs.trace_decay
        if pair != here and trace >= _FAINTEST_TRACE:
            q.flat[index(pair)] += trace * (new - old)
            method.pairs[kept], method.traces[kept] = pair, trace
            kept += 1
    method.pairs[kept], method.traces[kept] = here, 1.0
    method.length[0] = 0 if move.ended else kept + 1
    return old, ahead, new, float(kept)


def monte_carlo(method: methods.MonteCarlo, _knobs: Knobs, q: Floats, move: Move) -> Terms:
    """First visits, once the episode is over. If it was cut short, the table says the rest."""
    length, old = method.length[0], q[move.state, move.action]
    here = np.int64(move.state * len(move.actions) + move.action)
    method.pairs[length] = NONE if method.visited.flat[here] else here
    method.rewards[length], method.visited.flat[here] = move.reward, True
    method.length[0] = length = length + 1
    if not move.ended and length < LONGEST_EPISODE:
        return old, 0.0, old, 0.0
    gain, updated = _best_ahead(q, move), 0
    own_gain = gain
    for place in range(length - 1, -1, -1):
        gain = method.rewards[place] + move.gamma * gain
        gain = gain if abs(gain) > _NEGLIGIBLE else 0.0
        pair = method.pairs[place]
        if pair != NONE:
            state, action = pair // len(move.actions), pair % len(move.actions)
            q[state, action] = _nudged(q[state, action], move.alpha, gain)
            method.visited[state, action] = False
            updated += 1
        if pair == here:
            own_gain = gain
    method.length[0] = 0
    return old, own_gain, q[move.state, move.action], float(updated)


@inline
def _plan(method: methods.ModelBased, q: Floats, move: Move, state: int, action: int) -> Terms:
    tries, ahead, old = 0, 0.0, q[state, action]
    for slot in range(method.counts.shape[2]):
        count, there = method.counts[state, action, slot], method.leads_to[state, action, slot]
        tries += count
        if count and there == RESTARTED:
            ahead += count * method.start_value[0]
        elif count and there != ENDED:
            ahead += count * highest(row(q, index(there), move.actions))
    if tries == 0:
        return old, 0.0, old, 0.0
    reward, ahead = method.reward_sums[state, action] / tries, ahead / tries
    new = reward + move.gamma * ahead
    q[state, action] = new = new if abs(new) > _NEGLIGIBLE else 0.0
    return old, ahead, new, reward


def model_based(method: methods.ModelBased, _knobs: Knobs, q: Floats, move: Move) -> Terms:
    """Counts where moves lead. Then it plans for this move, and for one more state in turn."""
    state, action, counts = move.state, move.action, method.counts
    there = ENDED if move.terminated else RESTARTED if move.restarted else np.int64(move.next_state)
    if move.restarted:
        method.start_value[0] += 0.05 * (_best_ahead(q, move) - method.start_value[0])
    if move.tried == 0:  # since the world last changed: older counts may be wrong
        method.reward_sums[state, action] = 0.0
        for slot in range(counts.shape[2]):
            counts[state, action, slot] = 0
    for slot in range(counts.shape[2]):
        if counts[state, action, slot] == 0 or method.leads_to[state, action, slot] == there:
            method.leads_to[state, action, slot] = there
            counts[state, action, slot] += 1
            method.reward_sums[state, action] += move.reward
            break
    terms = _plan(method, q, move, state, action)
    planned = method.next_plan[0] = (method.next_plan[0] or len(q)) - 1
    if planned != np.int64(state):
        for other in range(len(move.actions)):
            _plan(method, q, move, index(planned), index(other))
    return terms


def actor_critic(method: methods.ActorCritic, knobs: Knobs, q: Floats, move: Move) -> Terms:
    """The critic's surprise pushes the actor along the gradient of log π."""
    old, ahead = (
        method.values[move.state],
        0.0 if move.terminated else method.values[move.next_state],
    )
    surprise = move.reward + move.gamma * ahead - old
    new = method.values[move.state] = _nudged(old, move.alpha, move.reward + move.gamma * ahead)
    _fill_chances(_SOFTMAX, row(q, move.state, move.actions), 1.0, method.chances)
    for action in range(len(move.actions)):
        gradient = (index(action) == move.action) - method.chances[action]
        q[move.state, action] += knobs.actor_rate * surprise * gradient
    return old, ahead, new, surprise


_RULES = {
    methods.QLearning: q_learning,
    methods.Sarsa: sarsa,
    methods.ExpectedSarsa: expected_sarsa,
    methods.DoubleQ: double_q,
    methods.SarsaLambda: sarsa_lambda,
    methods.MonteCarlo: monte_carlo,
    methods.BushMosteller: bush_mosteller,
    methods.ModelBased: model_based,
    methods.ActorCritic: actor_critic,
}
learn = by_class(_RULES)


def _yes(_method: Any) -> bool:
    return True


def _no(_method: Any) -> bool:
    return False


needs_next_action = by_class(
    {
        method.memory: _yes if method.ahead == methods.Ahead.CHOSEN else _no
        for method in methods.METHODS.values()
    }
)
