"""The solver's positions, in blocks, and one basket's moves within them.

A *block* is all the positions with given loads. Its array has an axis for each basket's space, and a last
one for a batch of blocks.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from buzzlite.odds._reach import CLOSED, Reach
from buzzlite.odds._tables import Array, BasketTable

_BATCH_VALUES = 100_000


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


class Mover:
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

        free = np.ones(shape, np.float32)
        self._block(free)
        if best:
            self.stuck = {kind: np.flatnonzero(value < 0) for kind, value in self.reach.best(free)}
            return
        counts = [*self.reach.totals(free), *([self.reach.total_of_all3(free)] if board.all3 else [])]
        self.stuck = {kind: np.flatnonzero(count == 0) for kind, count in enumerate(counts, 1)}
        self.counts = {kind: np.maximum(count, 1) for kind, count in enumerate(counts, 1)}

    def first(self, values: Array) -> Array:
        """A view with this basket's axis swapped to the front, or back again."""
        return values.swapaxes(0, self.seat)

    def numbers(self, values: Array, collected: Array, total: Array) -> None:
        """Add the value of each number on the die to `total`, once for each side that shows it."""
        arriving = self._arriving(values, collected)
        if self.best:
            picks = self.reach.best(arriving, all3=False)
        else:
            picks = ((k, sums / self.counts[k]) for k, sums in enumerate(self.reach.totals(arriving), 1))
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
            picked = self.reach.total_of_all3(arriving) / self.counts[self.board.all3]
        picked.put(self.stuck[self.board.all3], 0)  # Only where two baskets share a space, as none do.
        if self.is_full:
            picked[self.home] = self.first(values)[self.home]
        return self.first(picked)

    def on_flowers(self, values: Array) -> Array:
        """By block, the values with the basket on each of its flowers: all that collecting leads to."""
        return np.moveaxis(self.first(values)[self.flowers], -1, 0)

    def _arriving(self, values: Array, collected: Array) -> Array:
        arriving = self.first(values).copy()
        arriving[self.flowers[self.drop], ..., self.holder] = collected
        self._block(arriving)
        return arriving

    def _block(self, arriving: Array) -> None:
        arriving.reshape(-1, arriving.shape[-1])[self.blocked] = CLOSED if self.best else 0
