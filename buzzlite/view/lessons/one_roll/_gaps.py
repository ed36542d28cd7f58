"""The rolls that follow a run with no paw."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from buzzlite.game import PAW, Face, Game

GAP = 5
GRID_ROLLS = 60
PUPIL_ROLLS = 30


class AfterGap(NamedTuple):
    places: list[int]
    """Where those rolls stand among all the rolls."""
    paws: int

    @property
    def rolls(self) -> int:
        return len(self.places)

    @property
    def share(self) -> Fraction | None:
        return Fraction(self.paws, self.rolls) if self.rolls else None


def after_gap(rolls: Sequence[Face], gap: int = GAP) -> AfterGap:
    """The rolls that come straight after `gap` or more rolls with no paw."""
    places, since_paw = [], 0
    for place, face in enumerate(rolls):
        if since_paw >= gap:
            places.append(place)
        since_paw = 0 if face == PAW else since_paw + 1
    return AfterGap(places, sum(rolls[place] == PAW for place in places))


@lru_cache(maxsize=4)
def mean_of_pupils_rates(game: Game, rolls: int = PUPIL_ROLLS, gap: int = GAP) -> Fraction:
    """The trap: the expected paw rate after a gap in one pupil's rolls, among pupils who saw such a gap.

    It is above the chance of a paw. A paw ends its gap, so pupils who get one early have few rolls to divide
    by, and a mean of rates counts their few rolls for as much as another pupil's many.
    """
    paws = game.die.count(PAW)
    # Ways to reach (rolls since a paw, rolls after a gap, paws among those).
    ways = Counter({(0, 0, 0): 1})
    for _ in range(rolls):
        before, ways = ways, Counter()
        for (since, seen, hits), number in before.items():
            counts = since == gap
            ways[0, seen + counts, hits + counts] += number * paws
            ways[min(since + 1, gap), seen + counts, hits] += number * (len(game.die) - paws)
    total = sum(
        (Fraction(hits * number, seen) for (_, seen, hits), number in ways.items() if seen), Fraction()
    )
    return total / sum(number for (_, seen, _), number in ways.items() if seen)
