"""Lesson 8, "Do our choices matter?": its numbers and its pictures."""

from buzzlite.view.lessons.luck_or_skill._race import contest, known_chances
from buzzlite.view.lessons.luck_or_skill._race_pictures import race_chart, race_strip, team_picture
from buzzlite.view.lessons.luck_or_skill._tiny import Review, by_luck, fork, ladder, letters
from buzzlite.view.lessons.luck_or_skill._tiny_pictures import (
    fork_games,
    fork_picture,
    ladder_picture,
    review_chart,
    rung_picture,
)

__all__ = [
    "Review",
    "by_luck",
    "contest",
    "fork",
    "fork_games",
    "fork_picture",
    "known_chances",
    "ladder",
    "ladder_picture",
    "letters",
    "race_chart",
    "race_strip",
    "review_chart",
    "rung_picture",
    "team_picture",
]
