"""The plain ways, which the engine's speed is measured against."""

import random
from itertools import product

import numpy as np

from buzzlite.odds._strategies import ranked_moves
from buzzlite.odds._tables import NOWHERE, SPACE_BITS, basket_tables


def plain_loop(start):
    """A function that plays `planner` one game at a time, on the simulator's tables as lists.

    It keeps the same counts as the simulator, and rolls with `random.random`, the quickest dice in Python.
    """
    tables = basket_tables(start)
    board, seats, bear_path = tables[0].board, len(tables), start.bear_path
    kinds, sides, faces, hive, all3 = (
        board.kinds.tolist(),
        len(board.kinds),
        len(board.faces),
        board.hive,
        board.all3,
    )
    first_states = [table.state(player) for table, player in zip(tables, start.players, strict=True)]
    first_spaces = [state & NOWHERE for state in first_states]
    choices = [
        [[(move & NOWHERE, move >> SPACE_BITS) for move in moves] for moves in ranked.T.tolist()]
        for ranked in (ranked_moves(table, "planner", seats) for table in tables)
    ]
    everyone = [[(seat + step) % seats for step in range(seats)] for seat in range(seats)]
    alone = [[seat] for seat in range(seats)]

    def play(games):
        roll = random.Random(0).random
        wins, lengths, bear, visits = 0, [0] * 1000, [0] * (bear_path + 1), [0] * (NOWHERE + 1)
        for _ in range(games):
            states, spaces = first_states[:], first_spaces[:]
            out, paws, rolls, turn = seats, 0, 0, 0
            while out and paws < bear_path:
                if states[turn] != hive:
                    rolls += 1
                    kind = kinds[int(roll() * sides)]
                    if not kind:
                        paws += 1
                    else:
                        for seat in everyone[turn] if kind == all3 else alone[turn]:
                            if states[seat] != hive:
                                for stop, state in choices[seat][states[seat] * faces + kind]:
                                    if stop not in spaces or stop == hive or stop == spaces[seat]:
                                        states[seat], spaces[seat] = state, state & NOWHERE
                                        visits[stop] += 1
                                        if state == hive:
                                            out -= 1
                                        break
                turn = (turn + 1) % seats
            wins += not out
            lengths[rolls] += 1
            bear[paws] += 1
        return wins

    return play


def plain_value_iteration(start, error):
    """`best` for two, with All Play 3 on the die: each pair of loads in turn, looking at all stops.

    Like the engine it goes by the bear's place and by drops left, starts from the last place's values, and
    uses each turn's new values at once.
    """
    tables = basket_tables(start)
    board, spaces = tables[0].board, np.arange(tables[0].board.size)
    size, hive, sides = board.size, board.hive, len(board.kinds)
    shared = (spaces[:, None] == spaces) & (spaces != hive)

    def stops(table, load, kind):
        """A row for each space, padded with repeats. Space `size` stands for no stop."""
        column = table.stops((load << SPACE_BITS | spaces).astype(np.int32), np.full(size, kind), [])
        rows = [[stop for stop in row if stop != NOWHERE] or [size] for row in column.T.tolist()]
        return np.array([np.resize(row, max(map(len, rows))) for row in rows])

    options = [
        [
            {kind: stops(table, load, kind) for kind in range(1, len(board.faces))}
            for load in range(table.loads)
        ]
        for table in tables
    ]

    def best(values, seat, mine, theirs, kinds):
        """`values` go by the mover's load, the other's load, the mover's space and the other's space."""
        arriving = np.full((size + 1, size), -1.0)
        arriving[:size] = np.where(shared, -1, values[mine & ~tables[seat].bits[:size], theirs, spaces])
        picks = [arriving[options[seat][mine][kind]].max(axis=1) for kind in kinds]
        return [np.where(pick < 0, values[mine, theirs], pick) for pick in picks]

    def swapped(values):
        return values.transpose(1, 0, 3, 2)

    shapes = [(tables[seat].loads, tables[1 - seat].loads, size, size) for seat in (0, 1)]
    to_roll, to_follow = [list(map(np.zeros, shapes)) for _ in range(2)]
    pairs = sorted(product(*map(range, shapes[0][:2])), key=lambda pair: sum(map(int.bit_count, pair)))
    settled = error / start.bear_path * board.sides[0] / sides
    for _, loads in product(range(start.bear_path), pairs):
        after_paw = [swapped(to_roll[1 - seat])[loads[seat], loads[1 - seat]].copy() for seat in (0, 1)]
        change = 1
        while change > settled:
            for seat in (1, 0):
                mine, theirs, other = loads[seat], loads[1 - seat], 1 - seat
                following = swapped(to_roll[other])
                [to_follow[other][theirs, mine]] = best(to_roll[other], other, theirs, mine, [board.all3])
                picks = best(following, seat, mine, theirs, range(1, board.all3))
                picks += best(swapped(to_follow[other]), seat, mine, theirs, [board.all3])
                total = sum(n * pick for n, pick in zip(board.sides, [after_paw[seat], *picks], strict=True))
                total /= sides
                if not mine:
                    total[hive] = following[mine, theirs, hive]
                    if not theirs:
                        total[hive, hive] = 1
                change = np.abs(total - to_roll[seat][mine, theirs]).max()
                to_roll[seat][mine, theirs] = total
    first, second = (table.state(player) for table, player in zip(tables, start.players, strict=True))
    return float(to_roll[0][first >> SPACE_BITS, second >> SPACE_BITS, first & NOWHERE, second & NOWHERE])
