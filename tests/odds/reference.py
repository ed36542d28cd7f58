"""Slow, plain versions of what buzzlite.odds does. They use `Position` alone, and no code of the engine's."""

import math
from dataclasses import replace
from functools import cache
from itertools import islice

from hypothesis import strategies as st

from buzzlite.game import ALL3, COLOURS, PAW, Basket, Game, Match, Player, Position
from tests.boards import games


def values(strategy, *starts):
    """The chance to win from each position that the strategy can come to."""
    pick = _picker(strategy)
    following, merges, waiting = {}, {}, list(starts)
    while waiting:
        position = waiting.pop()
        if position in following:
            continue
        if position.outcome:
            following[position] = []
        elif position.mover is None:
            following[position], merges[position] = [position.roll(face) for face in position.game.die], mean
        else:
            stops, merges[position] = pick(position)
            following[position] = [position.move(stop) for stop in stops]
        waiting += following[position]
    number = {position: index for index, position in enumerate(following)}
    chances = [float(position.outcome == "won") for position in following]
    equations = [(number[p], merge, [number[after] for after in following[p]]) for p, merge in merges.items()]
    while True:
        before = list(chances)
        for index, merge, afters in reversed(equations):
            chances[index] = merge([chances[after] for after in afters])
        if math.dist(before, chances) < 1e-14:
            return dict(zip(following, chances, strict=True))


def mean(numbers):
    return sum(numbers) / len(numbers)


def _picker(strategy):
    """From a position to the stops that count, and the way to merge their chances."""
    if strategy in ("best", "random"):
        return lambda position: (position.stops, max if strategy == "best" else mean)
    function = strategy if callable(strategy) else {"planner": planner, "nearest": nearest}[strategy]
    return lambda position: ([function(position)], max)


@cache
def rolls_left(game, colour):
    """For each state of a basket that is alone: the expected rolls, by value iteration from 0."""
    flowers = game.basket(colour).flowers
    loads = [
        frozenset(f for i, f in enumerate(flowers) if bits >> i & 1) for bits in range(2 ** len(flowers))
    ]
    players = [Player(colour, space, load) for load in loads for space in game.spaces if space not in load]
    home = Player(colour, game.hive, frozenset())
    alone = replace(game, bear={1: 1})

    def options(player, face):
        rolled = Position(alone, (player,)).roll(face)
        return [rolled.move(stop).players[0] for stop in rolled.stops] or [player]

    moves = {player: [options(player, face) for face in game.die] for player in players if player != home}
    sure = set(players)
    while True:
        safe = [p for p in moves if p in sure and all(sure.intersection(stops) for stops in moves[p])]
        leading = {home}
        while more := {p for p in safe if any(leading.intersection(s) for s in moves[p])} - leading:
            leading |= more
        if leading == sure:
            break
        sure = leading
    rolls = {player: 0.0 if player in sure else math.inf for player in players}
    change = 1
    while change > 1e-12:
        change = 0
        for player in sure - {home}:
            updated = 1 + mean([min(rolls[after] for after in stops) for stops in moves[player]])
            change, rolls[player] = max(change, abs(updated - rolls[player])), updated
    return rolls


def planner(position, stops=None):
    player = position.player
    table = rolls_left(position.game, player.colour)
    rolls = {
        stop: table[Player(player.colour, stop, player.flowers - {stop})] for stop in stops or position.stops
    }
    return next(stop for stop in rolls if rolls[stop] <= min(rolls.values()) + 1e-8)


def nearest(position):
    goals = position.player.flowers or [position.game.hive]
    steps = {stop: min(position.game.distances(stop)[goal] for goal in goals) for stop in position.stops}
    return planner(position, [stop for stop in steps if steps[stop] == min(steps.values())])


def play(start, strategy, dice, max_rolls):
    """One game by the rules engine. `strategy` is "random" or a function."""
    match, rolls = Match(start), 0
    while not (position := match.position).outcome:
        if position.mover is None:
            if rolls == max_rolls:
                break
            match, rolls = match.roll(dice.face(start.game.die, rolls)), rolls + 1
        elif strategy == "random":
            match = match.move(position.stops[dice.choice(len(position.stops), rolls - 1, position.mover)])
        else:
            match = match.move(strategy(position))
    return match


def largest_game():
    """A game at the limits: 200 spaces, four baskets of 12 drops, and 30 faces up to 20."""
    spaces = [f"s{index}" for index in range(200)]
    scattered = (spaces[index * 37 % 200] for index in range(200))
    return Game(
        name="At the limits",
        die=[*range(1, 21), *range(1, 8), ALL3, PAW, PAW],
        hive=next(scattered),
        paths=[*(spaces[row : row + 20] for row in range(0, 200, 20)), *(spaces[i::20] for i in range(20))],
        bear={2: 4, 4: 7},
        baskets=[Basket(colour, next(scattered), list(islice(scattered, 12))) for colour in COLOURS],
        spaces={space: divmod(index, 20) for index, space in enumerate(spaces)},
    )


@st.composite
def positions(draw, with_paw=False, **sizes):
    """A start with any colours and any first player, and then perhaps some rolls and moves."""
    game = draw(games(**sizes))
    if with_paw and PAW not in game.die:
        game = replace(game, die=(*game.die, PAW))
    colours = [basket.colour for basket in game.baskets]
    colours = draw(st.permutations(colours))[draw(st.integers(0, len(colours) - 1)) :]
    position = Position.start(game, colours, first=colours[0])
    for _ in range(draw(st.integers(0, 12))):
        if position.mover is None:
            after = position.roll(draw(st.sampled_from(game.die)))
        else:
            after = position.move(draw(st.sampled_from(position.stops)))
        position = position if after.outcome else after
    return position
