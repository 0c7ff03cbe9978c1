"""The frozen lake: its tiles, its rules, and the transition table that they make."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import InputError, require_between
from sandbox.text import _
from sandbox.worlds.table import MAX_REWARD, MAX_STEP_LIMIT, Event, Floats, TableWorld, horizon

START, ICE, HOLE, GOAL, WALL = TILES = ("S", "F", "H", "G", "W")
MAX_SIDE = 128

# Gymnasium's action order: left, down, right, up, as (row, column) offsets.
MOVES = ((0, -1), (1, 0), (0, 1), (-1, 0))

Cell = tuple[int, int]
Grid = NDArray[np.str_]


def actual_move(action: int, outcome: int) -> int:
    """Outcome 1 is the intended move; 0 and 2 slip to either side of it."""
    return (action + outcome - 1) % len(MOVES)


def require_size(height: int, width: int) -> None:
    if max(height, width) > MAX_SIDE:
        raise InputError(
            _("The lake is {height} × {width}; the limit is {limit} cells a side.").format(
                height=height, width=width, limit=MAX_SIDE
            )
        )
    if min(height, width) < 1 or height * width < 2:
        raise InputError(_("A lake needs at least two cells: a start and a goal."))


def neighbours(cell: Cell, shape: tuple[int, ...]) -> Iterator[Cell]:
    for down, right in MOVES:
        row, column = cell[0] + down, cell[1] + right
        if 0 <= row < shape[0] and 0 <= column < shape[1]:
            yield row, column


def rows_of(grid: Grid) -> tuple[str, ...]:
    return tuple("".join(row) for row in grid.tolist())


@dataclass(frozen=True)
class LakeRules:
    success_rate: float = 1 / 3
    goal_reward: float = 1.0
    hole_reward: float = 0.0
    step_reward: float = 0.0
    hole_restarts: bool = False
    max_steps: int | None = None  # None fits the limit to the lake

    def __post_init__(self) -> None:
        require_between(_("The success rate"), self.success_rate, 0, 1)
        for reward in (self.goal_reward, self.hole_reward, self.step_reward):
            require_between(_("A reward"), reward, -MAX_REWARD, MAX_REWARD)
        if self.max_steps is not None:
            require_between(_("The step limit"), self.max_steps, 1, MAX_STEP_LIMIT)


@dataclass(frozen=True)
class Lake:
    rows: tuple[str, ...]
    rules: LakeRules = field(default_factory=LakeRules)
    own_rewards: tuple[tuple[int, int, float], ...] = ()  # row, column, reward: of goals and holes

    def __post_init__(self) -> None:
        widths = [len(row) for row in self.rows]
        usual = max(widths, key=widths.count, default=0) if len(widths) <= MAX_SIDE else widths[0]
        require_size(len(self.rows), usual)
        for number, row in enumerate(self.rows, start=1):
            if strangers := set(row).difference(TILES):
                column = min(map(row.index, strangers))
                raise InputError(
                    _(
                        "Row {row}, column {column} holds {letter!r}; "
                        "the letters allowed are S, F, H, G and W."
                    ).format(row=number, column=column + 1, letter=row[column])
                )
            if len(row) != usual:
                raise InputError(
                    _("Row {row} has {count} cells, the others {usual}.").format(
                        row=number, count=len(row), usual=usual
                    )
                )
        for row_number, column, reward in self.own_rewards:
            require_between(_("A reward"), reward, -MAX_REWARD, MAX_REWARD)
            on_lake = 0 <= row_number < len(self.rows) and 0 <= column < usual
            if not on_lake or self.rows[row_number][column] not in (GOAL, HOLE):
                raise InputError(_("Only a goal or a hole can have a reward of its own."))

    def redrawn(self, rows: tuple[str, ...]) -> "Lake":
        """A cell keeps its own reward for as long as it keeps its tile."""
        kept = tuple(
            (row, column, reward)
            for row, column, reward in self.own_rewards
            if row < len(rows) and rows[row][column : column + 1] == self.rows[row][column]
        )
        return Lake(rows, self.rules, kept)

    @cached_property
    def arrival_rewards(self) -> Floats:
        """[row, column]: the reward for a move that ends there."""
        rules = self.rules
        rewards = np.where(self.grid == GOAL, rules.goal_reward, float(rules.step_reward))
        rewards[self.grid == HOLE] = rules.hole_reward
        for row, column, reward in self.own_rewards:
            rewards[row, column] = reward
        return rewards

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def grid(self) -> Grid:
        grid = np.array(self.rows).view("U1").reshape(self.shape)
        grid.flags.writeable = False
        return grid

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def has(self, tile: str) -> bool:
        return any(tile in row for row in self.rows)

    @property
    def table_shape(self) -> tuple[int, int]:
        return self.grid.size, len(MOVES)

    def require_playable(self) -> None:
        if not len(self.dynamics.starts):
            raise InputError(_("The lake has no start. Mark at least one cell with S."))

    def highest_value(self, gamma: float) -> float:
        rules = self.rules
        own_holes = [pay for row, column, pay in self.own_rewards if self.rows[row][column] == HOLE]
        for_a_hole = max(rules.hole_reward, 0, *own_holes)
        again_and_again = max(0.0, rules.step_reward, rules.hole_restarts * for_a_hole)
        once = max(rules.goal_reward, for_a_hole, *(pay for *_cell, pay in self.own_rewards))
        return once + again_and_again * horizon(gamma, self.step_limit)

    @cached_property
    def route_length(self) -> int | None:
        """Moves to the nearest goal from the farthest start that has a route, if any has."""
        # A flat list with a rim of walls: this runs on every paint stroke of a 128 × 128 lake.
        tiles = np.pad(self.grid, 1, constant_values=WALL).ravel().tolist()
        width = self.shape[1] + 2
        frontier = deque((index, 0) for index, tile in enumerate(tiles) if tile == GOAL)
        longest = None
        while frontier:
            index, distance = frontier.popleft()
            for beside in (index - 1, index + 1, index - width, index + width):
                tile = tiles[beside]
                if tile in (ICE, START):
                    if tile == START:
                        longest = distance + 1
                    tiles[beside] = WALL
                    frontier.append((beside, distance + 1))
        return longest

    @cached_property
    def step_limit(self) -> int:
        """By default Gymnasium's 100 at 4 × 4 and 200 at 8 × 8, growing with area and route."""
        if self.rules.max_steps is not None:
            return self.rules.max_steps
        # The slipperiest ice takes three steps a cell on average; allow twice that.
        return max(100, ceil(self.grid.size * 200 / 64), 6 * (self.route_length or 0))

    @cached_property
    def dynamics(self) -> TableWorld:
        rules, tiles = self.rules, self.grid.ravel()
        directions = [[actual_move(action, outcome) for outcome in range(3)] for action in range(4)]
        # What each of the four moves meets, spread afterwards over actions and their slips.
        lands_on = self._destinations()
        at_goal, at_hole = (tiles == GOAL)[lands_on], (tiles == HOLE)[lands_on]
        rewards = self.arrival_rewards.ravel()[lands_on]
        events = at_goal.astype(np.uint8) * np.uint8(Event.GOAL)
        events[at_hole] = Event.RESTART if rules.hole_restarts else Event.FALL

        # Nobody stands on these tiles. As in Gymnasium, they end at once and pay nothing.
        standing = (tiles == ICE) | (tiles == START)
        unused = np.flatnonzero(~standing)
        lands_on[unused], rewards[unused], events[unused] = unused[:, None], 0.0, Event.FALL

        slip = (1.0 - rules.success_rate) / 2.0
        return TableWorld(
            actions=(0, 1, 2, 3),
            chances=(slip, float(rules.success_rate), slip),
            lands_on=lands_on.take(directions, axis=1),
            rewards=rewards.take(directions, axis=1),
            events=events.take(directions, axis=1),
            starts=np.flatnonzero(tiles == START).astype(np.uint32),
            standing=standing,
            step_limit=int(self.step_limit),
        )

    def _destinations(self) -> NDArray[np.uint32]:
        """[state, move]: the cell that the move leads to. Edges and walls leave it where it is."""
        height, width = self.shape
        here = np.arange(height * width).reshape(self.shape)
        blocked = np.pad(self.grid == WALL, 1, constant_values=True)
        moves = [
            np.where(
                blocked[1 + down : 1 + down + height, 1 + right : 1 + right + width],
                here,
                here + down * width + right,
            ).ravel()
            for down, right in MOVES
        ]
        return np.stack(moves, axis=1).astype(np.uint32)


BUILT_IN_LAKES = {
    "4x4": Lake(("SFFF", "FHFH", "FFFH", "HFFG")),
    "8x8": Lake(
        (
            "SFFFFFFF",
            "FFFFFFFF",
            "FFFHFFFF",
            "FFFFFHFF",
            "FFFHFFFF",
            "FHHFFFHF",
            "FHFFHFHF",
            "FFFHFFFG",
        )
    ),
    "cliff": Lake(
        (ICE * 12,) * 3 + (START + HOLE * 10 + GOAL,),
        LakeRules(1.0, -1.0, -100.0, -1.0, hole_restarts=True, max_steps=MAX_STEP_LIMIT),
    ),
}
