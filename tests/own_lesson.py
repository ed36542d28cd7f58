"""The smallest lesson that a teacher might write."""

_SOURCE = """import marimo

app = marimo.App()


@app.cell
def _():
    import sys

    import marimo as mo

    from buzzlite.view import Page

    page = Page("mine")
    page
    return mo, page, sys


@app.cell
def _(mo, page, sys):
    _game = page.game
    _first = page.store.get("first", WORDS)
    page.store.set("first", _first)
    mo.md(f"{WORDS} runs on {sys.platform}. First seen: {_first}.")
    return


if __name__ == "__main__":
    app.run()
"""


def write_lesson(folder, words):
    """Write the lesson `mine`, which shows `words`, where it runs, and the first words that it ever saved."""
    folder.mkdir(exist_ok=True)
    (folder / "10_mine.py").write_text(_SOURCE.replace("WORDS", repr(words)), encoding="utf-8")
