"""A visitor races the penguin to the fish, by the same rules."""

from collections import deque

from sandbox.models import painting
from sandbox.models.exhibit.cues import Cues
from sandbox.models.exhibit.story import Story
from sandbox.models.walk import Walk
from sandbox.worlds.lake import MOVES, Cell
from sandbox.worlds.table import Event

_VISITOR, _PENGUIN = 6, 1.3  # steps a second: a child should have a fair chance
_LINGER, _LONGEST_PLAN = 0.8, 200


class Duel:
    def __init__(self, story: Story, cues: Cues) -> None:
        self._lake, self._cues = story.lake, cues
        self.visitor, self.penguin = story.follower(), story.follower()
        self.visitor.run.advance(0)
        self.winner: Walk | None = None
        self.plan: deque[Cell] = deque()
        self._follows = False  # whether a finger that is down still steers

    @property
    def has_begun(self) -> bool:
        return self.visitor.run.steps > 0

    @property
    def _here(self) -> Cell:
        return divmod(self.visitor.run.state or 0, self._lake.shape[1])

    def steer(self, cell: Cell, is_new_touch: bool) -> None:
        """The visitor's penguin walks where the finger went."""
        if is_new_touch:
            self.plan.clear()
            self._follows = self.visitor.ending == 1
        if self._follows and self._lake.holds(cell) and len(self.plan) < _LONGEST_PLAN:
            self.plan += painting.line(self.plan[-1] if self.plan else self._here, cell)[1:]

    def _next_move(self) -> bool:
        if self.winner or not self.plan:
            return False
        (row, column), (to_row, to_column) = self._here, self.plan.popleft()
        if (move := (to_row - row, to_column - column)) not in MOVES:  # a slip or a wall
            self.plan.clear()
            return False
        self.visitor.run.tell(MOVES.index(move))
        return True

    def tick(self, seconds: float) -> None:
        self.visitor.tick(seconds, _VISITOR, _LINGER, self._next_move)
        self.penguin.tick(seconds, _PENGUIN, _LINGER, lambda: self.has_begun and not self.winner)
        if self.visitor.ending < 1:
            self.plan.clear()
            self._follows = False
        for walk in (self.visitor, self.penguin):
            self._cues.follow(walk, "fanfare" if walk is self.visitor else "fish")
            if walk.step and walk.step.event == Event.GOAL and walk.progress == 1:
                self.winner = self.winner or walk
