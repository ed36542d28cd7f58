"""How sure a count of wins lets us be."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist


def wilson(wins: int, games: int, confidence: float = 0.95) -> tuple[float, float]:
    """Wilson's score interval for a chance. With no games it is the whole scale.

    >>> [round(end, 4) for end in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    wins, games = int(wins), int(games)  # NumPy's integers would wrap in the browser.
    if not 0 <= wins <= games:
        raise ValueError(f"There cannot be {wins} wins in {games} games. Give the wins first.")
    if not 0 < confidence < 1:
        raise ValueError(f"The confidence must lie between 0 and 1, as 0.95 does. It is {confidence}.")
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    centre = (wins + z * z / 2) / (games + z * z)
    reach = z * sqrt(wins * (games - wins) / max(games, 1) + z * z / 4) / (games + z * z)
    return (centre - reach if wins else 0.0, centre + reach if wins < games else 1.0)


@dataclass(frozen=True)
class Chance:
    """The team's chance to win with a named strategy: exact, or estimated from so many `games`.

    Estimates from different games add up to a closer one.

    >>> both = Chance(0.7, "planner", games=100) + Chance(0.8, "planner", games=300)
    >>> both.value, both.games, round(both.margin, 2), both.exact
    (0.775, 400, 0.04, False)
    """

    value: float
    strategy: str
    games: int = 0

    @property
    def exact(self) -> bool:
        return not self.games

    @property
    def low(self) -> float:
        """The lower end of the 95% interval. An exact chance is both of its own ends."""
        return self.value if self.exact else wilson(self._wins, self.games)[0]

    @property
    def high(self) -> float:
        return self.value if self.exact else wilson(self._wins, self.games)[1]

    @property
    def margin(self) -> float:
        """How far the interval reaches from `value`, on its longer side."""
        return max(self.value - self.low, self.high - self.value)

    @property
    def _wins(self) -> int:
        return round(self.value * self.games)

    def __add__(self, other: Chance) -> Chance:
        if self.exact or other.exact:
            return self if self.exact else other
        if self.strategy != other.strategy:
            raise ValueError(f"Games by {self.strategy} and by {other.strategy} estimate different chances.")
        games = self.games + other.games
        return Chance((self._wins + other._wins) / games, self.strategy, games)
