"""Each number of the lesson, against a derivation that shares no code with it."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import product

import numpy as np
import pytest

from buzzlite.game import Dice, default_game
from buzzlite.view.lessons.mystery_die import mystery
from buzzlite.view.lessons.mystery_die._simulation import paw_counts, solved
from tests.boards import TINY
from tests.notebooks import (
    ODD_GAMES,
    OTHER_DIE,
    act,
    guide_of,
    html_of,
    meadow_with,
    run_notebook,
    words_of,
)

NOTEBOOK = "07_mystery_die.py"
BOTH = pytest.mark.parametrize(
    ("game", "chances"),
    [(default_game(), [F(1, 6), F(2, 6), F(3, 6)]), (OTHER_DIE, [F(1, 4), F(2, 4), F(3, 4)])],
)


def table(chances, rolls):
    """The chance of each die and number of paws, by multiplying out one roll at a time."""
    rows = [np.array([1 / 3])] * 3
    for _ in range(rolls):
        rows = [np.convolve(row, [float(1 - p), float(p)]) for row, p in zip(rows, chances, strict=True)]
    return np.array(rows)


def accuracy(chances, rolls):
    return table(chances, rolls).max(axis=0).sum()


def given(chances, paws, rolls, die):
    column = table(chances, rolls)[:, paws]
    return column[die] / column.sum()


def test_any_die_gives_three_different_suspects_that_a_hundred_rolls_tell_apart():
    for sides, paws in [
        (1, 0),
        (1, 1),
        (2, 1),
        (3, 2),
        (6, 3),
        (6, 5),
        (7, 4),
        (8, 7),
        (13, 6),
        (30, 1),
        (30, 15),
    ]:
        found = mystery(meadow_with(["paw"] * paws + [1] * (sides - paws)))
        chances = [die.chance for die in found.dice]
        assert 0 < chances[0] < chances[1] < chances[2] < 1
        assert F(paws, sides) in [*chances, 0, 1]
        assert found.rolls_for(0.9) <= 100


@BOTH
def test_the_evidence_agrees_with_listing_every_face(game, chances):
    found = mystery(game)
    assert [die.chance for die in found.dice] == chances
    seen = [Counter(rolls.count("paw") for rolls in product(die.faces, repeat=3)) for die in found.dice]
    for paws in range(4):
        assert found.weigh(paws, 3) == tuple(F(s[paws], sum(s[paws] for s in seen)) for s in seen)
    assert found.accuracy(3) == F(
        sum(max(s[k] for s in seen) for k in range(4)), sum(s.total() for s in seen)
    )


@BOTH
def test_the_lesson_agrees_with_a_second_derivation(game, chances):
    shown = run_notebook(NOTEBOOK, game, stored={"part:room": {"counts": {"Solved": 3, "Fooled": 1}}})
    paws = table(chances, 6)[2].argmax()
    enough = next(rolls for rolls in range(200) if accuracy(chances, rolls) >= 0.9)
    for claim in [
        f"give {paws} paws in 6 rolls",
        f"Die C has about {given(chances, paws, 6, 2):.0%} of them",
        f"about {300 * table(chances, 6)[0, paws]:.0f} with die A",
        f"right about {accuracy(chances, 6):.0%} of the time",
        f"takes {enough} rolls",
        "A blind guess: 33.3%. The room: 75%.",
    ]:
        assert claim in shown.text
    squares = [p**2 for p in chances]
    assert [question.answer for question in shown.questions] == [
        F(1, 3),
        10 * len(game.die) * chances[2],
        "Die C is the best guess",
        "R",
        F(7, 25),
        140,
        (1 - chances[0]) / (3 - sum(chances)),
        squares[2] / sum(squares),
    ]


@BOTH
def test_the_guide_and_key(game, chances):
    guide = guide_of("mystery-die", game)
    assert f"wrong about {1 - accuracy(chances, 12):.0%}" in words_of(guide.plan)
    long = 20 * len(game.die)
    for claim in [
        "A: {}. B: {}. C: {}.".format(*(long * p for p in chances)),
        "Die B: the count",
        f"Die A, with a chance of about {given(chances, 0, 3, 0):.0%}",
        "= 0.25.",
        f"on die A: {chances[0] ** 2 / sum(p**2 for p in chances)}.",
        f"about {accuracy(chances, 50):.0%} against {accuracy(chances, 5):.0%}",
    ]:
        assert claim in words_of(guide.answers)


@BOTH
def test_the_simulations_agree_with_the_exact_values(game, chances):
    found = mystery(game)
    for rolls, right in solved(found, [1, 10, 40], 5000, seed=1).items():
        assert right / 5000 == pytest.approx(accuracy(chances, rolls), abs=0.025)
    piles = [paw_counts(die, 6, 5000, Dice(2)) for die in found.dice]
    assert np.array(piles) / 5000 == pytest.approx(3 * table(chances, 6), abs=0.025)


def test_a_case_keeps_its_secret_and_its_budget():
    cases = run_notebook(NOTEBOOK).defs["long_case"]
    assert "It was" not in html_of(cases)
    for _ in range(25):
        act(cases, "roll", 5)
    assert len(cases.rolls) == 100
    verdict = words_of(act(cases, "name", "A"))
    assert ("Solved!" in verdict) == ("It was die A" in verdict)
    assert words_of(act(cases, "name", "B")) == verdict


def test_each_die_is_hidden_equally_often_and_rolls_as_itself():
    cases = run_notebook(NOTEBOOK).defs["long_case"]
    times, paws = Counter(), Counter()
    for _ in range(240):
        act(cases, "roll", 10)
        die = re.search("It was die (.)", act(cases, "name", "A"))[1]
        times[die] += 1
        paws[die] += cases.rolls.count("paw")
        act(cases, "next")
    assert all(58 <= times[die] <= 102 for die in "ABC")
    assert [paws[die] / times[die] / 10 for die in "ABC"] == pytest.approx([1 / 6, 2 / 6, 3 / 6], abs=0.06)


@pytest.mark.parametrize("game", [TINY, *ODD_GAMES.values()], ids=["tiny", *ODD_GAMES])
def test_any_game_runs(game):
    shown = run_notebook(
        NOTEBOOK, game, stored={f"part:{key}": {"count": 20} for key in ("samples", "robots")}
    )
    assert "20 samples from each die" in shown.text
    assert len(shown.questions) == 8


def test_no_wrong_method_rounds_to_the_pooled_estimate():
    question = run_notebook(NOTEBOOK).question("Use **all** the results")
    for wrong, _ in question.mistakes:
        assert not any(question.judge(f"{float(wrong):.{places}f}").is_right for places in (1, 2))


def test_one_sample_has_no_range():
    text = run_notebook(NOTEBOOK, stored={"part:samples": {"count": 1}}).text
    assert len(re.findall(r"Die . gave \d paws?\.", text)) >= 3
