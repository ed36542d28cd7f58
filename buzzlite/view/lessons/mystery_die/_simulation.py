"""Many samples and many cases at once."""

from collections.abc import Sequence

import numpy as np

from buzzlite.game import Dice
from buzzlite.odds import roll_many
from buzzlite.view.lessons.mystery_die._evidence import Mystery, Suspect


def paw_counts(die: Suspect, rolls: int, samples: int, dice: Dice) -> list[int]:
    """How many of the samples had no paw, one paw, and so on."""
    is_paw = roll_many(die.faces, samples * rolls, dice).reshape(samples, rolls) < die.paws
    return [int(number) for number in np.bincount(is_paw.sum(axis=1), minlength=rolls + 1)]


def solved(mystery: Mystery, budgets: Sequence[int], cases: int, seed: int) -> dict[int, int]:
    """For each budget of rolls, in how many of the cases the likeliest die was the hidden one."""
    longest = max(budgets)
    hidden = roll_many(mystery.dice, cases, Dice(seed, 0))
    sides = roll_many(mystery.dice[0].faces, cases * longest, Dice(seed, 1)).reshape(cases, longest)
    paws = np.cumsum(sides < np.array([die.paws for die in mystery.dice])[hidden, None], axis=1)
    right = {}
    for rolls in budgets:
        named = np.array([mystery.dice.index(mystery.likeliest(k, rolls)[0]) for k in range(rolls + 1)])
        right[rolls] = int((named[paws[:, rolls - 1]] == hidden).sum())
    return right
