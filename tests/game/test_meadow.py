"""The default meadow is fair, readable and worth thinking about."""

import math
from difflib import SequenceMatcher
from itertools import combinations, pairwise, permutations

import pytest

from buzzlite.game import ALL3, COLOURS, PAW, default_game

MEADOW = default_game()
XS, YS = zip(*MEADOW.spaces.values(), strict=True)


def test_its_size_and_pieces():
    assert 45 <= len(MEADOW.spaces) <= 55
    assert [(basket.colour, len(basket.flowers)) for basket in MEADOW.baskets] == [(c, 6) for c in COLOURS]
    assert MEADOW.die == (1, 2, 3, 4, ALL3, PAW)
    assert list(MEADOW.bear) == [1, 2, 3, 4]


def test_the_starts_are_the_corners_clockwise_and_the_hive_is_the_middle():
    def nearest(point):
        return min(MEADOW.spaces, key=lambda space: math.dist(MEADOW.spaces[space], point))

    corners = [(min(XS), min(YS)), (max(XS), min(YS)), (max(XS), max(YS)), (min(XS), max(YS))]
    assert [nearest(corner) for corner in corners] == [basket.start for basket in MEADOW.baskets]
    assert nearest(((min(XS) + max(XS)) / 2, (min(YS) + max(YS)) / 2)) == MEADOW.hive


def test_no_lines_cross():
    def side(a, b, c):
        (ax, ay), (bx, by), (cx, cy) = (MEADOW.spaces[space] for space in (a, b, c))
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    for (a, b), (c, d) in combinations(MEADOW.lines, 2):
        assert not (side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0), (a, b, c, d)


def test_a_quarter_turn_carries_each_colour_onto_the_next():
    starts = [basket.start for basket in MEADOW.baskets]
    # A space is known by its distances from the four starts and the hive, and a turn shifts the first four.
    steps = [MEADOW.distances(space) for space in [*starts, MEADOW.hive]]
    known_by = {tuple(each[space] for each in steps): space for space in MEADOW.spaces}
    assert len(known_by) == len(MEADOW.spaces)
    turned = {space: known_by[d, a, b, c, hive] for (a, b, c, d, hive), space in known_by.items()}

    assert {frozenset((turned[a], turned[b])) for a, b in MEADOW.lines} == set(map(frozenset, MEADOW.lines))
    for basket, following in pairwise([*MEADOW.baskets, MEADOW.baskets[0]]):
        assert turned[basket.start] == following.start
        assert {turned[flower] for flower in basket.flowers} == set(following.flowers)


def test_there_are_real_choices_of_route():
    assert min(map(len, MEADOW.neighbours.values())) >= 2
    assert sum(len(near) > 2 for near in MEADOW.neighbours.values()) >= len(MEADOW.spaces) / 2

    red = MEADOW.baskets[0]
    steps = {space: MEADOW.distances(space) for space in (red.start, *red.flowers)}
    tours = {
        order: sum(steps[a][b] for a, b in pairwise([red.start, *order, MEADOW.hive]))
        for order in permutations(red.flowers)
    }
    shortest = min(tours.values())
    assert len({order[0] for order, length in tours.items() if length <= shortest + 1}) >= 3


@pytest.mark.parametrize("length", [5, 6])
def test_it_has_odd_and_even_loops(length):
    walks = [(space,) for space in MEADOW.spaces]
    for _ in range(length - 1):
        walks = [(*walk, on) for walk in walks for on in MEADOW.neighbours[walk[-1]] if on not in walk]
    assert any(walk[0] in MEADOW.neighbours[walk[-1]] for walk in walks)


def test_it_is_not_graph_paper():
    def is_level_or_upright(a, b):
        (ax, ay), (bx, by) = MEADOW.spaces[a], MEADOW.spaces[b]
        return not 5 < math.degrees(math.atan2(by - ay, bx - ax)) % 90 < 85

    assert sum(is_level_or_upright(*line) for line in MEADOW.lines) < len(MEADOW.lines) / 4


def test_names_are_plain_words_that_cannot_be_mistaken_for_each_other():
    names = [space.lower() for space in MEADOW.spaces]
    assert all(name.replace(" ", "").replace("-", "").isalpha() for name in names)
    for a, b in combinations(names, 2):
        assert a not in b and b not in a
        assert SequenceMatcher(None, a, b).ratio() < 0.75, (a, b)
