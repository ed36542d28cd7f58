"""Dice that a seed decides, the same on every machine and in every release.

The generator is SplitMix64 (Steele, Lea and Flood, 2014), whose n-th output is a pure function of n:

    word(state, n) = mix(state + (n + 1) * GOLDEN)            all modulo 2**64

    key of a stream       word(mix(seed), stream)
    word of a roll        word(key, roll)
    word of a choice      word(word of the roll, seat)
    one of k things       (top 32 bits of a word * k) >> 32

So roll 7 is the same whatever happened before it: undo cannot re-roll, and strategies can race on the
same dice. The simulator does the same sums on arrays, with one stream for each game.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from buzzlite.game._definition import Face

GOLDEN = 0x9E3779B97F4A7C15
MULTIPLIERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
SHIFTS = (30, 27, 31)
MASK = 2**64 - 1


def mix(value: int) -> int:
    value &= MASK
    value = (value ^ value >> SHIFTS[0]) * MULTIPLIERS[0] & MASK
    value = (value ^ value >> SHIFTS[1]) * MULTIPLIERS[1] & MASK
    return value ^ value >> SHIFTS[2]


def word(state: int, n: int) -> int:
    return mix(state + (n + 1) * GOLDEN)


@dataclass(frozen=True)
class Dice:
    """An endless row of rolls, numbered from 0. Each stream of a seed is independent of the others.

    >>> [Dice(seed=1).face([1, 2, 3, 4, "all3", "paw"], roll) for roll in range(5)]
    [3, 'paw', 3, 3, 1]
    """

    seed: int
    stream: int = 0

    def face(self, die: Sequence[Face], roll: int) -> Face:
        """What `die` shows at this roll."""
        return die[self.index(len(die), roll)]

    def index(self, sides: int, roll: int) -> int:
        """Which of so many equally likely sides comes up at this roll."""
        return (self._word(roll) >> 32) * sides >> 32

    def choice(self, options: int, roll: int, seat: int) -> int:
        """Which of so many stops a random player takes. It tells nothing about the roll itself."""
        return (word(self._word(roll), seat) >> 32) * options >> 32

    def _word(self, roll: int) -> int:
        return word(word(mix(self.seed), self.stream), roll)
