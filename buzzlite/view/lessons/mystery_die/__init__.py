"""Lesson 7, "Which die is hidden?": its numbers and its pictures."""

from buzzlite.view.lessons.mystery_die._cases import Cases
from buzzlite.view.lessons.mystery_die._evidence import mystery
from buzzlite.view.lessons.mystery_die._pictures import (
    accuracy_chart,
    evidence_chart,
    hundreds_picture,
    lineup_picture,
    room_chart,
    sample_picture,
    samples_chart,
)

__all__ = [
    "Cases",
    "accuracy_chart",
    "evidence_chart",
    "hundreds_picture",
    "lineup_picture",
    "mystery",
    "room_chart",
    "sample_picture",
    "samples_chart",
]
