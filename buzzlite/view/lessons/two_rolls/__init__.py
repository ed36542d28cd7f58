"""Lesson 4, "Will I reach that flower in two rolls?": its numbers and its pictures."""

from buzzlite.view.lessons.two_rolls._diagrams import table_svg, venn_svg
from buzzlite.view.lessons.two_rolls._goes import TwoDrops, TwoRolls
from buzzlite.view.lessons.two_rolls._pairs import journey, needs_all_play, needs_small_table, paw_on
from buzzlite.view.lessons.two_rolls._pictures import (
    GOES_BY_HAND,
    basket_picture,
    die_picture,
    drops_chart,
    first_roll_picture,
    many_rolls_chart,
    paws_chart,
    piles_picture,
    share,
    table_picture,
    totals_chart,
    two_dice_picture,
    venn_picture,
    walk_picture,
)
from buzzlite.view.lessons.two_rolls._table import TableToFill
from buzzlite.view.lessons.two_rolls._trees import DROPS, added, drop_tree, paths_with, paw_tree, tree_picture

__all__ = [
    "DROPS",
    "GOES_BY_HAND",
    "TableToFill",
    "TwoDrops",
    "TwoRolls",
    "added",
    "basket_picture",
    "die_picture",
    "drop_tree",
    "drops_chart",
    "first_roll_picture",
    "journey",
    "many_rolls_chart",
    "needs_all_play",
    "needs_small_table",
    "paths_with",
    "paw_on",
    "paw_tree",
    "paws_chart",
    "piles_picture",
    "share",
    "table_picture",
    "table_svg",
    "totals_chart",
    "tree_picture",
    "two_dice_picture",
    "venn_picture",
    "venn_svg",
    "walk_picture",
]
