"""Playing a batch of games to the end.

The games go round the table together, seat by seat. A basket at home lets its turn go by without a roll,
so each game counts its own rolls, and sees just the dice that `Dice(seed, stream)` would show it.
"""

from dataclasses import dataclass

import numpy as np

from buzzlite.game import PAW, Position
from buzzlite.odds._dice import advanced, mixed, one_of
from buzzlite.odds._games import Games, Policy, owed_kinds, play_roll
from buzzlite.odds._planning import plan
from buzzlite.odds._tables import NOWHERE, SPACE_BITS, Array

# Ended games are carried along until they are this share of the batch, as removing them takes time too.
_DEAD_WEIGHT = 0.2


@dataclass(frozen=True)
class Played:
    """How each game ended, in order, and how often each space was a stop."""

    won: Array
    lost: Array
    rolls: Array
    paws: Array
    visits: Array


def play(
    position: Position, policy: Policy, keys: Array, max_rolls: int, first_stops: Array | None = None
) -> Played:
    """One game for each key of the dice. If a move is owed, `first_stops` may say which each game makes."""
    count, bear_path = len(keys), position.bear_path
    games = Games.at(position, count)
    board, seats = games.tables[0].board, len(position.players)
    won, paws, lengths = np.zeros(count, bool), np.zeros(count, np.uint8), np.zeros(count, np.int32)
    visits = np.zeros(NOWHERE + 1, np.int64)
    rows, rolls = np.arange(count), np.zeros(count, np.int32)
    first_seat = position.turn

    def tally(stops: list[Array]) -> None:
        visits[:] += np.bincount(np.concatenate(stops), minlength=len(visits))

    if position.mover is not None:
        games.words = mixed(keys)
        chosen = None if first_stops is None else games.moves_to(position.mover, first_stops)
        tally(play_roll(games, policy, position.turn, position.mover, owed_kinds(position, games), chosen))
        first_seat += 1

    while True:
        home = games.all_home()
        going = ~home & (games.paws < bear_path) & (rolls < max_rolls)
        if PAW not in position.game.die:
            going &= ~_stranded(games)
        if np.count_nonzero(going) <= (1 - _DEAD_WEIGHT) * len(games):
            ended, kept = (~going).nonzero()[0], going.nonzero()[0]
            done = rows.take(ended)
            won[done], paws[done], lengths[done] = home.take(ended), games.paws.take(ended), rolls.take(ended)
            if not len(kept):
                return Played(won, ~won & (paws >= bear_path), lengths, paws, visits[: board.size])
            games, going = games.subset(kept), going.take(kept)
            rows, rolls, keys = rows.take(kept), rolls.take(kept), keys.take(kept)
        for turn in range(first_seat, first_seat + seats):
            seat = turn % seats
            going &= (games.paws < bear_path) & (rolls < max_rolls)
            rolling = going & (games.states[seat] != board.hive)
            rolls += rolling
            games.words = mixed(advanced(keys, rolls))
            kinds = board.kinds.take(one_of(len(board.kinds), games.words))
            games.paws += (rolling & (kinds == 0)).view(np.uint8)
            kinds *= rolling.view(np.uint8)
            tally(play_roll(games, policy, seat, seat, kinds))


def _stranded(games: Games) -> Array:
    """Where some basket can never get home. With no paw to end such a game, playing on is pointless."""
    seated = zip(games.tables, games.states, games.spaces, strict=True)
    stranded = [plan(table).stranded[states >> SPACE_BITS, spaces] for table, states, spaces in seated]
    return np.asarray(np.logical_or.reduce(stranded))
