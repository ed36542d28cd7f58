"""The chance to win from every position, with `best` or `random`.

Before a roll, with the bear b paws from the hive,

    V(b, position) = P(paw) V(b - 1, next turn) + the sum over other faces of P(face) pick(V(b, stop))

where `pick` is the largest or the mean over the legal stops, taken for each basket in turn on All Play 3.
Neither paws nor drops ever go back, so the table is filled by the bear's place and then by drops left.
Only within a block can play go round in circles, and its equations are swept until they settle.

If a sweep changes no value by more than d, no value is out by more than d times the rolls that the game
can be expected to last, which is at most b / P(paw). With no paw, V is the least solution.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from buzzlite.odds._blocks import Blocks, Mover
from buzzlite.odds._tables import Array

_ROUNDING = 2e-15
_ROUGHLY_SETTLED = 1e-6


class _Stage(NamedTuple):
    """A move within a roll."""

    roller: int
    seat: int
    all3: bool


class Sweeper:
    """Solves batch after batch, for one place of the bear after another. Each place may add `error`."""

    def __init__(self, blocks: Blocks, best: bool, error: float) -> None:
        self.blocks, self.best, self.board = blocks, best, blocks.board
        self.seats = len(blocks.tables)
        self.paws = self.board.sides[0]
        self.settled = max(error * (self.paws / len(self.board.kinds) if self.paws else 1e-4), _ROUNDING)
        self.kept: dict[_Stage, Array] = {}
        """Collecting leads out of a block, to a value that was kept here when its own block was solved."""

    def solve(self, batch: Array, after_paw: Array) -> list[Array]:
        """The values for each seat's turn, given those with the bear one step on."""
        self.holds_the_win = batch[0] == 0
        self.movers = movers = [Mover(self.blocks, batch, seat, self.best) for seat in range(self.seats)]
        self.collected = {
            stage: kept[movers[stage.seat].lower, movers[stage.seat].drop]
            for stage, kept in self.kept.items()
        }
        self.paw_parts = [
            mover.first(after_paw[(mover.seat + 1) % self.seats] * self.paws).copy() for mover in movers
        ]
        self.after: dict[_Stage, Array] = {}
        values = self._first_guess(after_paw)
        while self._sweep(values) > self.settled:
            pass
        for stage, after in self.after.items():
            part = movers[stage.seat].on_flowers(after)
            if stage not in self.kept:
                self.kept[stage] = np.zeros((self.blocks.count, *part.shape[1:]))
            self.kept[stage][batch] = part
        return values

    def _first_guess(self, after_paw: Array) -> list[Array]:
        if not self.paws:
            return list(after_paw) if self.best else self._hopeful(list(after_paw))
        # Short floats sweep twice as fast, and are good for the first six decimals.
        values = list(after_paw.astype(np.float32))
        while self._sweep(values) > _ROUGHLY_SETTLED:
            pass
        return [turn.astype(float) for turn in values]

    def _hopeful(self, values: Sequence[Array]) -> list[Array]:
        """1 wherever a win is possible. That is usually the answer, and from 0 it is slow to come."""
        while True:
            swept = list(values)
            self._sweep(swept)
            swept = [(turn > 0).astype(float) for turn in swept]
            if all(map(np.array_equal, values, swept)):
                return swept
            values = swept

    def _sweep(self, values: list[Array]) -> float:
        """Update each turn's values from the next turn's. Gives the largest change in the first."""
        before = values[0]
        for roller in reversed(range(self.seats)):
            values[roller] = self._before_roll(roller, values[(roller + 1) % self.seats])
        change = values[0] - before
        return float(max(change.max(), -change.min()))

    def _before_roll(self, roller: int, following: Array) -> Array:
        mover, board = self.movers[roller], self.board
        total: Array = self.paw_parts[roller].astype(following.dtype)
        mover.numbers(following, self._collected(_Stage(roller, roller, False), following), total)
        if board.all3:
            shared = following
            for step in reversed(range(self.seats)):
                seat = (roller + step) % self.seats
                shared = self.movers[seat].all3(shared, self._collected(_Stage(roller, seat, True), shared))
            sides = board.sides[board.all3]
            total += mover.first(shared if sides == 1 else shared * sides)
        total /= len(board.kinds)
        if mover.is_full:
            total[mover.home] = mover.first(following)[mover.home]
        if self.holds_the_win:
            total[(board.hive,) * self.seats] = 1
        return mover.first(total)

    def _collected(self, stage: _Stage, after: Array) -> Array:
        self.after[stage] = after
        return np.asarray(self.collected.get(stage, 0))
