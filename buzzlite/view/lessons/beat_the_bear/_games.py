"""Games that the computer plays. Asking for more with the same seed keeps the earlier ones."""

from buzzlite import odds
from buzzlite.classroom import Score
from buzzlite.game import Game, Position


def computer_games(game: Game, players: int, games: int, seed: int) -> list[bool]:
    """Whether each game was won."""
    if not games:
        return []
    won: list[bool] = odds.outcomes(Position.start(game, players), games=games, seed=seed).won.tolist()
    return won


def computer_score(game: Game, players: int, games: int, seed: int) -> Score:
    return _score(computer_games(game, players, games, seed))


def samples(game: Game, players: int, size: int, count: int, seed: int) -> list[Score]:
    """The results of so many tables or classes, each of which plays `size` games on dice of its own."""
    won = computer_games(game, players, size * count, seed)
    return [_score(won[first : first + size]) for first in range(0, len(won), size)]


def _score(won: list[bool]) -> Score:
    return Score(sum(won), len(won) - sum(won))
