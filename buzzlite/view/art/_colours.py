"""What belongs to one colour: its emblem, flower, drops and basket, each drawn round the origin.

The four colours differ in lightness and in shape, so they stay apart without hue.
"""

from functools import cache
from typing import NamedTuple

from buzzlite.view.art._svg import HONEY, INK, WHITE, disc, faded, line, oval, polar, polygon, put, shape


class Paint(NamedTuple):
    main: str
    dark: str
    light: str
    shape: str


PAINTS = {
    "red": Paint("#e5402f", "#8e1c12", "#ffd9d2", "heart"),
    "blue": Paint("#3fa2ee", "#124f8a", "#d5ecff", "circle"),
    "yellow": Paint("#ffd426", "#7d5800", "#fff5c2", "star"),
    "purple": Paint("#7436ad", "#3b1463", "#e9d8fa", "diamond"),
}


def _star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if n % 2 else outer, n * 180 / points) for n in range(2 * points))


_OUTLINES = {
    "heart": "M0 10C-16-1-10-13-3-9Q-1-8 0-5.5Q1-8 3-9C10-13 16-1 0 10Z",
    "circle": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z",
    "star": _star(5, 11.5, 5.4),
    "diamond": "M0-11.5L9 0 0 11.5-9 0Z",
}
_DROP = "M0-22C5-13 14-6 14 4A14 14 0 0 1-14 4C-14-6-5-13 0-22Z"
_BOWL = "M-31 0H31L26 25Q25 32 17 32H-17Q-25 32-26 25Z"
_HANDLE = "M-26 0C-29-50 29-50 26 0"


def emblem(colour: str, fill: str = "") -> str:
    paint = PAINTS[colour]
    return shape(_OUTLINES[paint.shape], fill or paint.main, 1.6, paint.dark)


@cache
def flower(colour: str) -> str:
    """A bloom whose petals are the colour's emblem."""
    paint = PAINTS[colour]
    if paint.shape == "star":
        petals = shape(_star(8, 35, 19), paint.main, 2.2, paint.dark)
    else:
        count, reach, scale = {"heart": (3, 16, 1.75), "circle": (7, 22, 1.2), "diamond": (4, 18.5, 1.55)}[
            paint.shape
        ]
        petal = shape(_OUTLINES[paint.shape], paint.main, round(2.2 / scale, 1), paint.dark)
        turns = [n * 360 / count for n in range(count)]
        petals = disc(0, 0, 15, paint.main) + "".join(put(petal, *polar(reach, t), scale, t) for t in turns)
    return petals + disc(0, 0, 8, paint.light, 2, paint.dark)


@cache
def drop(colour: str) -> str:
    """A drop of nectar that bears its owner's emblem."""
    return shape(_DROP, "#fffdf2", 2.4) + put(emblem(colour), 0, 4, 0.78)


def basket(colour: str, drops: int, room: int) -> str:
    """A basket with room for so many drops. Those not yet collected are drawn too, but hidden."""
    paint = PAINTS[colour]
    held = shape(_DROP, HONEY, 3.6) + line("M-7 2Q-7-3-3-8", 3.5, WHITE)
    heap = [
        put(held, x, y, 0.56, x * 0.6, f'data-held="{n}"' + (' visibility="hidden"' if n > drops else ""))
        for n, (x, y) in enumerate(_heap(room), 1)
    ]
    rim = "M-31 0H31"
    return "".join(
        [
            faded(oval(0, 34, 31, 7, INK), 0.25),
            line(_HANDLE, 16, WHITE) + shape(_BOWL, WHITE, 11, WHITE) + line(rim, 21, WHITE),
            line(_HANDLE, 9.5) + line(_HANDLE, 4.5, paint.main),
            *reversed(heap),
            shape(_BOWL, paint.main, 2.8),
            faded(line("M-28 13H28M-26 23H26M-20 4L-17 31M20 4L17 31M-7 4V31M7 4V31", 1.6, paint.dark), 0.5),
            line(rim, 13) + line(rim, 7.5, paint.main),
            faded(line("M-29-1H-12", 2.2, WHITE), 0.7),
            put(emblem(colour, WHITE), 0, 18.5, 1.05),
        ]
    )


def _heap(room: int) -> list[tuple[float, float]]:
    """Where each drop lies in a basket: a pile, filled from the front row."""
    rows = [room] if room <= 3 else [3, 2, 1] if room <= 6 else [5, 4, 3]
    gap = 16 if room <= 6 else 10.5
    places = [((n - (row - 1) / 2) * gap, -11.0 - 10 * up) for up, row in enumerate(rows) for n in range(row)]
    return places[:room]
