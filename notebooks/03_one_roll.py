import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="One roll")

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
        Slider,
        Tally,
        art,
        columns,
        count,
        decimal,
        fraction,
        key_idea,
        needs_paw,
        percent,
        stack,
    )
    from buzzlite.view.lessons import one_roll
    from buzzlite.view.lessons.one_roll import GAP, GRID_ROLLS, PUPIL_ROLLS


@app.cell
def _():
    page = Page("one-roll")
    page
    return (page,)


@app.cell
def _(page):
    game = page.game
    paw = one_roll.paw_event(game)
    events = one_roll.events(game)
    lesson = Lesson(
        page,
        [
            Screen("paw", "How likely is a paw?", "predict"),
            Screen("roll", "Roll it yourself", "try"),
            Screen("room", "Add up the room's rolls", "try"),
            Screen("many", "Now roll ten thousand times", "simulate"),
            Screen("exact", "Count the faces", "explain"),
            Screen("scale", "From impossible to certain", "try"),
            Screen("due", "Is a paw due?", "predict", needs=needs_paw),
            Screen("gap", "Watch the roll after a gap", "try", needs=needs_paw),
            Screen("gaps", "Thousands of gaps", "simulate", needs=needs_paw),
            Screen("memory", "Does a die remember?", "explain", needs=needs_paw),
            Screen("flower", "Will I reach the flower?", "predict"),
            Screen("map", "A chance for every space", "explain"),
            Screen("check", "Check what you know", "check"),
            Screen("exam", "Expected and observed", "check", "exam", needs=needs_paw),
            Screen("trap", "A mean that misleads", "check", "stretch", needs=needs_paw),
        ],
    )
    lesson
    return events, game, lesson, paw


@app.cell
def _(lesson, paw):
    lesson.show("paw")
    stack(
        columns(
            """
            In Buzz!, the bear takes a step each time the die shows a **Bear Paw**.

            This die is fair: it is as likely to land on one face as on any other.
            """,
            one_roll.event_picture(paw, "All the faces of the die", reveal=False),
        ),
        Prediction(
            lesson,
            "paw",
            "You roll the die once. **What is the chance of a Bear Paw?**",
            start=one_roll.slider_start(paw),
        ),
    )


@app.cell
def _(lesson):
    lesson.show("roll")
    my_die = Roller(lesson, "mine", batches=(1, 10), limit=100)
    return (my_die,)


@app.cell
def _(game, my_die):
    columns(
        stack(
            """
            Roll **10 times** and count your paws. Did your neighbour get as many?

            Then go on to 30 rolls.
            """,
            my_die,
        ),
        one_roll.faces_chart(game, my_die.rolls, "Your rolls"),
    )


@app.cell
def _(game, lesson):
    lesson.show("room")
    room = Tally(lesson, "room", "How many of each face?", list(dict.fromkeys(map(art.face_name, game.die))))
    return (room,)


@app.cell
def _(game, room):
    columns(
        stack(
            "Everyone goes **back** a step and rolls once. **Hands up** for your face. Do that a few times.",
            room,
        ),
        one_roll.faces_chart(game, room.counts, "The room's rolls"),
    )


@app.cell
def _(lesson):
    lesson.show("many", "exact")
    fast_die = Roller(lesson, "many", batches=(10, 100, 1000, 10_000))
    return (fast_die,)


@app.cell
def _(fast_die, game, lesson):
    lesson.show("many")
    columns(
        stack(
            "The line shows what share of the rolls so far were paws. **Where does it settle?**",
            fast_die,
            "Clear it and roll again. Which part of the line changes most?",
        ),
        one_roll.running_chart(game, fast_die.rolls, lesson.guess("paw")),
    )


@app.cell
def _(fast_die, game, lesson, paw):
    lesson.show("exact")
    columns(
        stack(
            f"{lesson.guess('paw').summary} A paw is on **{paw.tally}**, so its chance is "
            f"**{fraction(paw.chance)}**. That is {percent(paw.chance, 1, about=True)}.",
            one_roll.event_picture(paw, "The faces with a paw"),
            key_idea(
                "When all faces are equally likely, **chance = faces that count ÷ all faces**. "
                "Over many rolls, the share tends to settle near the chance."
            ),
        ),
        one_roll.running_chart(game, fast_die.rolls, lesson.guess("paw"), exact=True),
    )


@app.cell
def _(events, game, lesson):
    lesson.show("scale")
    stack(
        "Every chance lies between **0** and **1**, which is 100%. Slide each event to its chance on one roll. "
        f"The faces are: {', '.join(map(art.face_name, game.die))}. A paw and All Play 3 count as pictures, not numbers.",
        one_roll.ChanceScale(lesson, "scale", events.values()),
    )


@app.cell
def _(game, lesson):
    lesson.show("due")
    stack(
        columns(
            f"The last **{GAP} rolls** had no paw. Someone at your table says: “Look out, a paw is due!”",
            one_roll.gap_picture(game),
        ),
        Prediction(
            lesson,
            "due",
            "**On the next roll, a paw is…**",
            options=["More likely than usual", "Just as likely as usual", "Less likely than usual"],
        ),
    )


