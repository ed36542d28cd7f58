from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import assume, given

from buzzlite.game import ALL3, PAW, Dice, Position, default_game
from buzzlite.odds import (
    Chance,
    chance,
    choose,
    hint,
    is_instant,
    known_best,
    rolls_left,
    simulate,
    solve,
    solve_fractions,
)
from tests.boards import GRID, TINY
from tests.odds import reference
from tests.odds.reference import positions


@given(positions())
def test_rolls_left_agree_with_plain_iteration(position):
    for seat, player in enumerate(position.players):
        expected = reference.rolls_left(position.game, player.colour)[player]
        assert rolls_left(position, seat) == pytest.approx(expected, abs=1e-8)


@given(positions())
def test_choices_follow_their_definitions(position):
    if position.mover is None:
        position = position.roll(position.game.die[0])
    assume(position.mover is not None)
    assert choose(position, "planner") == choose(position, reference.planner) == reference.planner(position)
    assert choose(position, "nearest") == reference.nearest(position)


def test_a_random_choice_needs_dice_and_can_be_any_stop():
    position = Position.start(TINY, 1).roll(ALL3)
    assert {choose(position, "random", dice=Dice(1), roll=roll) for roll in range(80)} == set(position.stops)
    with pytest.raises(ValueError, match="needs dice"):
        choose(position, "random")


def test_on_a_tiny_board_hints_are_the_best_and_ties_go_to_the_planner():
    values = solve_fractions(Position.start(TINY, 1))
    for position in (position for position in values if position.mover is not None):
        options = hint(position)
        after = {stop: values[position.move(stop)] for stop in position.stops}
        assert {option.stop: option.chance.value for option in options} == pytest.approx(after, abs=1e-12)
        assert {(option.chance.exact, option.chance.strategy) for option in options} == {(True, "best")}
        tied = [stop for stop in after if after[stop] == values[position]]
        assert options[0].stop == choose(position, "best") == reference.planner(position, tied)


def test_two_baskets_on_a_full_board_get_the_planners_exact_chance():
    start = Position.start(GRID, 2)
    assert not is_instant(start)
    assert chance(start) == Chance(solve(start, "planner"), "planner")
    estimate = simulate(start, games=50_000).chance
    assert estimate.low < chance(start).value < estimate.high
    rolled = start.roll(ALL3)
    options = hint(rolled)
    assert all(a.chance.value >= b.chance.value - 1e-9 for a, b in pairwise(options))
    for option in options[:3]:
        assert option.chance.value == pytest.approx(solve(rolled.move(option.stop), "planner"), abs=1e-11)


def test_elsewhere_hints_are_the_planners_games_on_the_same_dice():
    position = Position.start(GRID, 4).roll(ALL3).move("a2")
    options = hint(position, games=200, seed=5, first_stream=10)
    assert sorted(option.stop for option in options) == sorted(position.stops)
    assert options[0].stop == choose(position)
    for option in options:
        after = position.move(option.stop)
        assert option.chance == simulate(after, games=200, seed=5, first_stream=10).chance
        assert option.rolls_left == rolls_left(after, 1)


def test_slices_of_a_chance_add_up():
    start = Position.start(GRID, 3)
    assert chance(start, games=300) + chance(start, games=700, first_stream=300) == chance(start, games=1000)


def test_the_end_of_a_large_game_is_instant():
    match = reference.play(Position.start(GRID, 4), choose, Dice(1), 200)
    assert match.position.outcome == "won"
    late = match.steps[-1].before
    assert is_instant(late)
    assert chance(late) == chance(match.position) == Chance(1, "best")
    assert chance(Position.start(TINY, 1).roll(PAW).roll(PAW)) == Chance(0, "best")


@pytest.mark.parametrize("players", [1, 2])
def test_on_the_meadow_planning_a_route_beats_taking_the_nearest_flower(players):
    start = Position.start(default_game(), players)
    assert solve(start, "planner") - solve(start, "nearest") > 0.03


def test_the_planner_wins_65_to_80_percent_on_the_meadow():
    meadow = default_game()
    assert list(meadow.bear) == [1, 2, 3, 4]
    assert all(shorter < longer for shorter, longer in pairwise(meadow.bear.values()))
    for players in meadow.bear:
        estimate = simulate(Position.start(meadow, players), games=20_000).chance
        assert 0.65 < estimate.low < estimate.high < 0.80


def test_the_stored_optimum_is_for_the_meadow_as_it_is():
    start = Position.start(default_game(), 2)
    assert known_best(start), "The meadow has changed: see buzzlite/odds/_stored.py."
    assert 0 < known_best(start) - solve(start, "planner") < 0.001
    assert known_best(start.roll(PAW)) is None
    assert known_best(Position.start(replace(default_game(), bear={2: 4}), 2)) is None
