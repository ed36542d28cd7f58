import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Mystery die")

with app.setup:
    from fractions import Fraction

    from buzzlite.view import (
        Choice,
        Lesson,
        Page,
        Prediction,
        Question,
        Quiz,
        Runner,
        Screen,
        Tally,
        columns,
        count,
        decimal,
        fraction,
        key_idea,
        percent,
        stack,
    )
    from buzzlite.view.lessons import mystery_die

    GOAL = Fraction(9, 10)
    BUDGET, CASES = 36, 3
    FEW = 6


@app.cell
def _():
    page = Page("mystery-die")
    page
    return (page,)


@app.cell
def _(page):
    mystery = mystery_die.mystery(page.game)
    a, b, c = mystery.dice
    like_c = mystery.lookalike(FEW)
    lesson = Lesson(
        page,
        [
            Screen("how-many", "Which die is hidden?", "predict"),
            Screen("cases", "Be the detective", "try"),
            Screen("room", "How did the room do?", "try"),
            Screen("sure", "How sure can you be?", "predict"),
            Screen("samples", "What each die can do", "simulate"),
            Screen("weigh", "Weigh the evidence", "explain"),
            Screen("meter", "Watch the evidence build", "try"),
            Screen("robots", "Thousands of detectives", "simulate"),
            Screen("enough", "How many rolls are enough?", "explain"),
            Screen("check", "Check what you know", "check"),
            Screen("exam", "Estimates from samples", "check", "exam"),
            Screen("backwards", "Reasoning backwards", "check", "stretch"),
        ],
    )
    lesson
    return a, b, c, lesson, like_c, mystery


@app.cell
def _(lesson, mystery):
    lesson.show("how-many")
    columns(
        stack(
            "The bear picks one of these dice **at random** and hides it. You hear only what it rolls.",
            Prediction(
                lesson,
                "how-many",
                f"You want to name the right die in {percent(GOAL)} of cases. **How many rolls do you need?**",
                between=(1, 100),
                start=1,
                unit="rolls",
            ),
        ),
        mystery_die.lineup_picture(mystery),
    )


@app.cell
def _(lesson, mystery):
    lesson.show("cases")
    stack(
        f"You have **{BUDGET} rolls for {CASES} cases**. Roll until you feel sure, then name the die. "
        "Each case starts with a fresh pick, so a die may come up again.",
        mystery_die.Cases(lesson, "cases", mystery, budget=BUDGET, cases=CASES),
    )


@app.cell
def _(lesson):
    lesson.show("room")
    room = Tally(lesson, "room", "The room's cases", ["Solved", "Fooled"])
    return (room,)


@app.cell
def _(mystery, room):
    columns(
        stack("Call out your cases. **Who felt sure, and was fooled?**", room),
        mystery_die.room_chart(mystery, room.counts["Solved"], room.counts["Fooled"]),
    )


@app.cell
def _(c, lesson, like_c, mystery):
    lesson.show("sure")
    columns(
        mystery_die.lineup_picture(mystery),
        stack(
            mystery_die.sample_picture(like_c, FEW),
            Prediction(
                lesson,
                "sure",
                f"That is just what you would expect from die {c.name}. **What is the chance that it is die {c.name}?**",
                start=0,
            ),
        ),
    )


@app.cell
def _(lesson):
    lesson.show("samples")
    size = Choice(lesson, "size", "Rolls in a sample", {str(rolls): rolls for rolls in (FEW, 30, 120)})
    samples = Runner(lesson, "samples", batches=(1, 10, 1000), limit=2000, verb="Take", noun="sample")
    return samples, size


@app.cell
def _(mystery, samples, size):
    columns(
        stack(
            "Roll each die a few times and count its paws: that is one **sample**. "
            "Where the piles overlap, the dice look alike. **What pulls them apart?**",
            samples,
            size,
        ),
        mystery_die.samples_chart(mystery, size.value, samples.count, samples.seed),
    )


@app.cell
def _(c, lesson, like_c, mystery):
    lesson.show("weigh")
    _chance = mystery.weigh(like_c, FEW)[-1]
    columns(
        stack(
            f"""
            {lesson.guess("sure").summary}

            All three dice can give {count(like_c, "paw")} in {FEW} rolls. You saw that result, so you are in
            one of the **coloured squares**.

            Die {c.name} has about **{percent(_chance)}** of them. So after this result, naming it is
            wrong about {percent(1 - _chance)} of the time.
            """,
            key_idea(
                "Do not ask only “does this die fit?” Ask **how often each die** would give this result."
            ),
        ),
        mystery_die.hundreds_picture(mystery, like_c, FEW),
    )


