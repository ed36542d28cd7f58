"""The short real game that ends the tutorial."""

from buzzlite.classroom._saves import SavedGame
from buzzlite.game import Match
from buzzlite.view._page import Page
from buzzlite.view.board._shelf import Shelf
from buzzlite.view.board._table import Table
from buzzlite.view.board._tips import Tips
from buzzlite.view.lessons.learn._boards import little_game


class LastGame:
    """Real dice and the usual tips. A reload resumes it."""

    def __init__(self, page: Page) -> None:
        self._start, self._tips = little_game(page.game), Tips()
        seed = page.seed("little-game")
        self._shelf = Shelf(page.store, f"game:{seed}")
        self._table = Table(self._shelf.found or SavedGame(Match(self._start), seed=seed))

    @property
    def match(self) -> Match:
        return self._table.match

    @property
    def tip(self) -> str:
        return ("" if self.match.steps else self._shelf.problem) or self._tips.after(self.match)

    def roll(self) -> None:
        self._table.roll()
        self._shelf.keep(self._table.saved)

    def tap(self, space: str) -> None:
        if not self.match.position.outcome:
            self._table.move(space)
            self._shelf.keep(self._table.saved)

    def restart(self) -> None:
        self._table = Table(SavedGame(Match(self._start), seed=self._table.saved.seed + 1))
        self._shelf.keep(self._table.saved)
