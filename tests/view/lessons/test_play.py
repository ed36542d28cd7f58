import html
import json
import re
from dataclasses import replace

from buzzlite.game import Match, Position, tiny_game
from buzzlite.odds import Chance
from buzzlite.view.lessons.play import chance_chart, rolls_chart


def rows_of(figure):
    spec = json.loads(json.loads(html.unescape(re.search(r"data-data='(.*?)'", figure.text)[1])))
    (rows,) = spec["datasets"].values()
    return rows


def test_the_rolls_chart_counts_each_face_once_and_expects_its_share():
    game = replace(tiny_game(), die=(1, 1, 1, "paw"))
    match = Match(Position.start(game, 2)).roll("paw").roll("paw")
    rows = rows_of(rolls_chart(match))
    assert [(row["face"], row["times"], row["share"]) for row in rows] == [
        ("1", 0, 1.5),
        ("Bear Paw", 2, 0.5),
    ]


def test_the_chance_chart_marks_paws_and_says_how_each_part_was_found():
    match = Match(Position.start(tiny_game(), 2)).roll(1).move("b").roll("paw")
    figure = chance_chart(
        match, {0: Chance(0.5, "planner", 100), 1: Chance(0.6, "best"), 2: Chance(0.25, "best")}
    )
    assert [(row["roll"], row["paw"]) for row in rows_of(figure)] == [(0, False), (1, False), (2, True)]
    for words in ["50% ± 10%", "Roll 0: from 100 games", "Rolls 1 to 2: exact", "our choices of rules"]:
        assert words in figure.text
