"""Random games on random boards hold every invariant at every step."""

import copy
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from buzzlite.game import ALL3, PAW, Dice, IllegalMove, Match, Position
from tests.boards import GRID, games


def stops_by_walking(position):
    """The legal stops, found by trying every walk. It shares no code with the engine."""
    game, me = position.game, position.player
    lines = {pair for path in game.paths for a, b in pairwise(path) for pair in ((a, b), (b, a))}
    steps = 3 if position.face == ALL3 else position.face
    walks = [[me.space]]
    for walk in walks:
        if len(walk) <= steps:
            onward = [b for a, b in lines if a == walk[-1] and (game.house_rules.retrace or b not in walk)]
            walks += [[*walk, space] for space in onward]
    early = me.flowers or (set() if game.house_rules.exact_hive else {game.hive})
    ends = {w[-1] for w in walks if position.face == ALL3 or len(w) == steps + 1 or w[-1] in early}
    return ends - {other.space for other in position.players if other != me and other.space != game.hive}


def check_step(step):
    before, after, game = step.before, step.after, step.before.game
    out = [player.space for player in after.players if player.space != game.hive]
    assert len(out) == len(set(out))
    assert not before.is_home(step.seat)
    assert after.paws == before.paws + (step.face == PAW)
    for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True)):
        if step.stop is None or seat != step.seat:
            assert now == was
        else:
            assert (now.space, now.flowers) == (step.stop, was.flowers - {step.stop})
            assert step.collected == (now.flowers != was.flowers)
            walk = [was.space, *step.route]
            assert walk[-1] == step.stop
            assert all(b in game.neighbours[a] for a, b in pairwise(walk))
            assert len(step.route) <= (3 if step.face == ALL3 else step.face)
            assert game.house_rules.retrace or len(set(walk)) == len(walk)
    if step.stuck:
        assert not stops_by_walking(Position(game, before.players, 0, before.turn, step.face, before.turn))


@given(games(), st.integers(0, 2**32), st.data())
def test_invariants(game, seed, data):
    match = Match(Position.start(game, data.draw(st.sampled_from(list(game.bear)))))
    dice = Dice(seed)
    while not match.position.outcome and len(match.steps) < 40:
        position = match.position
        if position.mover is None:
            match = match.roll(dice)
        else:
            assert set(position.stops) == stops_by_walking(position)
            for space in game.spaces.keys() - position.stops:
                with pytest.raises(IllegalMove):
                    position.move(space)
            match = match.move(position.stops[dice.choice(len(position.stops), len(match.steps), 0)])
        check_step(match.steps[-1])
    end = match.position
    assert (end.outcome == "won") == all(p.space == game.hive and not p.flowers for p in end.players)
    assert (end.outcome == "lost") == (match.rolls.count(PAW) == end.bear_path)


def test_undo_is_a_shorter_history_and_never_rerolls():
    dice = Dice(5)
    match = Match(Position.start(GRID, 2))
    for _ in range(12):
        match = match.move(match.position.stops[0]) if match.position.stops else match.roll(dice)
    for length, step in enumerate(match.steps):
        earlier = match.rewind(length)
        assert earlier.position == step.before
        if step.stop is None:
            assert earlier.roll(dice).steps[-1] == step


def test_a_match_can_be_copied():
    match = Match(Position.start(GRID, 2)).roll(2)
    assert copy.deepcopy(match) == match
