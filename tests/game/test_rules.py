"""One scripted test for each rule of the rulebook, then for each of our own choices."""

from dataclasses import FrozenInstanceError, replace

import pytest

from buzzlite.game import ALL3, PAW, GameError, IllegalMove, Player, Position, default_game, parse_game

#  R - a - r1 - b - hive - c - b1 - B
#               |     |
#              r2     y1 - Y
LANE = parse_game("""
format = 1
name = "Lane"
die = [1, 2, 3, 4, "all3", "paw"]
hive = "hive"
paths = [["R", "a", "r1", "b", "hive", "c", "b1", "B"], ["b", "r2"], ["hive", "y1", "Y"]]
bear = {1 = 2, 2 = 3, 3 = 4}
baskets = [
  {colour = "red", start = "R", flowers = ["r1", "r2"]},
  {colour = "blue", start = "B", flowers = ["b1"]},
  {colour = "yellow", start = "Y", flowers = ["y1"]},
]
[spaces]
R = [0, 0]
a = [1, 0]
r1 = [2, 0]
b = [3, 0]
hive = [4, 0]
c = [5, 0]
b1 = [6, 0]
B = [7, 0]
r2 = [3, 1]
y1 = [4, 1]
Y = [5, 1]
""")


def house(**rules):
    return replace(LANE, house_rules=replace(LANE.house_rules, **rules))


def at(game=LANE, full=(), turn=0, **spaces):
    """The named colours in play on the given spaces; those in `full` have all their drops."""
    players = [
        Player(colour, space, frozenset(() if colour in full else game.basket(colour).flowers))
        for colour, space in spaces.items()
    ]
    return Position(game, tuple(players), turn=turn)


def refusal(position, stop):
    with pytest.raises(IllegalMove) as caught:
        position.move(stop)
    return caught.value


class TestRulebook:
    def test_set_up(self):
        start = Position.start(LANE, ["yellow", "red"])
        assert start.players == (Player("red", "R", {"r1", "r2"}), Player("yellow", "Y", {"y1"}))
        assert start.paws == 0
        assert [Position.start(LANE, players).bear_path for players in (1, 2, 3)] == [2, 3, 4]

    def test_order_is_clockwise_from_whoever_begins(self):
        position = Position.start(LANE, 3, first="blue")
        order = [position.player.colour]
        for stop in ("b1", "y1", "a"):
            position = position.roll(1).move(stop)
            order.append(position.player.colour)
        assert order == ["blue", "yellow", "red", "blue"]

    def test_a_number_goes_that_far_in_any_direction(self):
        rolled = at(red="c").roll(1)
        assert rolled.stops == ("hive", "b1")
        assert refusal(rolled, "B").rule == "too-far"
        assert refusal(at(red="R").roll(4), "a").rule == "too-near"

    def test_the_hive_is_passed_like_any_space(self):
        assert at(red="c").roll(2).routes["b"] == ("hive", "b")

    def test_a_basket_is_passed_and_counted_but_not_shared(self):
        rolled = at(red="R", blue="a").roll(3)
        assert rolled.routes["b"] == ("a", "r1", "b")
        assert str(refusal(rolled, "a")) == "Blue is there: you can pass, but not stop."

    def test_collecting_needs_a_stop_and_a_larger_roll_is_enough(self):
        rolled = at(red="R").roll(3)
        assert rolled.routes["r1"] == ("a", "r1")
        assert rolled.move("r1").players[0].flowers == {"r2"}
        assert rolled.move("r1").mover is None
        assert rolled.move("b").players[0].flowers == {"r1", "r2"}

    def test_all_play_3_lets_everyone_go_up_to_three_and_collect(self):
        rolled = at(red="R", blue="B").roll(ALL3)
        assert rolled.stops == ("R", "a", "r1", "b")
        after = rolled.move("r1").move("b1")
        assert [player.flowers for player in after.players] == [{"r2"}, set()]

    def test_a_paw_moves_only_the_bear(self):
        before = at(red="R", blue="B")
        assert before.roll(PAW) == replace(before, paws=1, turn=1)

    def test_a_full_basket_at_the_hive_rolls_no_more(self):
        position = at(red="b", blue="B", full=["red"]).roll(1).move("hive")
        assert position.is_home(0)
        assert position.outcome is None
        assert position.roll(1).move("b1").player.colour == "blue"

    def test_the_players_win_when_all_are_home(self):
        end = at(red="hive", blue="c", full=["red", "blue"], turn=1).roll(1).move("hive")
        assert end.outcome == "won"
        with pytest.raises(IllegalMove, match="over"):
            end.roll(PAW)

    def test_the_bear_wins_at_the_end_of_its_path(self):
        nearly = at(red="hive", blue="c", full=["red"], turn=1).roll(PAW).roll(PAW)
        assert nearly.outcome is None
        assert nearly.roll(PAW).outcome == "lost"


