"""Each number of the lesson, against a derivation that shares no code with it."""

from fractions import Fraction as F
from itertools import product

import pytest

from buzzlite.game import Dice, Match, Position, default_game
from buzzlite.odds import choose
from buzzlite.view.lessons.luck_or_skill import Review, by_luck, contest, fork, known_chances, ladder
from tests.boards import TINY
from tests.notebooks import ODD_GAMES, OTHER_DIE, guide_of, run_notebook, words_of

NOTEBOOK = "08_luck_or_skill.py"


def on_paper():
    """The tiny board's chances by steps from home, with one paw to go and with two.

    The way home is a line of five steps, and the flower is two from its end.
    """
    chance = {0: dict.fromkeys(range(6), F(0))}
    for paws in (1, 2):
        chance[paws] = {0: F(1)}
        for away in range(1, 6):
            goal = 2 if away > 2 else 0
            moves = sum(chance[paws][max(away - steps, goal)] for steps in (1, 2, 3))
            chance[paws][away] = (moves + chance[paws - 1][away]) / 4
    return chance


def test_the_tiny_board_agrees_with_paper():
    paper, choice = on_paper(), fork()
    assert paper[2][5] == F(2977, 4096)
    assert [rung.chance for rung in ladder()] == [paper[1][away] for away in range(1, 6)]
    assert [rung.sum for rung in ladder()[:2]] == ["(1 + 1 + 1 + 0) ÷ 4", "(3/4 + 1 + 1 + 0) ÷ 4"]
    assert (choice.chance(choice.better), choice.chance(choice.worse)) == (paper[2][3], paper[2][5])
    assert choice.upset == (1 - paper[2][3]) * paper[2][5]


def test_a_review_splits_the_result_into_luck_and_skill():
    paper = on_paper()[2]
    match = Match(Position.start(TINY, 1)).roll(2).move("c").roll("all3").move("e").roll(2).move("hive")
    review = Review(match)
    assert review.costs == [paper[3] - paper[5], 0, 0]
    assert review.luck == (paper[3] - paper[5]) + (paper[2] - paper[5]) + (1 - paper[2])


@pytest.mark.parametrize("game", [default_game(), OTHER_DIE])
def test_the_race_is_the_rules_played_on_the_same_dice(game):
    def wins(team, dice):
        match = Match(Position.start(game, 2))
        while not (position := match.position).outcome:
            if position.stops:
                match = match.move(choose(position, team, dice=dice, roll=len(match.rolls) - 1))
            else:
                match = match.roll(dice)
        return position.outcome == "won"

    contest(game, 3, seed=5)
    played = [tuple(wins(team, Dice(5, n)) for team in ("random", "nearest", "planner")) for n in range(8)]
    assert list(contest(game, 8, seed=5).rows) == played


@pytest.mark.parametrize("game", [default_game(), OTHER_DIE])
def test_the_lesson_prints_those_numbers(game):
    shown, paper = run_notebook(NOTEBOOK, game), on_paper()
    rows = shown.defs["contest"].rows
    random, nearest, planner = map(sum, zip(*rows, strict=True))
    gained, lost = (sum(row[1:] == pair for row in rows) for pair in [(False, True), (True, False)])
    for claim in [
        f"Random won {random:,}, Nearest {nearest:,} and Planner {planner:,}",
        f"In {rows.count((False, False, False)):,} of the games, all three lost",
        f"It won {gained} games that Nearest lost, and lost {lost} that Nearest won",
        f"From X the chance to win is about {float(paper[2][3]):.0%}. From Y it is about 73%",
    ]:
        assert claim in shown.text
    assert known_chances(game)["planner"] == pytest.approx(planner / len(rows), abs=0.035)
    for words in ("best possible play", "hardly more than Planner", "A lucky simulation can beat that"):
        assert (words in shown.text) == (game == default_game())
    answers = [question.answer for question in shown.questions if not question.options]
    assert sorted(answers) == sorted([F(3, 4), F(11, 16), 10, F(63, 100), 9, F(1, 16)])


def test_planner_is_not_called_nearly_best_where_its_chance_is_unknown():
    assert "planner" not in known_chances(TINY)
    text = run_notebook(NOTEBOOK, TINY).text
    assert "best possible play wins" in text
    assert "hardly more than Planner" not in text


@pytest.mark.parametrize(("first", "second"), [(0, 0), (3, 3), (5, 0), (2, 7)])
def test_the_coin_test_agrees_with_listing_every_toss(first, second):
    tosses = list(product([1, -1], repeat=first + second))
    uneven = F(sum(abs(sum(toss)) >= abs(first - second) for toss in tosses), len(tosses))
    assert by_luck(first, second) == uneven


def test_on_the_same_dice_the_better_stop_wins_whenever_the_worse_does():
    paper = on_paper()[2]
    x, y = fork().sole_wins(5000, seed=1)
    assert (x / 5000, y) == (pytest.approx(float(paper[3] - paper[5]), abs=0.012), 0)


@pytest.mark.parametrize("game", [default_game(), OTHER_DIE])
def test_the_answer_key(game):
    guide = guide_of("luck-or-skill", game)
    assert f"Planner {contest(game, 5000, 1).wins('planner') / 50:.1f}".removesuffix(".0") in words_of(
        guide.plan
    )
    for claim in [
        "C, next to the flower",
        "= 3/4.",
        "= 11/16, or about 69%",
        "= 33/64, or about 52%",
        "= 0.49",
    ]:
        assert claim in words_of(guide.answers)


@pytest.mark.parametrize("game", [TINY, *ODD_GAMES.values()], ids=["tiny", *ODD_GAMES])
def test_any_game_runs(game):
    shown = run_notebook(NOTEBOOK, game, stored={f"part:{key}": {"count": 20} for key in ("race", "replays")})
    assert ("Wins in 20 games" in shown.text) == (0 < game.die.count("paw") < len(game.die))
    assert "<img" not in shown.html


def test_the_questions_at_the_end_of_the_board_stand_alone():
    shown = run_notebook(NOTEBOOK)
    assert "when one more paw wins for the bear" in shown.text
    assert shown.question("two steps away").prompt.endswith("What is its chance to win?")
    assert "All Play 3" in shown.question("one step from the hive").judge("2/4").reply