@app.cell
def _(lesson):
    lesson.show("gap")
    gap_die = Roller(lesson, "gap", batches=(1, 10), limit=GRID_ROLLS)
    return (gap_die,)


@app.cell
def _(gap_die):
    columns(
        stack(
            f"Fill the grid. A roll gets a ring if the **{GAP} rolls before it** had no paw. "
            "If a paw is due, the rings will hold more paws than usual.",
            gap_die,
        ),
        one_roll.gap_strip(gap_die.rolls),
    )


@app.cell
def _(lesson):
    lesson.show("gaps", "memory")
    gaps_die = Roller(lesson, "gaps", batches=(100, 1000, 10_000), limit=30_000)
    return (gaps_die,)


@app.cell
def _(game, gaps_die, lesson):
    lesson.show("gaps")
    columns(
        stack(
            "A few rings prove nothing, so get thousands. If a paw becomes due, "
            "the bars will **climb** as the gap gets longer.",
            gaps_die,
        ),
        one_roll.gaps_chart(game, gaps_die.rolls),
    )


@app.cell
def _(game, gaps_die, lesson, paw):
    lesson.show("memory")
    columns(
        stack(
            f"""
            {lesson.guess("due").summary}

            A gap does not change the die. A paw is still on {paw.tally}, so it is **just as likely as
            usual**: {fraction(paw.chance)}.

            The die never catches up on missed paws. A short gap just matters less and less among
            thousands of rolls.
            """,
            key_idea("Rolls are **independent**: what came before does not change the next chance."),
        ),
        one_roll.gaps_chart(game, gaps_die.rolls, exact=True),
    )


@app.cell
def _(game):
    trip = one_roll.trip(game, 2)
    return (trip,)


@app.cell
def _(lesson, trip):
    lesson.show("flower")
    columns(
        stack(
            f"You are {trip.colour}, alone on the board, **{count(trip.steps, 'step')}** from your flower. "
            "You may stop early on your own flower. All Play 3 lets you go up to 3 steps.",
            Prediction(
                lesson,
                "flower",
                "**What is the chance that one roll gets you there?**",
                start=one_roll.slider_start(trip.event),
            ),
        ),
        one_roll.trip_picture(trip),
    )


@app.cell
def _(game, lesson, trip):
    lesson.show("map")
    distance = Slider(
        lesson, "distance", "Steps from the flower", 1, one_roll.trip(game, 6).steps, trip.steps
    )
    return (distance,)


@app.cell
def _(distance, game, lesson, trip):
    _trip = one_roll.trip(game, distance.value)
    columns(
        stack(
            f"{lesson.guess('flower').summary} From {count(trip.steps, 'step')} away, {trip.event.tally} "
            f"will do, so the chance is **{fraction(trip.event.chance)}** ({percent(trip.event.chance, about=True)}).",
            distance,
            one_roll.event_picture(
                _trip.event, f"Faces that reach it from {count(_trip.steps, 'step')} away"
            ),
        ),
        one_roll.flower_map(_trip),
    )


@app.cell
def _(events, game, lesson, paw):
    lesson.show("check")
    _safe, _near = events["no_paw"], one_roll.trip(game, 3)
    stack(
        f"The die's faces are: {', '.join(map(art.face_name, game.die))}. "
        "Answer with a fraction, a decimal or a percentage.",
        Quiz(
            lesson,
            "check",
            Question(
                "What is the chance that one roll is **not** a paw?",
                _safe.chance,
                mistakes=[
                    (paw.chance, "That is the chance of a paw. Count the other faces."),
                    (
                        Fraction(1, 2),
                        "There are two things that can happen, but they are not equally likely.",
                    ),
                    (events["number"].chance, "You counted the numbers. All Play 3 is not a paw either."),
                ],
                hint="Count the faces with no paw, then count all the faces.",
                working=f"There is no paw on {_safe.tally}, so the chance is {fraction(_safe.chance)}.",
            ),
            Question(
                f"Your flower is {count(_near.steps, 'step')} away. What is the chance that one roll reaches it?",
                _near.event.chance,
                mistakes=[
                    (_near.exact_roll.chance, "More faces than that will do: you may stop early."),
                    (
                        _near.numbers_only.chance,
                        "Did you count All Play 3, and every number that is large enough?",
                    ),
                ],
                hint="Go through the faces one by one. Does each get you there?",
                working=f"You get there with {_near.event.tally}: {fraction(_near.event.chance)}.",
            ),
            Question(
                "The last three rolls were all paws. What is the chance of a paw on the next roll?",
                paw.chance,
                mistakes=[
                    (0, "The paws are not used up. The die still has the same faces."),
                    (
                        paw.chance**4,
                        "That is the chance of four paws in a row. But three have already happened.",
                    ),
                ],
                hint="Did those three rolls change the die?",
                working=f"Rolls are independent, so the chance is still {fraction(paw.chance)}.",
            )
            if paw.ways
            else None,
            Question(
                "Which gives the best estimate of the chance of a paw?",
                "The share of paws in 1,000 rolls",
                options=[
                    "The share of paws in 1,000 rolls",
                    "The share of paws in 10 rolls",
                    "Both are as good",
                ],
                mistakes=[
                    (
                        "The share of paws in 10 rolls",
                        "With so few rolls, one lucky paw changes the share a lot.",
                    ),
                    ("Both are as good", "Think of your line. Did it jump about as much at the end?"),
                ],
                hint="Where was the line steadiest?",
                working="With more rolls, the share is likely to be closer to the chance.",
            )
            if 0 < paw.chance < 1
            else None,
        ),
    )


