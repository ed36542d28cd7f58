"""What a board asks in the middle of a game: which stop, and how good is the team's chance?"""

from dataclasses import dataclass

import numpy as np

from buzzlite.game import Dice, Position
from buzzlite.odds._dice import stream_keys
from buzzlite.odds._exact import owing_seat, solve, solve_stops
from buzzlite.odds._games import Games, owed_kinds
from buzzlite.odds._intervals import Chance
from buzzlite.odds._limits import is_instant
from buzzlite.odds._names import Strategy, ask, check_strategy
from buzzlite.odds._planning import plan, preferences
from buzzlite.odds._playing import play
from buzzlite.odds._simulation import BATCH, MAX_ROLLS, check_count, simulate
from buzzlite.odds._strategies import by_preference, policy_for
from buzzlite.odds._tables import NOWHERE, SPACE_BITS, basket_tables


@dataclass(frozen=True)
class Option:
    """A legal stop, the team's chance after it, and the rolls that the basket would then need on its own."""

    stop: str
    chance: Chance
    rolls_left: float


def choose(
    position: Position, strategy: Strategy = "planner", *, dice: Dice | None = None, roll: int = 0
) -> str:
    """The stop that a strategy takes. `random` needs the `dice`, and the number of the roll being played.

    >>> from buzzlite.game import tiny_game
    >>> choose(Position.start(tiny_game(), 1).roll(2))
    'g'
    """
    check_strategy(strategy)
    seat = owing_seat(position)
    if callable(strategy):
        return ask(strategy, position)
    if strategy == "random":
        if dice is None:
            raise ValueError("The random strategy needs dice to choose with, such as dice=Dice(seed=1).")
        return position.stops[dice.choice(len(position.stops), roll, seat)]
    games = Games.at(position)
    turn = (games, position.turn, seat, owed_kinds(position, games))
    move = policy_for(position, strategy)(*turn) if strategy == "best" else by_preference(strategy, *turn)
    return games.tables[seat].board.names[int(move[0]) & NOWHERE]


def rolls_left(position: Position, seat: int) -> float:
    """The rolls of its own that a basket needs on average, alone on the board. Infinite if it may never finish."""
    table = basket_tables(position)[seat]
    state = table.state(position.players[seat])
    return float(plan(table).rolls_left[state >> SPACE_BITS, state & NOWHERE])


def chance(position: Position, *, games: int = 2_000, seed: int = 0, first_stream: int = 0) -> Chance:
    """The team's chance now: exact with `best` where that is instant, and otherwise from `planner`'s games."""
    if is_instant(position):
        return Chance(solve(position), "best")
    return simulate(position, games=games, seed=seed, first_stream=first_stream).chance


def hint(position: Position, *, games: int = 500, seed: int = 0, first_stream: int = 0) -> tuple[Option, ...]:
    """Every legal stop with its `chance`, the one to recommend first. All stops are tried on the same dice.

    Estimates are too rough to rank close stops, so those come in the order that `planner` likes them.
    """
    seat = owing_seat(position)
    table = basket_tables(position)[seat]
    load = table.state(position.player) & ~NOWHERE
    stops = sorted(position.stops, key=lambda s: preferences(table, "planner")[load | table.board.numbers[s]])
    if is_instant(position):
        exact, best = solve_stops(position), choose(position, "best")
        stops.sort(key=lambda stop: (stop != best, -exact[stop]))
        chances = [Chance(exact[stop], "best") for stop in stops]
    else:
        numbers = [table.board.numbers[stop] for stop in stops]
        wins = _wins_after(position, numbers, games, seed, first_stream)
        chances = [Chance(won / games, "planner", games) for won in wins]
    pairs = zip(stops, chances, strict=True)
    return tuple(Option(stop, after, rolls_left(position.move(stop), seat)) for stop, after in pairs)


def _wins_after(position: Position, stops: list[int], games: int, seed: int, first_stream: int) -> list[int]:
    check_count("games", games)
    policy, size = policy_for(position, "planner"), BATCH // len(stops)
    wins = np.zeros(len(stops), np.int64)
    for done in range(0, games, size):
        keys = stream_keys(seed, first_stream + done, min(size, games - done))
        first_stops = np.repeat(np.array(stops, np.uint8), len(keys))
        played = play(position, policy, np.tile(keys, len(stops)), MAX_ROLLS, first_stops)
        wins += played.won.reshape(len(stops), -1).sum(axis=1)
    return [int(won) for won in wins]
