"""The game's artwork: pure functions to SVG, the same for screen and paper.

>>> from buzzlite.game import Position, tiny_game
>>> describe_space(Position.start(tiny_game(), 1), "e")
'e, red flower with a drop'
"""

from buzzlite.view.art._board import EMPTY_FLOWER_OPACITY, board_svg
from buzzlite.view.art._colours import PAINTS
from buzzlite.view.art._dice import face_name
from buzzlite.view.art._layout import Layout, layout
from buzzlite.view.art._pictures import picture
from buzzlite.view.art._pieces import (
    basket_svg,
    bear_svg,
    bee_svg,
    die_svg,
    drop_svg,
    flower_svg,
    hive_svg,
    shape_svg,
)
from buzzlite.view.art._words import describe_board, describe_space

__all__ = [
    "EMPTY_FLOWER_OPACITY",
    "PAINTS",
    "Layout",
    "basket_svg",
    "bear_svg",
    "bee_svg",
    "board_svg",
    "describe_board",
    "describe_space",
    "die_svg",
    "drop_svg",
    "face_name",
    "flower_svg",
    "hive_svg",
    "layout",
    "picture",
    "shape_svg",
]