@app.cell
def _(game, lesson, paw):
    lesson.show("exam")
    _rolls = 50 * len(game.die)
    _made, _seen = 80, 28
    _one, _two = Fraction(15, 100), Fraction(25, 100)
    Quiz(
        lesson,
        "exam",
        Question(
            f"A fair die has a paw on {paw.tally}. It is rolled {_rolls:,} times. "
            "Work out the **expected number** of paws.",
            _rolls * paw.chance,
            chance=False,
            mistakes=[
                (paw.chance, "That is the chance on one roll. How many paws is that in all these rolls?"),
                (_rolls * (1 - paw.chance), "That is the expected number of rolls with no paw."),
            ],
            hint="Expected number = chance × number of rolls.",
            working=f"{fraction(paw.chance)} × {_rolls:,} = {decimal(_rolls * paw.chance)}. "
            "The real count will usually be near this, but seldom equal to it.",
        ),
        Question(
            f"A home-made die is rolled {_made} times and shows a paw {_seen} times. "
            "Work out the **relative frequency** of a paw.",
            Fraction(_seen, _made),
            mistakes=[
                (
                    _seen,
                    "That is the frequency. For the relative frequency, divide it by the number of rolls.",
                ),
                (Fraction(_made, _seen), "That is upside down. Divide the paws by the rolls."),
                (Fraction(_seen, _made - _seen), "Divide by all the rolls, not just those with no paw."),
                (paw.chance, "That is for our fair die. This one may be biased, so use its results."),
            ],
            hint="Relative frequency = times it happened ÷ number of trials.",
            working=f"{_seen} ÷ {_made} = {decimal(Fraction(_seen, _made))}.",
        ),
        Question(
            f"A spinner can land on Move, All Play or Paw. The chance of All Play is {decimal(_one)} and the "
            f"chance of Paw is {decimal(_two)}. Work out the chance of **Move**.",
            1 - _one - _two,
            mistakes=[
                (_one + _two, "That is the chance of All Play or Paw. Move is what is left."),
                (Fraction(1, 3), "The three outcomes are not equally likely."),
            ],
            hint="Exactly one of the three must happen, so their chances add up to 1.",
            working=f"1 − {decimal(_one)} − {decimal(_two)} = {decimal(1 - _one - _two)}.",
        ),
    )


@app.cell
def _(game, lesson, paw):
    lesson.show("trap")
    # Paws, and ringed rolls, for two pupils.
    _a, _b = (1, 1), (1, 9)
    _pooled = Fraction(_a[0] + _b[0], _a[1] + _b[1])
    columns(
        stack(
            f"""
            Each pupil in a huge school rolls {PUPIL_ROLLS} times, and finds the percentage of paws among
            their rolls that follow {GAP} non-paws, if they have any. The mean of those percentages comes to about
            **{percent(one_roll.mean_of_pupils_rates(game), 1)}**. The chance of a paw is
            {percent(paw.chance, 1, about=True)}. Is a paw due after all?

            No. A paw ends its gap, so pupils with a high percentage tend to have few rolls behind it. A mean of
            percentages counts those few rolls for too much.
            """,
            key_idea("To combine results, **add up the counts**. Do not average the percentages."),
        ),
        Quiz(
            lesson,
            "trap",
            Question(
                f"Pupil A has {count(_a[0], 'paw')} in {count(_a[1], 'ringed roll')}. Pupil B has "
                f"{count(_b[0], 'paw')} in {count(_b[1], 'ringed roll')}. "
                "What share of **all** their ringed rolls were paws?",
                _pooled,
                mistakes=[
                    (
                        (Fraction(*_a) + Fraction(*_b)) / 2,
                        "That is the mean of the two shares. It counts A's one roll for as much as all of B's.",
                    )
                ],
                hint="Add up the paws. Add up the rolls. Then divide.",
                working=f"({_a[0]} + {_b[0]}) ÷ ({_a[1]} + {_b[1]}) = {percent(_pooled)}.",
            ),
        ),
    )


@app.cell
def _(lesson):
    lesson.bar


if __name__ == "__main__":
    app.run()
