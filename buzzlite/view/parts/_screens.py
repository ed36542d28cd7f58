"""A lesson's outline."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from buzzlite.game import Game
from buzzlite.view._needs import NotForThisGame

Phase = Literal["predict", "try", "simulate", "explain", "check"]
Level = Literal["core", "exam", "stretch"]


@dataclass(frozen=True)
class Screen:
    """One step of a lesson, with one idea.

    A "predict" step holds a `Prediction` with the same key, and later steps wait for it. `needs` is called
    with the game in use; if it raises `NotForThisGame`, the step shows the reason instead.
    """

    key: str
    title: str
    phase: Phase
    level: Level = "core"
    needs: Callable[[Game], object] | None = None

    def __post_init__(self) -> None:
        for value, known in ((self.phase, get_args(Phase)), (self.level, get_args(Level))):
            if value not in known:
                raise ValueError(f"Step {self.key!r}: {value!r} is not one of {', '.join(known)}.")

    def _why_not(self, game: Game) -> str | None:
        try:
            if self.needs:
                self.needs(game)
        except NotForThisGame as refusal:
            return refusal.reason
        return None
