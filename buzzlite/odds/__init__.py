"""Chances to win: simulated and exact.

NumPy is imported only with the first name that needs it. Intervals, `is_instant`, `solve_chain` and all that
gives fractions do without.
"""

from typing import TYPE_CHECKING

from buzzlite._lazy import lazy_exports

if TYPE_CHECKING:
    from buzzlite.odds._advice import Option as Option
    from buzzlite.odds._advice import chance as chance
    from buzzlite.odds._advice import choose as choose
    from buzzlite.odds._advice import hint as hint
    from buzzlite.odds._advice import rolls_left as rolls_left
    from buzzlite.odds._chain import ChainResult as ChainResult
    from buzzlite.odds._chain import solve_chain as solve_chain
    from buzzlite.odds._dice import roll_many as roll_many
    from buzzlite.odds._distributions import Wait as Wait
    from buzzlite.odds._distributions import face_chances as face_chances
    from buzzlite.odds._distributions import paws_in as paws_in
    from buzzlite.odds._distributions import reach_chance as reach_chance
    from buzzlite.odds._distributions import wait_for as wait_for
    from buzzlite.odds._exact import solve as solve
    from buzzlite.odds._exact import solve_stops as solve_stops
    from buzzlite.odds._fractions import solve_fractions as solve_fractions
    from buzzlite.odds._intervals import Chance as Chance
    from buzzlite.odds._intervals import wilson as wilson
    from buzzlite.odds._limits import TooLarge as TooLarge
    from buzzlite.odds._limits import is_instant as is_instant
    from buzzlite.odds._names import STRATEGIES as STRATEGIES
    from buzzlite.odds._names import Strategy as Strategy
    from buzzlite.odds._simulation import Outcomes as Outcomes
    from buzzlite.odds._simulation import Race as Race
    from buzzlite.odds._simulation import Simulation as Simulation
    from buzzlite.odds._simulation import outcomes as outcomes
    from buzzlite.odds._simulation import race as race
    from buzzlite.odds._simulation import simulate as simulate
    from buzzlite.odds._stored import known_best as known_best

_MODULES = {
    "ChainResult": "_chain",
    "Chance": "_intervals",
    "Option": "_advice",
    "Outcomes": "_simulation",
    "Race": "_simulation",
    "STRATEGIES": "_names",
    "Simulation": "_simulation",
    "Strategy": "_names",
    "TooLarge": "_limits",
    "Wait": "_distributions",
    "chance": "_advice",
    "choose": "_advice",
    "face_chances": "_distributions",
    "hint": "_advice",
    "is_instant": "_limits",
    "known_best": "_stored",
    "outcomes": "_simulation",
    "paws_in": "_distributions",
    "race": "_simulation",
    "reach_chance": "_distributions",
    "roll_many": "_dice",
    "rolls_left": "_advice",
    "simulate": "_simulation",
    "solve": "_exact",
    "solve_chain": "_chain",
    "solve_fractions": "_fractions",
    "solve_stops": "_exact",
    "wait_for": "_distributions",
    "wilson": "_intervals",
}

__all__ = [*_MODULES]
__getattr__ = lazy_exports(__name__, _MODULES)
