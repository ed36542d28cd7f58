import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Design a game")

with app.setup:
    from fractions import Fraction

    from buzzlite.view import (
        Board,
        Lesson,
        Page,
        Prediction,
        Question,
        Quiz,
        Runner,
        Screen,
        columns,
        count,
        decimal,
        fraction,
        key_idea,
        needs_paw,
        percent,
        plain,
        stack,
    )
    from buzzlite.view.lessons import design_a_game as design
    from buzzlite.view.lessons.design_a_game import Printout, Sharing, Workshop, stated


@app.cell
def _():
    page = Page("design-a-game")
    page
    return (page,)


@app.cell
def _(page):
    game = page.game
    lesson = Lesson(
        page,
        [
            Screen("hurts", "Which change hurts most?", "predict", needs=design.changes),
            Screen("trial", "Play the changed game", "try", needs=design.changes),
            Screen("many", "Test every change", "simulate", needs=design.changes),
            Screen("size", "Big changes and small ones", "explain", needs=design.changes),
            Screen("four", "Do more players help?", "predict", needs=design.needs_four),
            Screen("paths", "Each team needs its own bear", "explain", needs=design.needs_four),
            Screen("fair", "Make it fair", "try"),
            Screen("board", "Change the board", "try"),
            Screen("both", "Equally hard for two and for four", "try"),
            Screen("play", "Play your game", "try"),
            Screen("share", "Save it and share it", "try"),
            Screen("print", "Print it", "try"),
            Screen("check", "Check what you know", "check"),
            Screen("exam", "Design by calculation", "check", "exam", needs=needs_paw),
            Screen("sprint", "A fair game on paper", "check", "stretch", needs=needs_paw),
        ],
    )
    lesson
    return game, lesson


@app.cell
def _(game, lesson):
    lesson.show("hurts")
    columns(
        stack(
            """
            Today you are a game designer. Your job is to make Buzz! **fair**: the team and the bear should
            each win about half the time.
            """,
            Prediction(
                lesson,
                "hurts",
                "**Which one change cuts the team's chance the most?**",
                options=[change.label for change in design.changes(game)],
            ),
        ),
        design.board_picture(design.unchanged(game)),
    )
    return


@app.cell
def _(game, lesson, page):
    lesson.show("trial")
    _changes = design.changes(game)
    _mine = next((change for change in _changes if change.label == lesson.guess("hurts").text), _changes[0])
    stack(
        f"One change has been made: **{_mine.label}**. Does the game feel harder? Could one game prove it?",
        Board(page, "trial", game=_mine.game, players=_mine.players, compact=True),
    )
    return


@app.cell
def _(lesson):
    lesson.show("many")
    tester = Runner(lesson, "many", batches=(10, 100, 1000), limit=5000, verb="Play", noun="game")
    return (tester,)


