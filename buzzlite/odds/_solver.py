"""The chance to win from every position, with `best` or `random`.

Before a roll, with the bear b paws from the hive,

    V(b, position) = P(paw) V(b - 1, next turn) + the sum over other faces of P(face) pick(V(b, stop))

where `pick` is the largest or the mean over the legal stops, taken for each basket in turn on All Play 3.
Neither paws nor drops ever go back, so the table is filled by the bear's place and then by drops left.
A *block* is all the positions with given loads. Only there can play go round in circles, and its equations
are swept until they settle. Every sweep shrinks the error by the chance of no paw, at least.

A block's array has an axis for each basket's space, and a last one for a batch of blocks.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from buzzlite.odds._reach import CLOSED, Reach
from buzzlite.odds._tables import Array, BasketTable

_BATCH_VALUES = 30_000


class Blocks:
    """Every mix of the loads that some baskets can come to, numbered."""

    def __init__(self, tables: Sequence[BasketTable], loads: Sequence[int]) -> None:
        self.tables = tables
        self.board = tables[0].board
        self.shape = (self.board.size,) * len(tables)
        each = [[part for part in range(load + 1) if not part & ~load] for load in loads]
        self.loads = np.array(list(product(*each)), np.intp).T
        """By basket and block."""
        self.count = self.loads.shape[1]
        self.offsets = [np.zeros(table.loads, np.intp) for table in tables]
        """By basket and load. A block's number is the sum over its baskets."""
        stride = self.count
        for offsets, parts in zip(self.offsets, each, strict=True):
            stride //= len(parts)
            offsets[parts] = np.arange(len(parts)) * stride

    def batches(self) -> Iterator[Array]:
        """Blocks that lead only to themselves and to those of earlier batches."""
        drops = np.bitwise_count(self.loads).sum(axis=0)
        for left in range(int(drops.max()) + 1):
            layer = np.flatnonzero(drops == left)
            values = len(layer) * self.board.size ** len(self.tables)
            yield from np.array_split(layer, min(-(-values // _BATCH_VALUES), len(layer)))


class _Mover:
    """One basket's moves in a batch of blocks. Its arrays have that basket's axis first."""

    def __init__(self, blocks: Blocks, batch: Array, seat: int, best: bool) -> None:
        table, board = blocks.tables[seat], blocks.board
        loads, shape = blocks.loads[seat, batch], (*blocks.shape, len(batch))
        self.seat, self.best, self.board, self.flowers = seat, best, board, table.flowers
        self.reach = Reach(table, loads, shape[1:])
        self.is_full = bool((loads == 0).any())
        self.home = (board.hive, ..., np.flatnonzero(loads == 0))
        self.drop, self.holder = np.nonzero(table.bits[table.flowers, None] & loads)
        offsets = blocks.offsets[seat]
        emptied = loads[self.holder] & ~table.bits[table.flowers[self.drop]]
        self.lower = batch[self.holder] - offsets[loads[self.holder]] + offsets[emptied]
        mine, *others = np.indices(blocks.shape, sparse=True)
        shared = np.zeros(blocks.shape, bool)
        for other in others:
            shared |= (mine == other) & (mine != board.hive)
        self.blocked = np.flatnonzero(shared)

        free = np.ones(shape, np.float32 if best else float)
        self._block(free)
        if best:
            self.stuck = {kind: np.flatnonzero(value < 0) for kind, value in self.reach.best(free)}
            return
        counts = [*self.reach.totals(free), *([self.reach.total_of_all3(free)] if board.all3 else [])]
        self.stuck = {kind: np.flatnonzero(count == 0) for kind, count in enumerate(counts, 1)}
        self.shares = {kind: 1 / np.maximum(count, 1) for kind, count in enumerate(counts, 1)}

    def first(self, values: Array) -> Array:
        """A view with this basket's axis swapped to the front, or back again."""
        return values.swapaxes(0, self.seat)

    def numbers(self, values: Array, collected: Array, total: Array) -> None:
        """Add the value of each number on the die to `total`, once for each side that shows it."""
        arriving = self._arriving(values, collected)
        if self.best:
            picks = self.reach.best(arriving, all3=False)
        else:
            picks = ((k, sums * self.shares[k]) for k, sums in enumerate(self.reach.totals(arriving), 1))
        for kind, picked in picks:
            stuck, sides = self.stuck[kind], self.board.sides[kind]
            if len(stuck):
                picked.put(stuck, self.first(values).flat[stuck])
            total += picked if sides == 1 else picked * sides
            if len(stuck):
                picked.put(stuck, CLOSED)  # Longer rolls are built on this one.

    def all3(self, values: Array, collected: Array) -> Array:
        """The value before this basket's part of All Play 3, given that after it."""
        arriving = self._arriving(values, collected)
        assert self.board.all3
        if self.best:
            picked = self.reach.best_of_all3(arriving)
        else:
            picked = self.reach.total_of_all3(arriving) * self.shares[self.board.all3]
        picked.put(self.stuck[self.board.all3], 0)  # Only where two baskets share a space, as none do.
        if self.is_full:
            picked[self.home] = self.first(values)[self.home]
        return self.first(picked)

    def on_flowers(self, values: Array) -> Array:
        """What earlier blocks need of these values: by block, those with the basket on each of its flowers."""
        return np.moveaxis(self.first(values)[self.flowers], -1, 0)

    def _arriving(self, values: Array, collected: Array) -> Array:
        arriving = self.first(values).copy()
        arriving[self.flowers[self.drop], ..., self.holder] = collected
        self._block(arriving)
        return arriving

    def _block(self, arriving: Array) -> None:
        arriving.reshape(-1, arriving.shape[-1])[self.blocked] = CLOSED if self.best else 0


class Sweeper:
    """Solves batch after batch, for one place of the bear after another."""

    def __init__(self, blocks: Blocks, best: bool, tolerance: float) -> None:
        self.blocks, self.best, self.board = blocks, best, blocks.board
        self.seats = len(blocks.tables)
        paws, sides = self.board.sides[0], len(self.board.kinds)
        self.settled = max(tolerance * (paws / sides if paws else 1e-3), 4e-16)
        # Collecting leads out of a block, to a value that is kept here when its own block is solved.
        self.kept: dict[tuple[int, int, bool], Array] = {}

    def solve(self, batch: Array, after_paw: Array, guess: Array) -> list[Array]:
        """The values for each seat's turn, given those with the bear one step on and a guess at them."""
        self.batch = batch
        self.movers = [_Mover(self.blocks, batch, seat, self.best) for seat in range(self.seats)]
        self.collected = {
            key: kept[self.movers[key[1]].lower, self.movers[key[1]].drop] for key, kept in self.kept.items()
        }
        self.paw_parts = [
            mover.first(after_paw[(mover.seat + 1) % self.seats] * self.board.sides[0]).copy()
            for mover in self.movers
        ]
        self.inputs: dict[tuple[int, int, bool], Array] = {}
        values = list(guess)
        if not self.best and not self.board.sides[0]:
            values = self._hopeful(values)
        self.sweeps = 1
        while self._sweep(values) > self.settled:
            self.sweeps += 1
        for key, given in self.inputs.items():
            part = self.movers[key[1]].on_flowers(given)
            if key not in self.kept:
                self.kept[key] = np.zeros((self.blocks.count, *part.shape[1:]))
            self.kept[key][batch] = part
        return values

    def _hopeful(self, values: list[Array]) -> list[Array]:
        """1 wherever a win is possible. With no paw that is usually the answer, which is slow to creep up to."""
        while True:
            before = list(values)
            self._sweep(values)
            values = [(turn > 0).astype(float) for turn in values]
            if all(map(np.array_equal, before, values)):
                return values

    def _sweep(self, values: list[Array]) -> float:
        """Update each turn's values from the next turn's. Gives the largest change in the last."""
        before = values[0]
        for roller in reversed(range(self.seats)):
            values[roller] = self._before_roll(roller, values[(roller + 1) % self.seats])
        change = values[0] - before
        return float(max(change.max(), -change.min()))

    def _before_roll(self, roller: int, following: Array) -> Array:
        mover, board = self.movers[roller], self.board
        total = self.paw_parts[roller].astype(following.dtype)
        mover.numbers(following, self._collected((roller, roller, False), following), total)
        if board.all3:
            shared = following
            for step in reversed(range(self.seats)):
                seat = (roller + step) % self.seats
                shared = self.movers[seat].all3(shared, self._collected((roller, seat, True), shared))
            sides = board.sides[board.all3]
            total += mover.first(shared if sides == 1 else shared * sides)
        total *= 1 / len(board.kinds)
        if mover.is_full:
            total[mover.home] = mover.first(following)[mover.home]
        if self.batch[0] == 0:
            total[(board.hive,) * self.seats] = 1
        return mover.first(total)

    def _collected(self, key: tuple[int, int, bool], given: Array) -> Array:
        self.inputs[key] = given
        return self.collected.get(key, np.zeros(()))