class TestOurChoices:
    def test_the_board_comes_from_the_game_file(self):
        shortcut = replace(LANE, paths=[*LANE.paths, ["R", "hive"]])
        assert at(shortcut, red="R").roll(1).stops == ("a", "hive")

    def test_a_flower_holds_one_drop(self):
        back_again = at(red="a").roll(1).move("r1").roll(2).move("r1")
        assert back_again.players[0].flowers == {"r2"}

    def test_the_die(self):
        assert default_game().die == (1, 2, 3, 4, ALL3, PAW)
        assert at(replace(LANE, die=[7]), red="R").roll(7).routes["B"][-2:] == ("b1", "B")

    def test_the_bear_path_is_longer_for_more_players(self):
        paths = [default_game().bear[players] for players in (1, 2, 3, 4)]
        assert paths == sorted(set(paths))

    def test_retracing(self):
        assert at(red="c").roll(2).routes["c"] in {("hive", "c"), ("b1", "c")}
        assert "hive" in at(red="c").roll(3).stops
        assert at(house(retrace=False), red="c").roll(2).stops == ("b", "B", "y1")
        assert refusal(at(house(retrace=False), red="b").roll(4), "c").rule == "no-retracing"

    def test_without_retracing_a_loop_may_not_end_where_it_began(self):
        loop = replace(house(retrace=False), paths=[*LANE.paths, ["c", "y1"]])
        assert "c" not in at(loop, red="c").roll(3).stops
        assert at(loop, red="c").roll(2).routes["hive"] == ("y1", "hive")

    def test_exact_hive(self):
        assert at(red="b", full=["red"]).roll(2).move("hive").outcome == "won"
        exact = at(house(exact_hive=True), red="b", full=["red"])
        assert refusal(exact.roll(2), "hive").rule == "exact-hive"
        assert exact.roll(1).move("hive").outcome == "won"
        assert exact.roll(ALL3).move("hive").outcome == "won"

    def test_any_number_may_stop_in_the_hive_and_one_not_full_plays_on(self):
        both = at(red="b", blue="hive").roll(1).move("hive")
        assert [player.space for player in both.players] == ["hive", "hive"]
        assert both.roll(1).move("c").player.colour == "red"
        assert refusal(at(red="b").roll(2), "hive").rule == "not-full"

    def test_another_colours_flower_gives_nothing_and_blocks_its_owner(self):
        after = at(red="c", blue="B").roll(1).move("b1")
        assert [player.flowers for player in after.players] == [{"r1", "r2"}, {"b1"}]
        assert refusal(after.roll(2), "b1").rule == "occupied"
        assert refusal(at(red="c", blue="Y").roll(2), "b1").rule == "other-colour"

    def test_no_early_stop_on_an_emptied_flower(self):
        emptied = at(red="a").roll(1).move("r1").roll(1).move("a")
        assert refusal(emptied.roll(2), "r1").rule == "emptied"

    def test_with_no_legal_stop_the_basket_stays_and_otherwise_it_must_move(self):
        boxed_in = at(red="R", blue="a")
        assert boxed_in.roll(1) == replace(boxed_in, turn=1)
        assert refusal(at(red="R").roll(1), "R").rule == "must-move"

    def test_all_play_3_goes_clockwise_from_the_roller_and_skips_those_at_home(self):
        rolled = at(red="R", blue="B", yellow="hive", full=["yellow"], turn=1).roll(ALL3)
        second = rolled.move("B")
        assert (rolled.player.colour, second.player.colour) == ("blue", "red")
        after = second.move("a")
        assert (after.mover, after.player.colour) == (None, "red")

    def test_after_all_play_3_the_player_after_the_roller_is_next(self):
        assert at(red="R", blue="B", yellow="Y").roll(ALL3).move("R").move("B").move("Y").turn == 1

    def test_one_player_is_the_same_game(self):
        position = Position.start(LANE, 1).roll(PAW).roll(ALL3).move("r1").roll(4).move("r2")
        assert position.roll(3).move("hive").outcome == "won"
        assert position.roll(PAW).outcome == "lost"


class TestRefusals:
    def test_out_of_order(self):
        assert refusal(at(red="R"), "a").rule == "roll-first"
        with pytest.raises(IllegalMove, match="Red has to move"):
            at(red="R").roll(1).roll(1)

    @pytest.mark.parametrize("face", [6, 0, "bear", True, 1.0, None])
    def test_a_face_that_the_die_lacks(self, face):
        with pytest.raises(IllegalMove, match="no face"):
            at(red="R").roll(face)

    def test_a_space_that_the_board_lacks(self):
        assert 'no space "moon"' in str(refusal(at(red="R").roll(1), "moon"))

    @pytest.mark.parametrize(
        ("players", "first", "cause"),
        [
            (4, None, "no bear path for 4"),
            (["red", "red"], None, "same colour"),
            (["red", "purple"], None, "no purple basket"),
            (2, "yellow", '"yellow" cannot begin'),
        ],
    )
    def test_a_set_up_that_the_game_does_not_offer(self, players, first, cause):
        with pytest.raises(GameError, match=cause):
            Position.start(LANE, players, first=first)

    def test_nothing_can_be_changed_in_place(self):
        with pytest.raises(FrozenInstanceError):
            at(red="R").paws = 1
        with pytest.raises(TypeError):
            LANE.bear[1] = 9
