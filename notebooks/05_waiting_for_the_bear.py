import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Waiting for the bear")

with app.setup:
    from collections import Counter
    from fractions import Fraction

    from buzzlite.view import (
        Lesson,
        Page,
        Prediction,
        Question,
        Quiz,
        Roller,
        Runner,
        Screen,
        Slider,
        Tally,
        columns,
        compare_chart,
        count,
        decimal,
        fraction,
        key_idea,
        needs_paw,
        percent,
        stack,
    )
    from buzzlite.view.lessons import waiting_for_the_bear as waiting
    from buzzlite.view.lessons.waiting_for_the_bear import bear_path, comes_to, wait_of, wait_spread


@app.cell
def _():
    page = Page("waiting-for-the-bear")
    page
    return (page,)


@app.cell
def _(page):
    game = page.game
    paw = Fraction(game.die.count("paw"), len(game.die))
    rolls = 2 * len(game.die)
    paw_count = waiting.paws_spread(game, rolls)
    lesson = Lesson(
        page,
        [
            Screen("count", f"Paws in {rolls} rolls", "predict", needs=needs_paw),
            Screen("rows", "Count your paws", "try", needs=needs_paw),
            Screen("counts", "Ten thousand goes", "simulate", needs=needs_paw),
            Screen("expected", "What “expected” means", "explain", needs=needs_paw),
            Screen("first", "The wait for one paw", "predict", needs=needs_paw),
            Screen("wait", "Wait for it", "try", needs=needs_paw),
            Screen("room", "The room's waits", "try", needs=needs_paw),
            Screen("waits", "Ten thousand waits", "simulate", needs=needs_paw),
            Screen("stairs", "The most likely wait", "explain", needs=needs_paw),
            Screen("balance", "So what is the mean?", "explain", needs=needs_paw),
            Screen("last", "The wait for the last paw", "predict", needs=bear_path),
            Screen("walk", "Walk the bear", "try", needs=bear_path),
            Screen("bears", "Ten thousand bears", "simulate", needs=bear_path),
            Screen("peak", "Mean beside most likely", "explain", needs=bear_path),
            Screen("check", "Check what you know", "check", needs=bear_path),
            Screen("within", "How long have we got?", "check", "exam", needs=bear_path),
            Screen("more", "More and more rolls", "check", "exam", needs=needs_paw),
            Screen("exam", "Work out the waits", "check", "exam", needs=needs_paw),
            Screen("games", "Why not time real games?", "simulate", "stretch", needs=bear_path),
            Screen("tie", "Find the peak by algebra", "check", "stretch", needs=needs_paw),
        ],
    )
    lesson
    return game, lesson, paw, paw_count, rolls


@app.cell
def _(game, lesson, paw, paw_count, rolls):
    lesson.show("count")
    columns(
        stack(
            f"Each roll has a {fraction(paw)} chance of a paw. So {rolls} rolls bring "
            f"**{count(paw_count.mean, 'paw')} on average**.",
            Prediction(
                lesson,
                "count",
                f"You roll {rolls} times. **What is the chance of exactly {count(paw_count.mean, 'paw')}?**",
            ),
        ),
        waiting.hidden_rolls_picture(game, rolls),
    )
    return


@app.cell
def _(lesson):
    lesson.show("rows")
    my_goes = Runner(lesson, "rows", batches=(1,), limit=30, verb="Try", noun="go", plural="goes")
    return (my_goes,)


@app.cell
def _(game, my_goes, paw_count, rolls):
    columns(
        stack(
            f"""
            One **go** is {rolls} rolls. Have a few goes.

            How often do you get exactly {count(paw_count.mean, "paw")}? Who in the room gets the most?
            """,
            my_goes,
        ),
        waiting.paw_rows_picture(game, rolls, my_goes.seed, my_goes.count),
    )
    return


@app.cell
def _(lesson):
    lesson.show("counts", "expected")
    count_goes = waiting.goes(lesson, "counts")
    return (count_goes,)


@app.cell
def _(count_goes, game, rolls):
    paws_seen = waiting.paws_seen(game, rolls, count_goes.seed, count_goes.count)
    return (paws_seen,)


@app.cell
def _(count_goes, lesson, paw_count, paws_seen, rolls):
    lesson.show("counts")
    columns(
        stack(
            "Each go lands on the bar for its number of paws.",
            count_goes,
            f"Compare the bar at {decimal(paw_count.mean)} with all the other bars put together.",
        ),
        waiting.growing_chart(paw_count, paws_seen, f"How many paws in {rolls} rolls?"),
    )
    return


