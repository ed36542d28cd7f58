"""A lesson to start from. Copy it to a numbered name, such as 10_my_lesson.py, and change the words."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="My lesson")

with app.setup:
    from fractions import Fraction

    from buzzlite.view import (
        Lesson,
        Page,
        Prediction,
        Question,
        Quiz,
        Roller,
        Screen,
        columns,
        compare_chart,
        fraction,
        stack,
    )


@app.cell
def _():
    # The name is the lesson's address: 10_my_lesson.py becomes "my-lesson".
    page = Page("my-lesson")
    page
    return (page,)


@app.cell
def _(page):
    game = page.game
    chance = Fraction(game.die.count(1), len(game.die))
    lesson = Lesson(
        page,
        [
            Screen("guess", "How likely is a 1?", "predict"),
            Screen("roll", "Roll and compare", "simulate"),
            Screen("check", "Check what you know", "check"),
        ],
    )
    lesson
    return chance, game, lesson


@app.cell
def _(lesson):
    lesson.show("guess")
    Prediction(lesson, "guess", "You roll once. **What is the chance of a 1?**")


@app.cell
def _(lesson):
    lesson.show("roll")
    roller = Roller(lesson, "roll", batches=(10, 100, 1000))
    return (roller,)


@app.cell
def _(chance, lesson, roller):
    # This cell names the roller, so it runs again after each roll.
    _share = roller.rolls.count(1) / roller.count if roller.count else None
    columns(
        stack("Roll a few times, then many. **How close do you get?**", roller),
        compare_chart("The chance of a 1", lesson.guess("guess"), simulated=_share, exact=chance),
    )


@app.cell
def _(chance, game, lesson):
    lesson.show("check")
    Quiz(
        lesson,
        "check",
        Question(
            "What is the chance that a roll is **not** a 1?",
            1 - chance,
            mistakes=[(chance, "That is the chance that it is a 1.")],
            hint=f"The die has {len(game.die)} faces. How many are not a 1?",
            working=f"1 − {fraction(chance)} = {fraction(1 - chance)}.",
        ),
    )


@app.cell
def _(lesson):
    lesson.bar


if __name__ == "__main__":
    app.run()
