"""The pole: a visitor tries it, watches the penguin learn it, and then shoves it."""

from enum import Enum, auto

from sandbox.models.engine_loader import EngineLoader
from sandbox.models.exhibit.cues import Cues
from sandbox.models.pole_bench import PoleBench
from sandbox.worlds.cartpole import STEPS_A_SECOND, CartPole

_SLOW_MOTION, _FIRST_PRACTICE, _BARELY = 20, 200, 100  # steps a second
_TRYING, _PRACTISING, _DOUBLING = 5.0, 9.0, 1.2  # seconds


class Act(Enum):
    YOUR_TURN = auto()
    TRYING = auto()
    PRACTISING = auto()
    SHOVING = auto()


class PoleShow:
    def __init__(self, engine: EngineLoader, cues: Cues) -> None:
        self.bench, self._cues = PoleBench(CartPole(), engine), cues
        self.act, self._clock = Act.YOUR_TURN, 0.0

    @property
    def is_playing(self) -> bool:
        return self.act in (Act.TRYING, Act.PRACTISING)

    @property
    def seconds_up(self) -> float:
        """In the try on show, by the pole's own clock."""
        walk = self.bench.shown
        over = walk.step is not None and walk.step.ended
        return (walk.run.last_episode_steps if over else walk.run.episode_steps) / STEPS_A_SECOND

    def take_a_turn(self) -> None:
        self.act = Act.YOUR_TURN
        self.bench.take_controls()

    def push(self, action: int | None, is_new_touch: bool) -> None:
        turn = self.bench.turn
        if turn and turn.is_over and turn.walk.at_rest and is_new_touch:
            self.take_a_turn()
        elif turn:
            turn.push = action

    def let_it_learn(self, seed: int) -> None:
        self.bench.forget(seed)
        self.bench.playback.playing, self.bench.playback.speed = True, _SLOW_MOTION
        self.act, self._clock = Act.TRYING, 0.0

    def tick(self, seconds: float) -> None:
        self._clock += seconds
        playback = self.bench.playback
        if self.act == Act.TRYING and self._clock >= _TRYING:
            self.act, self._clock = Act.PRACTISING, 0.0
        if self.act == Act.PRACTISING:
            playback.speed = _FIRST_PRACTICE * 2 ** (self._clock / _DOUBLING)
            if self._clock >= _PRACTISING:
                # Still just too fast to watch, so that its arrows go on playing in real time.
                self.act, playback.speed = Act.SHOVING, _BARELY
                self._cues.add("fanfare")
        self.bench.tick(seconds)
        self._cues.follow(self.bench.shown)