@app.cell
def _(lesson, paw_count, paws_seen, rolls):
    lesson.show("expected")
    _paws = count(paw_count.mean, "paw")
    columns(
        stack(
            f"The average, or **mean**, is {_paws}. It is also called the **expected number**. "
            f"Yet **{percent(1 - paw_count.at_mean, about=True)}** "
            "of goes give some other number.",
            compare_chart(
                f"The chance of exactly {_paws}",
                lesson.guess("count"),
                simulated=Fraction(paws_seen[paw_count.mean], paws_seen.total()) if paws_seen else None,
                exact=paw_count.at_mean,
            ),
            key_idea("“Expected” is a **long-run average**, not a promise."),
        ),
        waiting.exact_chart(paw_count, paws_seen, f"How many paws in {rolls} rolls?"),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("first", "waits", "stairs", "balance")
    first = wait_spread(game)
    return (first,)


@app.cell
def _(first, game, lesson):
    lesson.show("first")
    columns(
        stack(
            f"""
            Now roll **until** you get a paw. The number of rolls is your **wait**.

            The mean wait is **{count(first.mean, "roll")}**.
            """,
            Prediction(lesson, "first", "**Which single wait is the most likely?**", between=first.guesses),
        ),
        waiting.example_waits_picture(game),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("wait")
    my_die = Roller(lesson, "wait", limit=25 * len(game.die))
    return (my_die,)


@app.cell
def _(my_die):
    columns(
        stack(
            """
            Roll until a paw comes. Remember that **first wait**, for the next step.

            Then make a few more. Are they all about the same length?
            """,
            my_die,
        ),
        waiting.wait_rows_picture(my_die.rolls),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("room")
    room = Tally(lesson, "room", "How long was your first wait?", waiting.wait_bands(game))
    return (room,)


@app.cell
def _(room):
    columns(stack("**Hands up** for your first wait.", room), waiting.room_chart(room.counts))
    return


@app.cell
def _(lesson):
    lesson.show("waits", "stairs")
    wait_goes = waiting.goes(lesson, "waits")
    return (wait_goes,)


@app.cell
def _(game, wait_goes):
    waits_seen = waiting.waits_seen(game, 1, wait_goes.seed, wait_goes.count)
    return (waits_seen,)


@app.cell
def _(first, lesson, wait_goes, waits_seen):
    lesson.show("waits")
    columns(
        stack(
            "Now each go is one whole wait. **Which bar grows tallest?**",
            wait_goes,
            "Look at the mean, under the chart. Is the tallest bar there?",
        ),
        waiting.growing_chart(first, waits_seen, "How long until a paw?"),
    )
    return


@app.cell
def _(first, lesson, paw, waits_seen):
    lesson.show("stairs")
    _hit, _miss = fraction(paw), fraction(1 - paw)
    columns(
        stack(
            f"""
            {lesson.guess("first").summary} The most likely wait is **{first.likeliest}**.

            - A wait of 1 is a paw: {_hit}.
            - A wait of 2 is a miss, then a paw: {_miss} × {_hit}.
            - A wait of 3 is two misses, then a paw: {_miss} × {_miss} × {_hit}.
            """,
            key_idea(f"A longer wait needs one more miss. So each chance is **{_miss} of the one before**."),
        ),
        waiting.exact_chart(first, waits_seen, "How long until a paw?", lesson.guess("first"), mean=False),
    )
    return


@app.cell
def _(first, game, lesson):
    lesson.show("balance")
    _paws = 100 * game.die.count("paw")
    columns(
        stack(
            f"""
            In {100 * len(game.die):,} rolls you expect {_paws:,} paws, and so {_paws:,} waits. Share out the
            rolls: each wait gets **{count(first.mean, "roll")}**.

            But **{percent(first.below_mean, about=True)}** of waits are shorter than that. A few long waits pull the
            mean up.
            """,
            key_idea("The **mean** is where the bars balance. It need not be what usually happens."),
        ),
        waiting.balance_chart(first),
    )
    return


@app.cell
def _(game, lesson):
    lesson.show("last", "bears", "peak", "check", "within", "games")
    path = bear_path(game)
    last = wait_spread(game, path)
    return last, path


@app.cell
def _(game, last, lesson, path):
    lesson.show("last")
    columns(
        stack(
            f"""
            With {count(waiting.usual_players(game), "player")}, the bear needs **{count(path, "paw")}** to reach the
            hive. Every roll counts, whoever makes it.

            The mean wait is {path} × {fraction(wait_of(game).mean)} **{comes_to(last.mean)}**.
            """,
            Prediction(
                lesson, "last", "**On which roll is the bear most likely to arrive?**", between=last.guesses
            ),
        ),
        waiting.trail_picture(game),
    )
    return


@app.cell
def _(lesson):
    lesson.show("walk")
    bear_die = waiting.BearRoller(lesson, "walk")
    return (bear_die,)


@app.cell
def _(bear_die, game):
    columns(
        stack(
            """
            There are no baskets here, only the die. Roll until the bear is at the hive.

            Then clear it and go again. Who in the room has the quickest bear? The slowest?
            """,
            bear_die,
        ),
        waiting.trail_picture(game, bear_die.rolls),
    )
    return


@app.cell
def _(lesson):
    lesson.show("bears", "peak")
    bear_goes = waiting.goes(lesson, "bears")
    return (bear_goes,)


@app.cell
def _(bear_goes, game, path):
    bears_seen = waiting.waits_seen(game, path, bear_goes.seed, bear_goes.count)
    return (bears_seen,)


@app.cell
def _(bear_goes, bears_seen, last, lesson):
    lesson.show("bears")
    columns(
        stack(
            "Each go walks one bear all the way to the hive. **Where is the peak?**",
            bear_goes,
            "Clear it and try again. Which is steadier: the tallest bar, or the mean?",
        ),
        waiting.growing_chart(last, bears_seen, "When does the bear arrive?"),
    )
    return


@app.cell
def _(bears_seen, last, lesson):
    lesson.show("peak")
    _guess = lesson.guess("last")
    columns(
        stack(
            f"""
            {_guess.summary} {"That is right!" if _guess.number in last.modes else ""}

            Most likely: **{last.likeliest}**. {"They tie exactly, so either is right." if last.modes[1:] else ""}
            The long tail pulls the mean up to **{decimal(last.mean)}**.

            A most likely wait comes up in **{percent(last.at_mode, 1, about=True)}** of goes.
            {"So most likely does not mean likely!" if last.at_mode < 0.5 else ""}
            """,
            key_idea(
                "The most likely value is the **mode**. With a long tail, mode and mean can be far apart."
            ),
        ),
        waiting.exact_chart(last, bears_seen, "When does the bear arrive?", _guess),
    )
    return


@app.cell
def _(game, last, lesson, path, paw):
    lesson.show("check")
    _rolls, _longer = 15 * len(game.die), wait_of(game, path + 3)
    _meanings = [
        "Nearly every wait is that long",
        "It is the most likely wait",
        "The average of many waits is close to it",
    ]
    Quiz(
        lesson,
        "check",
        Question(
            f"The chance of a paw is {fraction(paw)}. What is the **expected number** of paws in {_rolls} rolls?",
            _rolls * paw,
            chance=False,
            mistakes=[
                (paw, "That is for one roll."),
                (_rolls * (1 - paw), "That is the expected number of rolls with no paw."),
                (_rolls / paw, "There cannot be more paws than rolls. Multiply by the chance."),
            ],
            hint="Expected number = chance × number of rolls.",
            working=f"{fraction(paw)} × {_rolls} = {decimal(_rolls * paw)}.",
        ),
        Question(
            f"Another bear needs **{_longer.paws} paws**. What is its **mean** wait, in rolls?",
            _longer.mean,
            chance=False,
            mistakes=[
                (1 / paw, "That is the mean wait for one paw."),
                (_longer.paws * paw, "The bear cannot get more paws than rolls. Each paw has its own wait."),
                (_longer.paws, "That is the shortest wait: a paw on every roll."),
                (last.mean, f"That is for {count(path, 'paw')}."),
            ],
            hint=f"Each paw takes {count(1 / paw, 'roll')} on average.",
            working=f"{_longer.paws} × {fraction(1 / paw)} {comes_to(_longer.mean)}.",
        ),
        Question(
            f"Our bear needs {count(path, 'paw')}. You win a prize if you name the **exact roll** on which it "
            "arrives. Which roll is your best bet?",
            last.modes[0],
            also=last.modes[1:],
            chance=False,
            mistakes=[
                (last.mean, "That is the mean. The best bet is the roll with the greatest chance."),
                (path, "That needs a paw on every single roll."),
                (1, "That is the best bet for one paw. This bear needs more."),
            ],
            hint="Go back a step, and find the peak of the dots.",
            working=f"The peak is at {last.likeliest}." + (" Either is right." if last.modes[1:] else ""),
        ),
        Question(
            f"Our bear's mean wait is {count(last.mean, 'roll')}. What does a **mean** always tell you?",
            _meanings[2],
            options=_meanings,
            mistakes=[
                (
                    _meanings[0],
                    f"Only {percent(last.at_mean, 1, about=True)} of waits are exactly that long.",
                ),
                (_meanings[1], "That is the mode. Think of the wait for one paw."),
            ],
            hint="Think of the see-saw.",
            working="Add up many waits and share them out equally: you get close to the mean.",
        ),
    )
    return


@app.cell
def _(last, lesson, path):
    lesson.show("within")
    so_far = Slider(lesson, "within", "Rolls so far", path, max(last.chances), (path + last.modes[0]) // 2)
    return (so_far,)


@app.cell
def _(game, last, lesson, path):
    lesson.show("within")
    _wait = wait_of(game, path)
    median_quiz = Quiz(
        lesson,
        "within",
        Question(
            "Find the **median** wait: the fewest rolls that give the bear a chance of at least 50%.",
            _wait.median,
            chance=False,
            mistakes=[
                (_wait.median - 1, "The chance is still below 50% there."),
                (last.mean, "That is the mean. Use the slider to find where the chance first gets to 50%."),
                *((mode, "That is a tallest bar. You need the bars added up.") for mode in last.modes),
                (_wait.median + 1, "One roll fewer is already enough."),
            ],
            hint="Move the slider one roll at a time, and read the chart's title.",
            working=f"Within {count(_wait.median - 1, 'roll')}: {percent(_wait.within(_wait.median - 1), 1)}. "
            f"Within {_wait.median}: {percent(_wait.within(_wait.median), 1)}.",
        ),
    )
    return (median_quiz,)


@app.cell
def _(last, median_quiz, so_far):
    columns(
        stack("**Add up** the bars to get the chance that the bear has arrived.", so_far, median_quiz),
        waiting.within_chart(last, so_far.value),
    )
    return


@app.cell
def _(game, lesson, rolls):
    lesson.show("more")
    _sides = len(game.die)
    more_rolls = Slider(lesson, "more", "Rolls in a go", _sides, 10 * _sides, rolls, step=_sides)
    return (more_rolls,)


@app.cell
def _(game, lesson, paw_count, rolls):
    lesson.show("more")
    _many = waiting.paws_spread(game, 5 * rolls)
    more_quiz = Quiz(
        lesson,
        "more",
        Question(
            "With more rolls, the chance of getting **exactly** the expected number of paws…",
            "Falls",
            options=["Rises", "Stays the same", "Falls"],
            mistakes=[
                (
                    "Rises",
                    "The *share* of paws gets steadier. But the *count* has more values to spread over.",
                ),
                ("Stays the same", "The chance on each roll does. Read the height of the tallest bar."),
            ],
            hint="Move the slider, and read the chance under the chart.",
            working=f"It is {percent(paw_count.at_mean, 1, about=True)} for {rolls} rolls, "
            f"and {percent(_many.at_mean, 1)} for {5 * rolls}.",
        ),
    )
    return (more_quiz,)


@app.cell
def _(game, more_quiz, more_rolls):
    columns(
        stack("Change the number of rolls, and watch the shape.", more_rolls, more_quiz),
        waiting.exact_chart(
            waiting.paws_spread(game, more_rolls.value),
            Counter(),
            f"How many paws in {more_rolls.value} rolls?",
        ),
    )
    return


@app.cell
def _(game, lesson, paw):
    lesson.show("exam")
    _wait, _miss, _rolls, _gap = wait_of(game), 1 - paw, 3, 4
    _prizes = {0: Fraction(6, 10), 1: Fraction(3, 10), 9: Fraction(1, 10)}
    _mean = sum(drops * chance for drops, chance in _prizes.items())
    stack(
        f"The chance of a paw on each roll is {fraction(paw)}. You may use a calculator.",
        Quiz(
            lesson,
            "exam",
            Question(
                f"Work out the chance that the **first** paw comes on roll {_rolls}.",
                _wait.exactly(_rolls),
                mistakes=[
                    (paw, "That is a paw on that roll. For it to be the first, the rolls before must miss."),
                    (paw**_rolls, "That is a paw on every roll."),
                    (_miss**_rolls * paw, "That has one miss too many."),
                    (_wait.within(_rolls), "That includes a first paw on an earlier roll."),
                ],
                hint="Miss, miss, paw. Multiply along the path.",
                working=f"{fraction(_miss)} × {fraction(_miss)} × {fraction(paw)} = {fraction(_wait.exactly(_rolls))}.",
            ),
            Question(
                f"Work out the chance that the wait for one paw is **more than** {_rolls} rolls.",
                1 - _wait.within(_rolls),
                mistakes=[
                    (_wait.within(_rolls), f"That is the chance of {_rolls} rolls or fewer."),
                    (1 - _rolls * paw, "Chances for separate rolls do not add. Multiply along the path."),
                    (
                        _wait.exactly(_rolls + 1),
                        f"That is exactly {_rolls + 1} rolls. Longer waits count too.",
                    ),
                ],
                hint=f"What must the first {_rolls} rolls all be?",
                working=f"All {_rolls} must miss: ({fraction(_miss)})<sup>{_rolls}</sup> = {fraction(_miss**_rolls)}.",
            ),
            Question(
                f"You have had {_gap} rolls with no paw. What is the mean number of **further** rolls until a paw?",
                _wait.mean,
                chance=False,
                mistakes=[
                    (_wait.mean - _gap, "The die has no memory, so those rolls bring the paw no nearer."),
                    (_wait.mean + _gap, "That includes the rolls that you have already made."),
                    (1, "That is the most likely wait, not the mean."),
                ],
                hint="Is the die any different from when you began?",
                working=f"The wait starts afresh, so the mean is still {count(_wait.mean, 'roll')}.",
            ),
            Question(
                "A spinner gives "
                + ", ".join(
                    f"{count(drops, 'drop')} with chance {decimal(p)}" for drops, p in _prizes.items()
                )
                + ". Work out the **expected number** of drops from one spin.",
                _mean,
                chance=False,
                mistakes=[
                    (max(_prizes, key=_prizes.get), "That is the most likely number. Find the mean."),
                    (sum(_prizes.values()), "Multiply each chance by its number of drops before you add."),
                    (Fraction(sum(_prizes), len(_prizes)), "The three results are not equally likely."),
                ],
                hint="Multiply each number by its chance, then add.",
                working=" + ".join(f"{drops} × {decimal(p)}" for drops, p in _prizes.items())
                + f" = {decimal(_mean)}.",
            ),
        ),
    )
    return


@app.cell
def _(lesson):
    lesson.show("games")
    games = Runner(
        lesson, "games", batches=(10, 100, 1000), limit=waiting.MOST_GAMES, verb="Play", noun="game"
    )
    return (games,)


@app.cell
def _(game, games, last):
    columns(
        stack(
            "When the players win, the game stops. We never see how long that bear would have taken. "
            "Play some games. **Which waits go missing?**",
            games,
            key_idea("A win can cut a long wait short. So measure waits with the **die alone**."),
        ),
        waiting.games_chart(last, waiting.games_seen(game, games.seed, games.count)),
    )
    return


@app.cell
def _(lesson):
    lesson.show("tie")
    needed = Slider(lesson, "tie", "Paws that the bear needs", 1, 8, 2)
    return (needed,)


@app.cell
def _(game, lesson, paw):
    lesson.show("tie")
    _wait = wait_of(game, 21)
    _even = (_wait.paws - 1) / paw
    tie_quiz = Quiz(
        lesson,
        "tie",
        Question(
            f"A bear needs {_wait.paws} paws. A wait of *n* + 1 rolls is "
            f"{fraction(1 - paw)} × *n* ÷ (*n* − {_wait.paws - 1}) times as likely as a wait of *n*. "
            "**For which *n* is that factor 1?**",
            _even,
            chance=False,
            mistakes=[
                (_wait.mean, "That is the mean. The chances are already falling there."),
                (_even + 1, "That is *n* + 1."),
                (_wait.paws - 1, "That would divide by zero."),
            ],
            hint=f"Solve {fraction(1 - paw)} × *n* = *n* − {_wait.paws - 1}.",
            working=f"{fraction(paw)} × *n* = {_wait.paws - 1}, so *n* = {fraction(_even)}. "
            + (
                f"So waits of {_wait.modes[0]} and {_wait.modes[1]} tie at the peak."
                if _wait.modes[1:]
                else f"That is no whole number, so there is no tie: the peak is at {_wait.modes[0]}."
            ),
        ),
    )
    return (tie_quiz,)


@app.cell
def _(game, needed, tie_quiz):
    columns(
        stack("Slide, and watch the peak follow the mean.", needed, tie_quiz),
        waiting.exact_chart(
            wait_spread(game, needed.value), Counter(), f"The wait for {count(needed.value, 'paw')}"
        ),
    )
    return


@app.cell
def _(lesson):
    lesson.bar
    return


if __name__ == "__main__":
    app.run()
