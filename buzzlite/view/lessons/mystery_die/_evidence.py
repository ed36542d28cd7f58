"""Three dice, one of them hidden, and what its rolls say about which it is.

Each die is equally likely to be hidden, so after some rolls each die's chance is in proportion to the
chance that it would have given those rolls. Only the number of paws matters, not their order.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import count
from math import ceil, comb

from buzzlite.game import PAW, Face, Game


@dataclass(frozen=True)
class Suspect:
    """A die whose faces are paws and ones."""

    name: str
    paws: int
    sides: int

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(PAW if side < self.paws else 1 for side in range(self.sides))

    @property
    def chance(self) -> Fraction:
        return Fraction(self.paws, self.sides)

    def gives(self, paws: int, rolls: int) -> Fraction:
        """The chance of just so many paws in so many rolls."""
        return Fraction(self._ways(paws, rolls), self.sides**rolls)

    def _ways(self, paws: int, rolls: int) -> int:
        return int(comb(rolls, paws) * self.paws**paws * (self.sides - self.paws) ** (rolls - paws))


@dataclass(frozen=True)
class Mystery:
    dice: tuple[Suspect, ...]
    """From the fewest paws to the most."""

    def weigh(self, paws: int, rolls: int) -> tuple[Fraction, ...]:
        """The chance that each die is the hidden one, after so many paws in so many rolls."""
        ways = [die._ways(paws, rolls) for die in self.dice]
        return tuple(Fraction(share, sum(ways)) for share in ways)

    def likeliest(self, paws: int, rolls: int) -> tuple[Suspect, ...]:
        """The best die to name, or all that tie."""
        chances = self.weigh(paws, rolls)
        return tuple(die for die, chance in zip(self.dice, chances, strict=True) if chance == max(chances))

    def accuracy(self, rolls: int) -> Fraction:
        """How often naming the likeliest die is right, after so many rolls."""
        return _accuracy(self.dice, rolls)

    def rolls_for(self, accuracy: Fraction | float) -> int:
        """The fewest rolls, fixed beforehand, that are right so often."""
        if accuracy >= 1:
            raise ValueError("No number of rolls makes it certain.")
        return next(rolls for rolls in count() if self.accuracy(rolls) >= accuracy)

    def lookalike(self, rolls: int) -> int:
        """The number of paws in so many rolls that looks most like the last die."""
        return max(range(rolls + 1), key=lambda paws: (self.dice[-1].gives(paws, rolls), paws))


@cache
def _accuracy(dice: tuple[Suspect, ...], rolls: int) -> Fraction:
    right = sum(max(die._ways(paws, rolls) for die in dice) for paws in range(rolls + 1))
    return Fraction(right, len(dice) * dice[0].sides ** rolls)


def mystery(game: Game) -> Mystery:
    """Dice at least a sixth apart. One has the game's own chance of a paw, unless that is 0 or 1."""
    copies = ceil(4 / len(game.die))
    sides, own = copies * len(game.die), copies * game.die.count(PAW)
    step = ceil(sides / 6)
    counts = list(range(own % step or step, sides, step))
    first = min(sum(paws < own for paws in counts), len(counts) - 3)
    return Mystery(tuple(Suspect(name, counts[first + n], sides) for n, name in enumerate("ABC")))
