"""What a notebook shows."""

from typing import TYPE_CHECKING

from buzzlite._lazy import lazy_exports

if TYPE_CHECKING:
    from buzzlite.view._charts import compare_chart as compare_chart
    from buzzlite.view._charts import figure as figure
    from buzzlite.view._layout import columns as columns
    from buzzlite.view._layout import key_idea as key_idea
    from buzzlite.view._layout import plain as plain
    from buzzlite.view._layout import stack as stack
    from buzzlite.view._needs import NotForThisGame as NotForThisGame
    from buzzlite.view._needs import needs_paw as needs_paw
    from buzzlite.view._numbers import count as count
    from buzzlite.view._numbers import decimal as decimal
    from buzzlite.view._numbers import fraction as fraction
    from buzzlite.view._numbers import percent as percent
    from buzzlite.view._page import Page as Page
    from buzzlite.view._printables import printable_html as printable_html
    from buzzlite.view.board._board import Board as Board
    from buzzlite.view.board._display import BoardButton as BoardButton
    from buzzlite.view.board._view import BoardView as BoardView
    from buzzlite.view.parts._controls import Choice as Choice
    from buzzlite.view.parts._controls import Slider as Slider
    from buzzlite.view.parts._controls import Tally as Tally
    from buzzlite.view.parts._lesson import Lesson as Lesson
    from buzzlite.view.parts._prediction import Prediction as Prediction
    from buzzlite.view.parts._question import Question as Question
    from buzzlite.view.parts._quiz import Quiz as Quiz
    from buzzlite.view.parts._roller import Roller as Roller
    from buzzlite.view.parts._roller import Runner as Runner
    from buzzlite.view.parts._screens import Screen as Screen
    from buzzlite.view.parts._tree import Branch as Branch
    from buzzlite.view.parts._tree import Tree as Tree
    from buzzlite.view.parts._tree_drawing import tree_svg as tree_svg
    from buzzlite.view.parts._tree_to_fill import TreeToFill as TreeToFill

_MODULES = {
    "Board": "board._board",
    "BoardButton": "board._display",
    "BoardView": "board._view",
    "Branch": "parts._tree",
    "Choice": "parts._controls",
    "Lesson": "parts._lesson",
    "NotForThisGame": "_needs",
    "Page": "_page",
    "Prediction": "parts._prediction",
    "Question": "parts._question",
    "Quiz": "parts._quiz",
    "Roller": "parts._roller",
    "Runner": "parts._roller",
    "Screen": "parts._screens",
    "Slider": "parts._controls",
    "Tally": "parts._controls",
    "Tree": "parts._tree",
    "TreeToFill": "parts._tree_to_fill",
    "columns": "_layout",
    "compare_chart": "_charts",
    "count": "_numbers",
    "decimal": "_numbers",
    "figure": "_charts",
    "fraction": "_numbers",
    "key_idea": "_layout",
    "needs_paw": "_needs",
    "percent": "_numbers",
    "plain": "_layout",
    "printable_html": "_printables",
    "stack": "_layout",
    "tree_svg": "parts._tree_drawing",
}
__all__ = [*_MODULES, "art"]
__getattr__ = lazy_exports(__name__, _MODULES)
