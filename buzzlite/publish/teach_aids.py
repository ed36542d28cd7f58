"""What a guide can put on a worksheet. Sizes are in centimetres; site/styles/teach.css draws them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from buzzlite import view
from buzzlite.game import Face, Game, Position
from buzzlite.view import art


def aids(game: Game) -> dict[str, object]:
    """The names that every guide can use, beside `game` and `lesson`."""
    simple = (lines, blank, box, squares, scale, table, die, figure, page_break, needs_paw, view.tree_svg)
    named = {aid.__name__: aid for aid in simple}
    return named | {"board": partial(board, game), "art": art, "Position": Position}


def lines(count: int = 1) -> Markup:
    """Ruled lines to write on."""
    return Markup('<span class="aid-lines">{}</span>').format(Markup("<span></span>") * count)


def blank(width: float = 2.5) -> Markup:
    """A gap to fill, within a sentence."""
    return Markup('<span class="aid-blank" style="width:{}cm"></span>').format(width)


def box(height: float = 4, label: str = "") -> Markup:
    """A box for working or a drawing."""
    return Markup('<span class="aid-box" style="height:{}cm">{}</span>').format(height, label)


def squares(columns: int = 20, rows: int = 8, size: float = 0.6) -> Markup:
    """Squared paper."""
    rules = [f"M{x} 0V{rows}" for x in range(columns + 1)] + [f"M0 {y}H{columns}" for y in range(rows + 1)]
    grid = Markup(
        '<svg viewBox="-0.05 -0.05 {} {}" role="img" aria-label="Squared paper">'
        '<path d="{}" stroke="#999" stroke-width="0.04"/></svg>'
    )
    return figure(grid.format(columns + 0.1, rows + 0.1, "".join(rules)), columns * size)


def scale(parts: int = 2) -> Markup:
    """The line from 0 to 1, cut into equal parts, with room above it for arrows."""
    ticks = "".join(f"M{10 + 400 * n / parts:.1f} 28v12" for n in range(parts + 1))
    line = Markup(
        '<svg viewBox="0 0 420 58" role="img" aria-label="A scale from 0 to 1 in {} equal parts" '
        'fill="currentColor" font-size="13" text-anchor="middle">'
        '<path d="M10 34H410{}" stroke="currentColor"/>'
        '<text x="10" y="55">0</text><text x="410" y="55">1</text></svg>'
    )
    return figure(line.format(parts, ticks), 15)


def table(headings: Sequence[object], rows: Iterable[object] | int) -> Markup:
    """A table to fill. A row is a list of cells or just its first; a number gives so many empty rows."""
    head = Markup().join(Markup("<th>{}</th>" if h != "" else "<td></td>").format(h) for h in headings)
    body = []
    for row in [[]] * rows if isinstance(rows, int) else rows:
        cells = list(row) if isinstance(row, list | tuple) else [row]
        if len(cells) > len(headings):
            raise ValueError(f"A table with {len(headings)} headings has a row of {len(cells)} cells.")
        cells += [None] * (len(headings) - len(cells))
        filled = (Markup("<td>{}</td>").format("" if cell is None else cell) for cell in cells)
        body.append(Markup("<tr>{}</tr>").format(Markup().join(filled)))
    frame = Markup('<table class="aid-table"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>')
    return frame.format(head, Markup().join(body))


def die(*faces: Face | None) -> Markup:
    """Faces of the die, a little higher than the text."""
    return Markup(" ").join(art.die_svg(face, size="1.9em") for face in faces)


def figure(picture: Markup, width: float = 8) -> Markup:
    """Any SVG on a line of its own."""
    return Markup('<span class="aid-figure" style="width:{}cm">{}</span>').format(width, picture)


def board(game: Game, shown: Position | Game | None = None, width: float = 10, **options: Any) -> Markup:
    """A position, or a game set up for the fewest players. `options` are those of `art.board_svg`."""
    shown = shown or game
    position = shown if isinstance(shown, Position) else Position.start(shown, min(shown.bear))
    return figure(art.board_svg(position, paper=True, **options), width)


def page_break() -> Markup:
    return Markup('<div class="aid-break"></div>')


def needs_paw(game: Game) -> str:
    """Prints nothing, but makes the guide say why if the game has no use for questions about the bear."""
    view.needs_paw(game)
    return ""
