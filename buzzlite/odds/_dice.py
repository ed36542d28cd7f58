"""The sums of `game.Dice`, on arrays."""

from collections.abc import Sequence

import numpy as np

from buzzlite.game import Dice
from buzzlite.game._dice import GOLDEN, MASK, MULTIPLIERS, SHIFTS, mix, word
from buzzlite.odds._tables import Array

_GOLDEN = np.uint64(GOLDEN)
_MULTIPLIERS = [np.uint64(multiplier) for multiplier in MULTIPLIERS]
_SHIFTS = [np.uint64(shift) for shift in SHIFTS]
_HALF = np.uint64(32)


def mixed(values: Array) -> Array:
    result: Array = values >> _SHIFTS[0]
    result ^= values
    for multiplier, shift in zip(_MULTIPLIERS, _SHIFTS[1:], strict=True):
        result *= multiplier
        result ^= result >> shift
    return result


def advanced(states: Array, steps: Array) -> Array:
    """Generators moved on by so many words each."""
    result: Array = steps.astype(np.uint64)
    result *= _GOLDEN
    result += states
    return result


def words(state: int, first: int, offsets: Array) -> Array:
    """`word(state, first + offset)` for each offset."""
    return mixed(advanced(np.array(state + (first + 1) * GOLDEN & MASK, np.uint64), offsets))


def stream_keys(seed: int, first: int, offsets: Array) -> Array:
    return words(mix(int(seed)), int(first), offsets)


def choice_words(roll_words: Array, seat: int) -> Array:
    return mixed(roll_words + np.uint64((seat + 1) * GOLDEN & MASK))


def one_of(options: int | Array, random_words: Array) -> Array:
    picked: Array = random_words >> _HALF
    picked *= np.asarray(options, np.uint64)
    picked >>= _HALF
    return picked


def roll_many(die: Sequence[object], rolls: int, dice: Dice, *, first_roll: int = 0) -> Array:
    """Which side of `die` comes up at each of so many rolls, as an array of indexes into it.

    >>> die = [1, 2, 3, 4, "all3", "paw"]
    >>> [die[side] for side in roll_many(die, 5, Dice(seed=1))]
    [3, 'paw', 3, 3, 1]
    """
    if rolls < 0 or not len(die):
        raise ValueError(f"A die with {len(die)} faces cannot be rolled {rolls} times.")
    key = word(mix(int(dice.seed)), int(dice.stream))
    return one_of(len(die), words(key, int(first_roll), np.arange(rolls))).astype(np.intp)