@app.cell
def _(game, tester):
    columns(
        stack(
            """
            One game tells you very little, so let the computer play each version. It uses the **planner**
            strategy: each basket takes the stop that should get it home in the fewest rolls.
            """,
            tester,
            "Start with 10 games. **When can you be sure** which bar is shortest?",
        ),
        design.trials_chart(game, tester.count, tester.seed),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("size")
    _worst = design.hardest(design.changes(game))
    columns(
        stack(
            lesson.guess("hurts").summary or None,
            f"With no change, the planner's chance to win is **{stated(design.unchanged(game).chance)}**.",
            f"The change that hurts most is: **{_worst.label}**. It leaves **{stated(_worst.chance)}**."
            if _worst
            else "The two changes that hurt most are too close to tell apart.",
            "A paw does double harm: the bear moves, and the team does not. So the number of paws on the die is a big change.",
            key_idea(
                "Change **one thing at a time**, and measure. Use a big change to get near your target, "
                "and a small one to land on it."
            ),
        ),
        design.changes_chart(game, lesson.guess("hurts").text),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("four")
    _teams = design.teams(game)
    columns(
        stack(
            f"Go back to **{plain(game.name)}**. Suppose that the bear needs **{count(_teams.path, 'paw')}**, "
            "however many people play.",
            Prediction(
                lesson,
                "four",
                "**Compared with two players, the chance that four players win is…**",
                options=["Higher", "About the same", "Lower"],
            ),
        ),
        design.board_picture(_teams.of(4)),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("paths")
    _teams = design.teams(game)
    columns(
        stack(
            f"""
            {lesson.guess("four").summary} For four players, the chance is **{_teams.four_is}**. With
            {count(_teams.path, "paw")} and the planner strategy:

            - Two players: **{stated(_teams.of(2).chance)}**
            - Four players: **{stated(_teams.of(4).chance)}**

            Nobody wins until **every** basket is home. More baskets usually need more rolls, and each roll
            could be a paw.
            """,
            key_idea(
                "The bear's path changes the chance in **jumps**. If it jumps over your target, "
                "change the die or the board as well."
            ),
        ),
        design.paths_chart(game),
    )
    return


@app.cell
def _(lesson):
    lesson.show("fair")
    Workshop(lesson, "fair", "Start with the bear, then try the die.", bench="rules", fair_for=[2])
    return


@app.cell
def _(lesson):
    lesson.show("board")
    Workshop(lesson, "board", "Cut a line or add a flower, then win it back.", bench="board", fair_for=[2])
    return


@app.cell
def _(lesson):
    lesson.show("both")
    Workshop(lesson, "both", "Both share one die and one board.", bench="rules", fair_for=[2, 4])
    return


@app.cell
def _(lesson, page):
    lesson.show("play")
    _mine = design.designed_game(page)
    stack(
        f"This is your game, **{plain(_mine.name)}**. Is it fun as well as fair?",
        Board(page, "mine", game=_mine, compact=True),
    )
    return


@app.cell
def _(lesson):
    lesson.show("share")
    Sharing(lesson, "share")
    return


@app.cell
def _(lesson, page):
    lesson.show("print")
    Printout(lesson, "print", design.designed_game(page))
    return


@app.cell
def _(game, lesson):
    lesson.show("check")
    _faces, _paws = len(game.die), game.die.count("paw")
    Quiz(
        lesson,
        "check",
        Question(
            f"A die has {count(_faces, 'face')}, with a paw on {_paws} of them. You **add** one more face, "
            "with a paw on it. What is the chance of a paw now?",
            design.paw_chance(game, extra_paws=1),
            mistakes=[
                (Fraction(_paws + 1, _faces), "The new face adds to the number of faces too."),
                (design.paw_chance(game), "That was the chance before the new face."),
            ],
            hint="Count the paws again, and count all the faces again.",
            working=f"There is a paw on {_paws + 1} of {_faces + 1} faces: "
            f"{fraction(design.paw_chance(game, extra_paws=1))}.",
        ),
        Question(
            "A game is exactly fair. The bear has just won three times running. "
            "What is the chance that the team wins the next game?",
            Fraction(1, 2),
            mistakes=[
                (1, "Fair does not mean taking turns. The team is not owed a win."),
                (Fraction(1, 16), "That is the chance of all four results. Three have already happened."),
            ],
            hint="Did those three games change the die or the board?",
            working="Games are independent, so the chance is still 1/2.",
        ),
        Question(
            "Which is the best evidence that a game is fair?",
            "4,950 wins in 10,000 games",
            options=["5 wins in 10 games", "4,950 wins in 10,000 games", "It can only be won or lost"],
            mistakes=[
                ("5 wins in 10 games", "An easy game or a hard one can give 5 wins in 10 by luck."),
                ("It can only be won or lost", "Two outcomes need not be equally likely."),
            ],
            hint="How long were the thin lines after 10 games?",
            working="That is 49.5% ± 1 point. Ten games leave a margin of more than 25 points each way.",
        ),
        Question(
            "A simulation gives **51.6% ± 1 point**. Is the true chance between 48% and 52%?",
            "We cannot tell yet",
            options=["Yes", "No", "We cannot tell yet"],
            mistakes=[
                ("Yes", "The estimate is inside. Now add the margin to it."),
                ("No", "It might be. Take the margin away from the estimate."),
            ],
            hint="Work out both ends of the margin.",
            working="It is probably between 50.6% and 52.6%, so it may be inside or outside. Play more games.",
        ),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("exam")
    _paw = design.paw_chance(game)
    _rolls = 5 * len(game.die)
    Quiz(
        lesson,
        "exam",
        Question(
            "A spinner has 20 equal sections. The chance that it does **not** show a paw must be 0.85. "
            "How many sections need a paw?",
            3,
            chance=False,
            mistakes=[(17, "Those are the sections with no paw."), (15, "That is the percentage of paws.")],
            hint="First find the chance of a paw.",
            working="1 − 0.85 = 0.15, and 0.15 × 20 = 3.",
        ),
        Question(
            f"The chance of a paw is {fraction(_paw)}. A team needs about {_rolls} rolls to get home. "
            f"How many paws do you expect in {_rolls} rolls?",
            _paw * _rolls,
            chance=False,
            mistakes=[((1 - _paw) * _rolls, "Those are the rolls with no paw.")],
            hint="Expected number = chance × number of rolls.",
            working=f"{fraction(_paw)} × {_rolls} = {decimal(_paw * _rolls)}. "
            "A bear path of about that length is a good first try.",
        ),
        Question(
            "Three tables test one game. They win 7 of 10, 18 of 40 and 71 of 150 games. "
            "What is the best estimate of the chance to win?",
            Fraction(7 + 18 + 71, 10 + 40 + 150),
            mistakes=[
                (
                    (Fraction(7, 10) + Fraction(18, 40) + Fraction(71, 150)) / 3,
                    "That is the mean of three shares. It counts 10 games for as much as 150.",
                ),
                (Fraction(71, 150), "That is the best single table. Using all the games is better still."),
            ],
            hint="Add up the wins. Add up the games.",
            working="(7 + 18 + 71) ÷ (10 + 40 + 150) = 96 ÷ 200 = 48%.",
        ),
        Question(
            "A team's chance to win is 0.7 in each game. It plays twice. "
            "What is the chance that it wins **exactly one** game?",
            2 * Fraction(7, 10) * Fraction(3, 10),
            mistakes=[
                (Fraction(21, 100), "That is win then lose. It could also lose, then win."),
                (Fraction(91, 100), "That includes winning both."),
            ],
            hint="Draw a tree. Which two paths have exactly one win?",
            working="0.7 × 0.3 + 0.3 × 0.7 = 0.42.",
        ),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("sprint")
    _safe, _best = 1 - design.paw_chance(game), design.fairest_sprint(game)
    stack(
        f"""
        **Sprint** is a game so small that it needs no computer. The team rolls the die a fixed number of
        times, and **one paw** loses the game. The chance of a paw is {fraction(1 - _safe)}.
        """,
        Quiz(
            lesson,
            "sprint",
            Question(
                "What is the chance to win a Sprint of **2 rolls**?",
                _safe**2,
                mistakes=[
                    (2 * _safe - 1, "Taking away the chance of a paw twice counts two paws twice."),
                    (1 - _safe**2, "That is the chance that the bear wins."),
                ],
                hint="The first roll must be safe, and then the second.",
                working=f"{fraction(_safe)} × {fraction(_safe)} = {fraction(_safe**2)}.",
            ),
            Question(
                "How many rolls bring the chance to win **nearest to 50%**?",
                _best,
                chance=False,
                mistakes=[
                    (1 / (2 - 2 * _safe), "The chances of a paw do not add up. Multiply the safe ones.")
                ],
                hint=f"Keep multiplying by {fraction(_safe)}.",
                working=f"With {count(_best, 'roll')}, the chance is {percent(_safe**_best, 1)}. "
                f"One more roll gives {percent(_safe ** (_best + 1), 1)}.",
            ),
            Question(
                "Near 50%, the margin from *n* games is about 1 ÷ √*n*. For 10,000 games that is 0.01, or "
                "1 point. How many games give **half** that margin?",
                4 * 10_000,
                chance=False,
                mistakes=[
                    (20_000, "Twice the games divide the margin by only √2."),
                    (5000, "Fewer games widen it."),
                ],
                hint="√*n* must double.",
                working="1 ÷ √40,000 = 1 ÷ 200 = 0.005. Half the margin costs four times the games.",
            ),
        ),
    )
    return


@app.cell
def _(lesson):
    lesson.bar
    return


if __name__ == "__main__":
    app.run()
