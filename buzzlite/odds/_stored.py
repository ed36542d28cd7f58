"""Exact chances that take too long for a browser, filed under the fingerprint of their game."""

from buzzlite.game import Position

# To compute it again: `buzzlite odds --players 2 --json`. The benchmark does, and compares.
_BEST = {("63dc48c96ce691b6", 2): 0.73363498}


def known_best(position: Position) -> float | None:
    """The stored chance with `best`, which exists only for the bundled meadow's usual two-player start."""
    players = len(position.players)
    if position != Position.start(position.game, players):
        return None
    return _BEST.get((position.game.fingerprint, players))
