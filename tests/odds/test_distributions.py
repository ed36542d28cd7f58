from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from buzzlite.game import PAW, Dice, Player, Position
from buzzlite.odds import Chance, face_chances, paws_in, reach_chance, roll_many, wait_for, wilson
from tests.boards import GRID, TINY, games

DICE = [GRID.die, (1, PAW, PAW), (1, 2, 3, PAW, PAW), (PAW,)]


@pytest.mark.parametrize(("wins", "games", "published"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_wilson_has_its_published_values(wins, games, published):
    assert wilson(wins, games) == pytest.approx(published, abs=5e-5)


def test_wilson_at_the_edges():
    assert (wilson(0, 0), wilson(0, 7)[0], wilson(7, 7)[1]) == ((0, 1), 0, 1)
    assert wilson(np.int32(10**6), np.int32(2 * 10**6)) == wilson(10**6, 2 * 10**6)
    assert wilson(5, 10, 0.99)[0] < wilson(5, 10)[0]
    with pytest.raises(ValueError, match="20 wins in 3 games"):
        wilson(20, 3)
    with pytest.raises(ValueError, match="between 0 and 1"):
        wilson(1, 2, 95)


def test_a_chance_says_how_sure_it_is():
    exact, estimate = Chance(0.25, "best"), Chance(81 / 263, "planner", 263)
    assert (exact.exact, exact.low, exact.high, exact.margin) == (True, 0.25, 0.25, 0)
    assert (estimate.exact, estimate.low, estimate.high) == (False, *wilson(81, 263))
    assert estimate + exact == exact
    with pytest.raises(ValueError, match="different chances"):
        estimate + Chance(0.5, "random", 10)


@pytest.mark.parametrize("die", DICE)
def test_paws_and_waits_agree_with_listing_every_row_of_rolls(die):
    rows = list(product(die, repeat=5))
    paws = Counter(row.count(PAW) for row in rows)
    assert paws_in(die, 5) == {count: Fraction(paws[count], len(rows)) for count in range(6)}
    assert face_chances(die) == {f: Fraction(sum(row[0] == f for row in rows), len(rows)) for f in die}
    for last, rolls in product((1, 2, 3), range(6)):
        within = sum(row[:rolls].count(PAW) >= last for row in rows)
        exactly = sum(row[:rolls].count(PAW) == last and row[rolls - 1] == PAW for row in rows)
        wait = wait_for(die, last)
        assert (wait.within(rolls) * len(rows), wait.exactly(rolls) * len(rows)) == (within, exactly)


@pytest.mark.parametrize("die", DICE)
@pytest.mark.parametrize("paws", [1, 2, 3, 5])
def test_the_summaries_of_a_wait_agree_with_its_chances(die, paws):
    wait = wait_for(die, paws)
    chances = [wait.exactly(rolls) for rolls in range(250)]
    peak = max(chances)
    assert wait.modes == tuple(rolls for rolls, chance in enumerate(chances) if chance == peak)
    assert sum(rolls * float(chance) for rolls, chance in enumerate(chances)) == pytest.approx(wait.mean)
    assert wait.within(wait.median - 1) < Fraction(1, 2) <= wait.within(wait.median)


def test_questions_that_make_no_sense_say_why():
    with pytest.raises(ValueError, match="no paw"):
        wait_for([1, 2])
    with pytest.raises(ValueError, match="negative"):
        paws_in(GRID.die, -1)
    with pytest.raises(ValueError, match="nowhere"):
        reach_chance(TINY, "a", "nowhere")
    with pytest.raises(ValueError, match="no face 6"):
        reach_chance(TINY, "a", "e", [6])


@given(games(max_baskets=1), st.integers(1, 2))
def test_reaching_a_flower_agrees_with_a_tree_of_positions(game, rolls):
    game, basket = replace(game, bear={1: 9}), game.baskets[0]
    target = basket.flowers[0]

    def tree(position, left):
        if target not in position.player.flowers:
            return Fraction(1)
        if position.mover is not None:
            return max(tree(position.move(stop), left) for stop in position.stops)
        return Fraction(left and sum(tree(position.roll(face), left - 1) for face in game.die), len(game.die))

    for flowers in (None, basket.flowers):
        start = Position(game, (Player(basket.colour, basket.start, frozenset(flowers or [target])),))
        assert reach_chance(game, basket.start, target, rolls, flowers=flowers) == tree(start, rolls)


@given(games(max_baskets=1))
def test_the_cells_of_a_two_roll_table_average_to_the_chance(game):
    question = (game, game.baskets[0].start, game.baskets[0].flowers[0])
    rows = [[reach_chance(*question, [first, second]) for second in game.die] for first in game.die]
    assert {cell for row in rows for cell in row} <= {0, 1}
    given_first = [reach_chance(*question, [first, None]) for first in game.die]
    assert given_first == [sum(row) / len(row) for row in rows]
    assert sum(given_first) / len(rows) == reach_chance(*question, 2)


@given(st.integers(-(2**70), 2**70), st.integers(0, 2**64), st.integers(0, 2**40), st.integers(1, 30))
def test_many_rolls_are_those_of_the_dice(seed, stream, first, sides):
    dice = Dice(seed, stream)
    rolled = roll_many(range(sides), 20, dice, first_roll=first)
    assert rolled.tolist() == [dice.index(sides, first + roll) for roll in range(20)]
