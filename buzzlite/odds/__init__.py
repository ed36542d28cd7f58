"""Chances to win: simulated and exact.

NumPy is imported only with the first name that needs it. Intervals, `is_instant`, `solve_chain` and all that
gives fractions do without.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from buzzlite.odds._advice import Option, chance, choose, hint, rolls_left
    from buzzlite.odds._chain import ChainResult, solve_chain
    from buzzlite.odds._dice import roll_many
    from buzzlite.odds._distributions import Wait, face_chances, paws_in, reach_chance, wait_for
    from buzzlite.odds._exact import solve, solve_stops
    from buzzlite.odds._fractions import solve_fractions
    from buzzlite.odds._intervals import Chance, wilson
    from buzzlite.odds._limits import TooLarge, is_instant
    from buzzlite.odds._names import STRATEGIES, Strategy
    from buzzlite.odds._simulation import Outcomes, Race, Simulation, outcomes, race, simulate
    from buzzlite.odds._stored import known_best

__all__ = [
    "STRATEGIES",
    "ChainResult",
    "Chance",
    "Option",
    "Outcomes",
    "Race",
    "Simulation",
    "Strategy",
    "TooLarge",
    "Wait",
    "chance",
    "choose",
    "face_chances",
    "hint",
    "is_instant",
    "known_best",
    "outcomes",
    "paws_in",
    "race",
    "reach_chance",
    "roll_many",
    "rolls_left",
    "simulate",
    "solve",
    "solve_chain",
    "solve_fractions",
    "solve_stops",
    "wait_for",
    "wilson",
]

_EXPORTS = {
    "_advice": ["Option", "chance", "choose", "hint", "rolls_left"],
    "_chain": ["ChainResult", "solve_chain"],
    "_dice": ["roll_many"],
    "_distributions": ["Wait", "face_chances", "paws_in", "reach_chance", "wait_for"],
    "_exact": ["solve", "solve_stops"],
    "_fractions": ["solve_fractions"],
    "_intervals": ["Chance", "wilson"],
    "_limits": ["TooLarge", "is_instant"],
    "_names": ["STRATEGIES", "Strategy"],
    "_simulation": ["Outcomes", "Race", "Simulation", "outcomes", "race", "simulate"],
    "_stored": ["known_best"],
}


def __getattr__(name: str) -> object:
    for module, names in _EXPORTS.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
