"""Exact chances to win."""

import numpy as np

from buzzlite.game import IllegalMove, Position
from buzzlite.odds._games import Games, owed_kinds
from buzzlite.odds._names import Progress, Strategy, check_strategy
from buzzlite.odds._solution import solution_for


def solve(position: Position, strategy: Strategy = "best", *, progress: Progress | None = None) -> float:
    """The exact chance of ever winning, from any position. Raises `TooLarge` at once past the limits.

    >>> from buzzlite.game import tiny_game
    >>> solve(Position.start(tiny_game(), 2))
    0.762319803864
    """
    check_strategy(strategy)
    if position.outcome:
        return float(position.outcome == "won")
    assert isinstance(strategy, str) and strategy in ("best", "random")
    solution = solution_for(position, strategy, progress)
    if position.mover is None:
        chance = solution.before_roll(Games.at(position), position.turn)[0]
    else:
        chances = list(solve_stops(position, strategy).values())
        chance = max(chances) if strategy == "best" else sum(chances) / len(chances)
    return round(float(chance), solution.decimals)


def solve_stops(
    position: Position, strategy: Strategy = "best", *, progress: Progress | None = None
) -> dict[str, float]:
    """The exact chance after each legal stop, if the strategy plays on from there."""
    mover = owing_seat(position)
    assert isinstance(strategy, str) and strategy in ("best", "random")
    solution, games = solution_for(position, strategy, progress), Games.at(position)
    stops = np.array([[games.tables[0].board.numbers[stop]] for stop in position.stops], np.uint8)
    chances = solution.after_stops(games, position.turn, mover, owed_kinds(position, games), stops)
    rounded = (round(chance, solution.decimals) for chance in chances[:, 0].tolist())
    return dict(zip(position.stops, rounded, strict=True))


def owing_seat(position: Position) -> int:
    if position.mover is None:
        raise IllegalMove("roll-first", "No move is owed. Roll the die first.")
    return position.mover
