from dataclasses import replace
from fractions import Fraction
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from buzzlite.game import ALL3, COLOURS, PAW, Basket, HouseRules, IllegalMove, Player, Position
from buzzlite.odds import STRATEGIES, TooLarge, _solution, simulate, solve, solve_fractions, solve_stops
from tests.boards import GRID, TINY
from tests.odds import reference
from tests.odds.reference import positions

RING = [f"s{index}" for index in range(9)]
FOUR_BASKETS = replace(
    TINY,
    die=GRID.die,
    paths=[[*RING, RING[0]], ["s0", "hive", "s5"]],
    bear={4: 3},
    baskets=[Basket(colour, RING[seat], [RING[seat + 4]]) for seat, colour in enumerate(COLOURS)],
    spaces={space: (index, 0) for index, space in enumerate([*RING, "hive"])},
)


def last_stop_until_the_bear_moves(position):
    return position.stops[0 if position.paws else -1]


@pytest.mark.parametrize(
    ("game", "players", "strategy", "known"),
    [
        (TINY, 1, "best", 2977 / 4096),
        (TINY, 1, "random", 0.208251212094),
        (TINY, 2, "best", 0.762319803864),
        (TINY, 2, "random", 0.109180261695),
        (GRID, 1, "best", 0.704815549216),
    ],
)
def test_the_known_chances(game, players, strategy, known):
    assert solve(Position.start(game, players), strategy) == pytest.approx(known, abs=1.1e-12)


def test_the_known_chances_as_fractions():
    start = Position.start(TINY, 1)
    assert solve_fractions(start)[start] == Fraction(2977, 4096)
    assert float(solve_fractions(start, "random")[start]) == pytest.approx(0.208251212094, abs=1e-12)


@pytest.mark.parametrize("strategy", [*STRATEGIES, last_stop_until_the_bear_moves])
@settings(max_examples=settings().max_examples // 2)
@given(position=positions(max_baskets=2, max_drops=2, max_plain=1, max_paws=2), data=st.data())
def test_chances_agree_with_plain_iteration_over_positions(strategy, position, data):
    plain = reference.values(strategy, position)
    for later in [position, *(data.draw(st.sampled_from(list(plain))) for _ in range(3))]:
        assert solve(later, strategy) == pytest.approx(plain[later], abs=1e-10)


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("retrace", [True, False])
def test_three_baskets_out_and_one_at_home(strategy, retrace):
    game = replace(
        FOUR_BASKETS, die=[2, ALL3, PAW], bear={4: 2}, house_rules=HouseRules(retrace, exact_hive=not retrace)
    )
    stands = zip(COLOURS, ["s2", "hive", "s3", "s7"], strict=True)
    players = tuple(Player(colour, space, frozenset()) for colour, space in stands)
    position = Position(game, players, paws=1, turn=2).roll(ALL3)
    plain = reference.values(strategy, *map(position.move, position.stops))
    expected = {stop: plain[position.move(stop)] for stop in position.stops}
    assert solve_stops(position, strategy) == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("strategy", ["best", "random"])
@settings(max_examples=settings().max_examples // 2)
@given(position=positions(max_baskets=1, max_paws=2))
def test_fractions_agree_with_plain_iteration_at_every_position(strategy, position):
    fractions = solve_fractions(position, strategy)
    assert set(map(type, fractions.values())) == {Fraction}
    plain = reference.values(strategy, position)
    assert {key: float(value) for key, value in fractions.items()} == pytest.approx(plain, abs=1e-10)


def assert_simulation_agrees(position, strategy, games):
    exact, wins = solve(position, strategy), simulate(position, strategy, games=games, max_rolls=2000).wins
    assert abs(wins - exact * games) <= 4.5 * sqrt(games * exact * (1 - exact)) + 2


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=settings().max_examples // 2)
@given(position=positions(with_paw=True, max_baskets=3, max_drops=1, max_plain=3))
def test_simulation_agrees_on_random_boards(strategy, position):
    assert_simulation_agrees(position, strategy, 2000)


def test_four_baskets_on_ten_spaces():
    start = Position.start(FOUR_BASKETS, 4)
    for strategy, games in [("best", 200), ("random", 20_000), ("planner", 20_000)]:
        assert_simulation_agrees(start, strategy, games)
    assert solve(start, "random") < solve(start, "planner") < solve(start, "best")


def test_a_large_table_keeps_seven_decimals(monkeypatch):
    monkeypatch.setattr(_solution, "_SMALL_TABLE", 0)
    start = Position.start(replace(TINY, name="Not solved before"), 2)
    assert 0 < abs(solve(start) - 0.762319803864) < 1e-7
    usual = Position.start(TINY, 2)
    assert simulate(start, "best", games=200).wins == simulate(usual, "best", games=200).wins
    later = solve_fractions(Position.start(TINY, 1))
    alone = Position.start(start.game, 1)
    for paws in (0, 1):
        expected = later[replace(Position.start(TINY, 1), paws=paws).roll(2)]
        assert solve(replace(alone, paws=paws).roll(2)) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(("die", "expected"), [([1, 2], 1), ([ALL3], 1), ([PAW], 0), ([2], 0)])
def test_dice_that_settle_the_game(strategy, die, expected):
    # On this line the hive is three steps from the flower, so twos alone never land on it.
    line = replace(TINY, die=die, paths=[["a", "b", "e", "c", "d", "hive", "f", "g"]], bear={1: 2})
    start = Position.start(replace(line, house_rules=HouseRules(exact_hive=True)), 1)
    assert solve(start, strategy) == expected
    assert simulate(start, strategy, games=50).wins == 50 * expected


def test_with_no_paw_a_chance_can_lie_between_0_and_1():
    # The hive is an even distance from one flower only, so that one must come last.
    game = replace(
        TINY,
        die=[2],
        paths=[["b", "c", "a", "d", "g", "e", "f", "hive"]],
        baskets=[Basket("red", "a", ["b", "e"])],
        bear={1: 1},
        house_rules=HouseRules(exact_hive=True),
    )
    start = Position.start(game, 1)
    by_chance = float(solve_fractions(start, "random")[start])
    assert 0 < by_chance < 1
    assert solve(start, "random") == pytest.approx(by_chance, abs=1e-12)
    assert_simulation_agrees(start, "random", 5000)
    assert solve(start, "best") == solve(start, "planner") == 1


@pytest.mark.parametrize("strategy", [*STRATEGIES, last_stop_until_the_bear_moves])
def test_too_large_a_game_points_to_simulate(strategy):
    with pytest.raises(TooLarge, match=r"the limit is [\d,]+\. Use simulate"):
        solve(Position.start(GRID, 4), strategy)


def test_other_refusals():
    with pytest.raises(TooLarge, match="try planner"):
        simulate(Position.start(GRID, 4), "best")
    with pytest.raises(TooLarge, match="tiny games"):
        solve_fractions(Position.start(GRID, 1))
    with pytest.raises(ValueError, match=r"Unknown strategy.*planner"):
        solve(Position.start(TINY, 1), "planer")
    with pytest.raises(IllegalMove, match="Roll the die first"):
        solve_stops(Position.start(TINY, 1))


def test_progress_runs_to_the_end():
    heard = []
    solve(Position.start(replace(TINY, name="With progress"), 2), progress=lambda *pair: heard.append(pair))
    assert heard == sorted(heard)
    assert heard[0][0] < heard[-1][0] == heard[-1][1]
