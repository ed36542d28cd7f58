"""The picture that opens each lesson."""

from markupsafe import Markup

from buzzlite.view.art._creatures import bear, hive
from buzzlite.view.art._svg import GRASS, box, put, svg


def picture(name: str, *, label: str | None = None) -> Markup:
    """A lesson's opening picture, 480 by 300."""
    drawing = box((0, 0), (480, 300), 24, GRASS) + put(bear(), 140, 160, 1.8) + put(hive(), 340, 160, 1.6)
    return svg(drawing, "0 0 480 300", "The bear and the hive" if label is None else label)
