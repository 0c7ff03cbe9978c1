"""The CartPole screen's model: which run is on show, shoves, replays and a person's turn."""

from dataclasses import dataclass, replace
from typing import Any

from sandbox.learning.run import Run
from sandbox.learning.settings import Preset
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.playback import FLAT_OUT, Pace
from sandbox.models.walk import Walk
from sandbox.models.workbench import Workbench
from sandbox.worlds.cartpole import SPIN, STEPS_A_SECOND, TRACK_LIMIT, Body, CartPole, moved
from sandbox.worlds.table import Event

_SPEEDS = (1, 5, 10, 25, STEPS_A_SECOND, 200, 500, 1e3, 1e4, 1e5, 1e6, FLAT_OUT)
_PACE = Pace(_SPEEDS, 200, STEPS_A_SECOND, STEPS_A_SECOND)
TURN_SPEED = 10  # steps a second: nobody can balance this pole in real time
SHOVE = 0.6  # radians a second
_TOPPLING_STEPS = 40
_LYING_FLAT = 1.5  # radians


@dataclass
class Turn:
    """A person at the controls, from the same start as the agent."""

    walk: Walk
    agent_steps: int
    push: int | None = None  # the action held down
    has_begun: bool = False

    @property
    def is_over(self) -> bool:
        return self.walk.run.episodes > 0


class PoleBench(Workbench[CartPole]):
    def __init__(self, world: CartPole, engine: EngineLoader) -> None:
        self.turn: Turn | None = None
        self.best_turn = 0
        self.replaying: int | None = None  # the milestone's episodes
        self._aside: Walk | None = None  # the current policy in real time, while training races
        super().__init__(world, _PACE, engine)

    def _begin(self, run: Run[CartPole]) -> None:
        run.milestones = run.milestones or {}
        self.turn = self._aside = self.replaying = None
        super()._begin(run)

    def go_to(self, steps: int) -> None:
        self.turn = self._aside = None
        super().go_to(steps)

    @property
    def shown(self) -> Walk:
        return self.turn.walk if self.turn else self._aside or self.playback.shown

    @property
    def is_busy(self) -> bool:
        return super().is_busy or bool(self.turn)

    def tick(self, seconds: float) -> None:
        if self.turn:
            self._tick_turn(self.turn, seconds)
            return
        super().tick(seconds)
        if not self.playback.demo:
            self.replaying = None
        if self.playback.is_blur and self.can_play:
            if not self._aside or self._aside.run.world is not self.run.world:
                self._aside = self.playback.new_demo(self.run)
            self._aside.tick(seconds, STEPS_A_SECOND, 0.8, lambda: True)
        else:
            self._aside = None

    def change(self, **changes: Any) -> None:
        world = replace(self.run.world, **changes)
        has_own = changes.keys() & {"bins", "ranges", "rewards"}  # as a preset does
        self._change(world, None if has_own else self.preset)

    def _change(self, world: CartPole, preset: Preset | None) -> None:
        self.turn, self.best_turn = None, 0
        super()._change(world, preset)

    def shove(self, spin: float) -> None:
        from sandbox.learning.engine.pole import box_of

        self.playback.rest()
        run = self.shown.run
        run.advance(0)  # an episode must be under way
        run.memory.body[SPIN] += spin
        run.put_in(box_of(run.world.dynamics, run.memory.body))
        if run is self.run:
            self.timeline.mark(self.preset, changed=True)

    def replay(self, episodes: int | None) -> None:
        playback = self.playback
        playback.rest()
        self.turn, self._aside, self.replaying = None, None, episodes
        playback.demo = playback.new_demo(self.run.as_it_was(episodes)) if episodes else None

    def take_controls(self) -> None:
        self.playback.pause()
        self.playback.walk.settle()
        walk = self.playback.new_demo(self.run)
        rival = self.run.greedy_copy(walk.run.seed)
        rival.advance(episodes=1)
        walk.run.advance(0)
        self.turn, self._aside = Turn(walk, rival.steps), None

    def _tick_turn(self, turn: Turn, seconds: float) -> None:
        def push() -> bool:
            turn.has_begun |= turn.push is not None
            if turn.is_over or not turn.has_begun:
                return False
            # The cart knows no rest, so hands off is left and right in turn.
            last = turn.walk.step.action if turn.walk.step else 0
            turn.walk.run.tell(1 - last if turn.push is None else turn.push)
            return True

        turn.walk.tick(seconds, TURN_SPEED, 0.8, push)
        if turn.is_over:
            self.best_turn = max(self.best_turn, turn.walk.run.steps)
        if self.playback.is_active:
            self.turn = None  # Play, Step and "Show me" hand the controls back

    def pose(self) -> Body:
        """The cart and pole as shown: between two steps, or toppling with nobody pushing."""
        walk, world = self.shown, self.run.world
        ended = walk.step is not None and walk.step.ended
        after = walk.run.memory.body[4:] if ended else walk.run.memory.body[:4]
        a, b, c, d = (walk.before + (after - walk.before) * walk.progress).tolist()
        body = a, b, c, d
        if walk.step and walk.step.event == Event.FALL and abs(body[0]) <= TRACK_LIMIT:
            for _step in range(round(walk.ending * _TOPPLING_STEPS)):
                if abs(body[2]) < _LYING_FLAT:
                    body = moved(body, 0.0, world.pole_length / 2, world.gravity)
        return body