@app.cell
def _(lesson, mystery):
    lesson.show("meter")
    long_case = mystery_die.Cases(lesson, "meter", mystery, budget=100, cases=1, compact=True)
    return (long_case,)


@app.cell
def _(long_case, mystery):
    columns(
        stack("Now the computer weighs every roll for you. **Does the early leader stay ahead?**", long_case),
        mystery_die.evidence_chart(mystery, long_case.rolls),
    )


@app.cell
def _(lesson):
    lesson.show("robots", "enough")
    robots = Runner(lesson, "robots", batches=(10, 100, 1000), limit=3000, verb="Try", noun="case")
    return (robots,)


@app.cell
def _(lesson, mystery, robots):
    lesson.show("robots")
    columns(
        stack(
            "The computer always names the likeliest die. With the same rolls, nobody can do better in the long run. "
            "**Where do the dots reach the goal?**",
            robots,
        ),
        mystery_die.accuracy_chart(mystery, robots.count, robots.seed, lesson.guess("how-many"), GOAL),
    )


@app.cell
def _(lesson, mystery, robots):
    lesson.show("enough")
    columns(
        stack(
            f"""
            {lesson.guess("how-many").summary}

            With {FEW} rolls, the best guess is right about {percent(mystery.accuracy(FEW))} of the time.

            If you fix the number of rolls first, being right {percent(GOAL)} of the time takes
            **{mystery.rolls_for(GOAL)} rolls**.
            """,
            key_idea(
                "Small samples are full of patterns that mean little. **More rolls give more trust**, but never certainty."
            ),
        ),
        mystery_die.accuracy_chart(
            mystery, robots.count, robots.seed, lesson.guess("how-many"), GOAL, exact=True
        ),
    )


@app.cell
def _(a, b, c, lesson, mystery):
    lesson.show("check")
    _rolls = 10 * b.sides
    _sure, _best, _same = f"It must be die {c.name}", f"Die {c.name} is the best guess", "It tells us nothing"
    stack(
        " ".join(f"Die {die.name} has a paw on **{die.paws} of {die.sides}** faces." for die in mystery.dice),
        Quiz(
            lesson,
            "check",
            Question(
                f"Before any roll, what is the chance that die {a.name} is the hidden one?",
                Fraction(1, len(mystery.dice)),
                mistakes=[
                    (a.chance, f"That is the chance that die {a.name} shows a paw."),
                    (
                        Fraction(1, 2),
                        f"It is {a.name} or it is not, but there are two ways for it not to be.",
                    ),
                ],
                hint="The bear picks at random. How many dice are there?",
                working=f"It is one of {len(mystery.dice)} equally likely dice: {fraction(mystery.accuracy(0))}.",
            ),
            Question(
                f"About how many paws do you expect from die {c.name} in {_rolls} rolls?",
                _rolls * c.chance,
                chance=False,
                mistakes=[
                    (c.paws, f"That is for {c.sides} rolls."),
                    (_rolls * a.chance, f"That is for die {a.name}."),
                    (_rolls * b.chance, f"That is for die {b.name}."),
                ],
                hint="Multiply the chance of a paw by the number of rolls.",
                working=f"{fraction(c.chance)} × {_rolls} = {decimal(_rolls * c.chance)}.",
            ),
            Question(
                "The first two rolls are both paws. What can you say?",
                _best,
                options=[_sure, _same, _best],
                mistakes=[
                    (_sure, "The other dice have paws too. Could one of them do this?"),
                    (_same, "Two rolls say little, but not nothing. Which die does this most often?"),
                ],
                hint="Which dice can show two paws? Which does so most often?",
                working=f"Die {c.name} does this most often, so it is now the likeliest. "
                "It could still be either of the others.",
            ),
        ),
    )


