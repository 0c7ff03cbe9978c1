"""The pole: a visitor tries it, watches the penguin learn it, and then shoves it."""

from enum import Enum, auto

from sandbox.learning.settings import Schedule
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.exhibit.cues import Cues
from sandbox.models.pole_bench import SHOVE, TURN_SPEED, PoleBench
from sandbox.worlds.cartpole import STEPS_A_SECOND, CartPole

# The usual cart and pole at half their pace, so that a child has time to react.
_GENTLE = CartPole(ranges=(2.4, 1.5, 0.21, 0.5), gravity=9.8 / 4, push=10 / 4, max_steps=1000)
_SHOVE = SHOVE / 2
_FIRST_TRIES, _FIRST_PRACTICE, _BARELY = 40, 200, 100  # steps a second
_TRYING, _LEAST_PRACTICE, _MOST_PRACTICE, _DOUBLING = 5.0, 7.0, 10.0, 0.9  # seconds
_TRIALS = 30


class Act(Enum):
    YOUR_TURN = auto()
    TRYING = auto()
    PRACTISING = auto()
    SHOVING = auto()


class PoleShow:
    def __init__(self, engine: EngineLoader, cues: Cues) -> None:
        self.bench, self._cues = PoleBench(_GENTLE, engine), cues
        self.bench.past_budget = 0
        self.bench.change_settings(gamma=Schedule(0.985))  # Auto's horizon, at half the pace
        self.act, self._clock = Act.YOUR_TURN, 0.0

    @property
    def is_playing(self) -> bool:
        return self.act in (Act.TRYING, Act.PRACTISING)

    @property
    def seconds_up(self) -> float:
        """In the try on show."""
        return self.bench.shown.episode_steps / (TURN_SPEED if self.bench.turn else STEPS_A_SECOND)

    @property
    def best_seconds(self) -> float:
        return self.bench.best_turn / TURN_SPEED

    def shove(self, strength: float) -> None:
        self.bench.shove(_SHOVE * strength)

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
        self.bench.playback.playing, self.bench.playback.speed = True, _FIRST_TRIES
        self.act, self._clock = Act.TRYING, 0.0

    def _is_sure(self) -> bool:
        trial = self.bench.playback.new_demo(self.bench.run).run
        trial.advance(episodes=_TRIALS)
        return trial.steps == _TRIALS * _GENTLE.max_steps

    def tick(self, seconds: float) -> None:
        self._clock += seconds
        playback = self.bench.playback
        if self.act == Act.TRYING and self._clock >= _TRYING:
            self.act, self._clock = Act.PRACTISING, 0.0
        if self.act == Act.PRACTISING:
            playback.speed = _FIRST_PRACTICE * 2 ** (self._clock / _DOUBLING)
            if self._clock >= _MOST_PRACTICE or (
                self._clock >= _LEAST_PRACTICE and self._is_sure()
            ):
                # Still just too fast to watch, so that its arrows go on playing in real time.
                self.act, playback.speed = Act.SHOVING, _BARELY
                self._cues.add("fanfare")
        self.bench.tick(seconds)
        self._cues.follow(self.bench.shown)
