"""The size of team that a lesson talks about."""

from buzzlite.game import Game


def usual_players(game: Game) -> int:
    """Two, or the next number that the game offers."""
    return min(game.bear, key=lambda players: (players < 2, players))