@app.cell
def _(lesson):
    lesson.show("exam")
    # Rolls and paws for three pupils, with one die.
    _trials = {"P": (10, 6), "Q": (40, 14), "R": (150, 36)}
    _rolls, _paws = (sum(numbers) for numbers in zip(*_trials.values(), strict=True))
    _pooled, _more = Fraction(_paws, _rolls), 500
    _mean = sum(Fraction(paws, rolls) for rolls, paws in _trials.values()) / len(_trials)
    stack(
        "Three pupils test the same home-made die. "
        + " ".join(
            f"**{name}** gets {paws} paws in {rolls} rolls." for name, (rolls, paws) in _trials.items()
        ),
        Quiz(
            lesson,
            "exam",
            Question(
                "Whose results give the most reliable estimate of the chance of a paw?",
                "R",
                options=list(_trials),
                mistakes=[
                    ("P", "P has the largest share of paws, but from the fewest rolls."),
                    ("Q", "Being in the middle does not make an estimate reliable."),
                ],
                hint="Look at the sizes of the samples.",
                working="R rolled most often, so R's share is the least likely to be far out.",
            ),
            Question(
                "Use **all** the results to estimate the chance of a paw.",
                _pooled,
                mistakes=[
                    (_mean, "That is the mean of the three shares. It gives P's few rolls too much weight."),
                    (Fraction(*reversed(_trials["R"])), "That uses R's results alone."),
                    (_paws, "That is the number of paws. Divide it by the number of rolls."),
                ],
                hint="Add up the paws, and add up the rolls.",
                working=f"{_paws} ÷ {_rolls} = {decimal(_pooled)}.",
            ),
            Question(
                f"The die is rolled {_more} more times. Use that estimate to work out how many paws to expect.",
                _more * _pooled,
                chance=False,
                mistakes=[
                    (_more * (1 - _pooled), "That is the number of rolls with no paw."),
                    (
                        _more * Fraction(*reversed(_trials["R"])),
                        "That uses R's results alone. Use all of them.",
                    ),
                    (_more * _pooled + _paws, f"Count only the paws in the {_more} new rolls."),
                ],
                hint="Expected number = chance × number of rolls.",
                working=f"{decimal(_pooled)} × {_more} = {decimal(_more * _pooled)}.",
            ),
        ),
    )


@app.cell
def _(a, b, c, lesson, mystery):
    lesson.show("backwards")
    _pairs = [die.paws**2 for die in mystery.dice]
    _ones = [die.sides - die.paws for die in mystery.dice]
    columns(
        stack(
            "Before the first roll, **every face in this picture** is equally likely to come up.",
            mystery_die.lineup_picture(mystery),
        ),
        Quiz(
            lesson,
            "backwards",
            Question(
                f"The first roll is a 1. What is the chance that the hidden die is {a.name}?",
                mystery.weigh(0, 1)[0],
                mistakes=[
                    (
                        1 - a.chance,
                        f"That is the chance of a 1, given die {a.name}. The question runs the other way.",
                    ),
                    (Fraction(1, 3), "That was the chance before the roll. The 1 is evidence."),
                    (
                        (1 - a.chance) / 3,
                        f"That is the chance of die {a.name} and a 1. But you know that it was a 1.",
                    ),
                ],
                hint=f"You saw one of the 1s in the picture. How many of them are on die {a.name}?",
                working=f"Die {a.name} has {_ones[0]} of the {sum(_ones)} ones: {fraction(mystery.weigh(0, 1)[0])}.",
            ),
            Question(
                f"In a new case, the first two rolls are both paws. What is the chance that it is die {c.name}?",
                mystery.weigh(2, 2)[-1],
                mistakes=[
                    (
                        c.chance**2,
                        f"That is the chance of two paws, given die {c.name}. The question runs the other way.",
                    ),
                    (
                        mystery.weigh(1, 1)[-1],
                        "That is the chance after one paw. The second is more evidence.",
                    ),
                    (Fraction(1, 3), "That was the chance before the rolls. The paws are evidence."),
                    (
                        c.chance**2 / 3,
                        f"That is the chance of die {c.name} and two paws. But you know that you saw two paws.",
                    ),
                ],
                hint=f"Die {b.name} can show two paws in {b.paws} × {b.paws} ways. Count the ways for each die.",
                working=f"{_pairs[-1]} ÷ ({' + '.join(map(str, _pairs))}) = {fraction(mystery.weigh(2, 2)[-1])}.",
            ),
        ),
    )


@app.cell
def _(lesson):
    lesson.bar


if __name__ == "__main__":
    app.run()
