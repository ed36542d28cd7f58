"""Lesson 1, "How do we play?": the tutorial, and the positions of its worksheet."""

from buzzlite.view.lessons.learn._puzzles import newcomer
from buzzlite.view.lessons.learn._steps import Step
from buzzlite.view.lessons.learn._tutorial import Tutorial
from buzzlite.view.lessons.learn._worksheet import exercises

__all__ = ["Step", "Tutorial", "exercises", "newcomer"]
