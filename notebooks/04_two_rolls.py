import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Two rolls")

with app.setup:
    from fractions import Fraction

    from buzzlite.view import (
        Choice,
        Lesson,
        Page,
        Prediction,
        Question,
        Quiz,
        Screen,
        TreeToFill,
        art,
        columns,
        compare_chart,
        count,
        fraction,
        key_idea,
        needs_paw,
        percent,
        stack,
    )
    from buzzlite.view.lessons import one_roll, two_rolls
    from buzzlite.view.lessons.two_rolls import DROPS, added, journey, paths_with, share


@app.cell
def _():
    page = Page("two-rolls")
    page
    return (page,)


@app.cell
def _(page):
    game = page.game
    sides, paws = len(game.die), game.die.count("paw")
    first_paw, second_paw = two_rolls.paw_on(game, 1), two_rolls.paw_on(game, 2)
    any_paw = first_paw.union(second_paw)
    paw_tree = two_rolls.paw_tree(game)
    lesson = Lesson(
        page,
        [
            Screen("flower", "Two rolls to reach the flower", "predict", needs=journey),
            Screen("walk", "Have a go", "try", needs=journey),
            Screen("many", "Now have ten thousand goes", "simulate", needs=journey),
            Screen("table", "Fill in the table", "try", needs=two_rolls.needs_small_table),
            Screen("count", "Count the pairs", "explain", needs=journey),
            Screen("totals", "Why not count the totals?", "explain", needs=journey),
            Screen("paw", "Will the bear move?", "predict", needs=needs_paw),
            Screen("paws", "Look for paws", "simulate", needs=needs_paw),
            Screen("tree", "Fill in the tree", "try", needs=needs_paw),
            Screen("venn", "Sort the pairs", "explain", needs=needs_paw),
            Screen("paths", "From counts to fractions", "explain", needs=needs_paw),
            Screen("check", "Check what you know", "check"),
            Screen("given", "After the first roll", "predict", "exam", needs=journey),
            Screen("row", "Given the first roll", "explain", "exam", needs=journey),
            Screen("drops", "Two drops from a basket", "predict", "exam"),
            Screen("draw", "Draw the drops", "simulate", "exam"),
            Screen("drop-tree", "A tree for the drops", "try", "exam"),
            Screen("replace", "With and without replacement", "explain", "exam"),
            Screen(
                "exam", "Read a Venn diagram", "check", "exam", needs=lambda g: (needs_paw(g), journey(g))
            ),
            Screen("more", "More and more rolls", "check", "stretch", needs=needs_paw),
            Screen("friend", "Not alone any more", "check", "stretch", needs=two_rolls.needs_all_play),
        ],
    )
    lesson
    return any_paw, first_paw, game, lesson, paw_tree, paws, second_paw, sides


@app.cell
def _(game, lesson):
    lesson.show("flower", "walk", "many", "table", "count", "totals", "given", "row", "exam", "friend")
    way = journey(game)
    reach = way.event
    return reach, way


@app.cell
def _(game, lesson, way):
    lesson.show("flower")
    columns(
        stack(
            f"You are {way.trip.colour}, **alone on the board**, {count(way.steps, 'step')} from your flower. "
            "You may stop early on it.",
            f"The die's faces are: {', '.join(map(art.face_name, game.die))}. "
            + ("All Play 3 takes you up to 3 steps. " if "all3" in game.die else "")
            + ("A paw does not move you." if "paw" in game.die else ""),
            Prediction(lesson, "flower", "**What is the chance that you get there within two rolls?**"),
        ),
        one_roll.trip_picture(way.trip, "The way to the flower"),
    )
    return


@app.cell
def _(lesson):
    lesson.show("walk")
    my_goes = two_rolls.TwoRolls(lesson, "mine", batches=(1,), limit=two_rolls.GOES_BY_HAND)
    return (my_goes,)


@app.cell
def _(my_goes, way):
    columns(
        stack(
            """
            One **go** is two rolls. Make the second roll even if you are there already.

            Have 10 goes or more. Which pairs of rolls get you there?
            """,
            my_goes,
        ),
        two_rolls.walk_picture(way, my_goes.pairs),
    )
    return


@app.cell
def _(lesson):
    lesson.show("many", "count", "row")
    goes = two_rolls.TwoRolls(lesson, "many", batches=(10, 100, 10_000))
    return (goes,)


@app.cell
def _(game, goes, lesson, way):
    lesson.show("many")
    columns(
        stack(
            "Each go adds up the steps of its two rolls. "
            + ("All Play 3 counts as 3. " if "all3" in game.die else "")
            + ("A paw counts as 0. " if "paw" in game.die else "")
            + f"A total of **{way.steps} or more** reaches the flower.",
            goes,
            "Watch the shape settle. Does every total come up as often as the others?",
        ),
        two_rolls.totals_chart(way, goes.pairs),
    )
    return


@app.cell
def _(lesson, way):
    lesson.show("table")
    two_rolls.TableToFill(
        lesson,
        "table",
        f"""
        The table has a cell for every pair of rolls. Each cell shows its steps.

        Your flower is **{count(way.steps, "step")}** away. **Tap every pair that gets you there.**
        """,
        way,
    )
    return


@app.cell
def _(goes, lesson, reach, sides, way):
    lesson.show("count")
    columns(
        stack(
            f"There are {sides} × {sides} = {reach.out_of} pairs, all **equally likely**. You get there with "
            f"{reach.ways} of them, so the chance is **{reach.written}**.",
            compare_chart(
                "The chance to reach the flower",
                lesson.guess("flower"),
                simulated=share(goes.pairs, reach.pairs),
                exact=reach.chance,
            ),
        ),
        two_rolls.table_picture(way),
    )
    return


@app.cell
def _(lesson, way):
    lesson.show("totals")
    _enough, _all = len(way.enough_totals), len(way.totals)
    _common, _rare = max(way.totals, key=way.totals.get), min(way.totals, key=way.totals.get)
    columns(
        stack(
            f"""
            Sam says: “There are {_all} totals, and {_enough} of them will do. So the chance is {_enough}/{_all}.”

            **Sam's method is wrong.** A total of {_common} can happen in **{count(way.totals[_common], "way")}**, and a total of
            {_rare} in only **{count(way.totals[_rare], "way")}**. A tall pile must count for more than
            a short one.
            """,
            key_idea(
                "Counting works only when the outcomes are **equally likely**. Pairs are. Totals are not."
            ),
        ),
        two_rolls.piles_picture(way),
    )
    return


@app.cell
def _(game, lesson, paws, sides):
    lesson.show("paw")
    _sum = f"{2 * paws}/{sides}"
    columns(
        stack(
            f"""
            The bear moves if **either** of your two rolls is a paw, or if both are.

            Alex says: “It is {paws}/{sides} for each roll, so that makes {_sum}.”
            """,
            Prediction(
                lesson,
                "paw",
                "**The chance of at least one paw in two rolls is…**",
                options=[f"Less than {_sum}", f"Exactly {_sum}", f"More than {_sum}"],
            ),
        ),
        two_rolls.two_dice_picture(game),
    )
    return


@app.cell
def _(lesson):
    lesson.show("paws", "venn")
    paw_goes = two_rolls.TwoRolls(lesson, "paws")
    return (paw_goes,)


@app.cell
def _(game, lesson, paw_goes, paws, sides):
    lesson.show("paws")
    columns(
        stack(
            "Try a few goes one at a time. Then try thousands.",
            paw_goes,
            f"If Alex is right, the share with a paw will settle at **{percent(Fraction(2 * paws, sides), 1, about=True)}**. "
            "Does it?",
        ),
        two_rolls.paws_chart(game, paw_goes.pairs),
    )
    return


@app.cell
def _(lesson, paw_tree, paws, sides):
    lesson.show("tree")
    TreeToFill(
        lesson,
        "tree",
        f"""
        Imagine **{paw_tree.total} goes** that turn out just as expected.

        At every fork, **{paws} in every {sides}** take the paw branch.

        Write **how many goes** come to each box.
        """,
        paw_tree,
    )
    return


@app.cell
def _(any_paw, first_paw, lesson, paw_goes, paws, second_paw, sides):
    lesson.show("venn")
    _both = first_paw.overlap(second_paw).ways
    columns(
        stack(
            f"""
            {lesson.guess("paw").summary} Adding counts the overlap **twice**.

            At least one paw: {first_paw.ways} + {second_paw.ways} − {_both} = {any_paw.ways} pairs. The chance
            is **{any_paw.written}**, which is **less** than {2 * paws}/{sides}
            ({percent(Fraction(2 * paws, sides), 1, about=True)}).
            """,
            compare_chart(
                "At least one paw in two rolls",
                lesson.guess("paw"),
                simulated=share(paw_goes.pairs, any_paw.pairs),
                exact=any_paw.chance,
            ),
        ),
        two_rolls.venn_picture(first_paw, second_paw, ["Paw on roll 1", "Paw on roll 2"]),
    )
    return


@app.cell
def _(lesson):
    lesson.show("paths")
    wanted_paws = Choice(
        lesson,
        "paths",
        "Light up the paths with…",
        {"At least one paw": (1, 2), "Exactly one": (1,), "Two paws": (2,), "No paws": (0,)},
    )
    return (wanted_paws,)


@app.cell
def _(paw_tree, wanted_paws):
    columns(
        stack(
            "Now each branch shows its **chance**. The ends match the counts in your tree.",
            wanted_paws,
            key_idea(
                "**Multiply** along a path. **Add** the paths that you want: no go can take two paths, "
                "so nothing is counted twice."
            ),
        ),
        two_rolls.tree_picture(paw_tree, paths_with(paw_tree, "Paw", *wanted_paws.value), "The lit paths"),
    )
    return


@app.cell
def _(any_paw, game, lesson, paw_tree, paws, sides):
    lesson.show("check")
    _paw, _one = Fraction(paws, sides), paths_with(paw_tree, "Paw", 1)
    _coin, _spinner = Fraction(1, 2), Fraction(1, 4)
    _others = "move me or block me" if "all3" in game.die else "block me"
    _thirds = "None, one and two paws are not equally likely."
    _turn = ["Yes: it is still two rolls", f"No: other players can {_others}"]
    stack(
        f"The die's faces are: {', '.join(map(art.face_name, game.die))}. "
        "Answer with a fraction, a decimal or a percentage.",
        Quiz(
            lesson,
            "check",
            Question(
                "You roll the die twice. What is the chance of **exactly one** paw?",
                paw_tree.chance(_one),
                mistakes=[
                    (any_paw.chance, "That includes two paws. Exactly one leaves that path out."),
                    (_paw * (1 - _paw), "That is one path. The paw could come first or second."),
                    (
                        2 * _paw,
                        "Adding counts the goes with two paws, and counts them twice."
                        + (f" Or did you count three results? {_thirds}" if 6 * _paw == 1 else ""),
                    ),
                    (_paw, "That is for one roll."),
                    (Fraction(1, 3), _thirds),
                ],
                hint="Two paths of the tree have exactly one paw.",
                working=f"Paw then no paw, or no paw then paw: {added(paw_tree, _one)}.",
            )
            if 0 < paws < sides
            else None,
            Question(
                "You toss two fair coins. What is the chance of **one head and one tail**?",
                2 * _coin * _coin,
                mistakes=[
                    (Fraction(1, 3), "Two heads, two tails and one of each are not equally likely."),
                    (_coin * _coin, "That is head then tail. Is there another way?"),
                ],
                hint="List the pairs: first coin, then second coin.",
                working=f"The pairs are HH, HT, TH and TT. Two of the four will do: {fraction(2 * _coin * _coin)}.",
            ),
            Question(
                f"A spinner lands on a bee with chance {fraction(_spinner)}. You spin it twice. "
                "What is the chance of **at least one** bee?",
                1 - (1 - _spinner) ** 2,
                mistakes=[
                    (2 * _spinner, "Adding counts bee then bee twice."),
                    (_spinner**2, "That is the chance of two bees."),
                    ((1 - _spinner) ** 2, "That is the chance of no bees. You want all the rest."),
                    (2 * _spinner * (1 - _spinner), "That is exactly one bee. Two bees count as well."),
                ],
                hint="Find the chance of no bees, and take it from 1.",
                working=f"No bees: {fraction(1 - _spinner)} × {fraction(1 - _spinner)} = "
                f"{fraction((1 - _spinner) ** 2)}. The rest is {fraction(1 - (1 - _spinner) ** 2)}.",
            ),
            Question(
                "In a game with friends, can you trust the table for your next **two turns**?",
                _turn[1],
                options=_turn,
                mistakes=[(_turn[0], "Your friends play between your rolls. What can they change?")],
                hint="The table was for a basket alone on the board.",
                working="Another basket can be on the space that you need."
                + (" And a friend's All Play 3 moves you too." if "all3" in game.die else ""),
            )
            if max(game.bear) > 1
            else None,
        ),
    )
    return


@app.cell
def _(game, lesson, way):
    lesson.show("given")
    _first = way.telling_face
    columns(
        stack(
            f"You are alone again, **{count(way.steps, 'step')}** from your flower, with two rolls. "
            f"Your first roll is **{art.face_name(_first)}**.",
            Prediction(lesson, "given", "**What is the chance now that you get there?**"),
        ),
        stack(two_rolls.first_roll_picture(way, _first), two_rolls.die_picture(game)),
    )
    return


@app.cell
def _(game, lesson, way):
    lesson.show("row")
    _faces = {art.face_name(face): face for face in game.die}
    first_roll = Choice(
        lesson, "row", "Try another first roll", _faces, start=[*_faces.values()].index(way.telling_face)
    )
    return (first_roll,)


@app.cell
def _(first_roll, goes, lesson, reach, way):
    _first = way.telling_face
    columns(
        stack(
            f"**Given** that the first roll is {art.face_name(_first)}, the other rows cannot happen. "
            f"Count only what is left: **{fraction(way.given(_first))}**.",
            compare_chart(
                f"The chance, given that the first roll is {art.face_name(_first)}",
                lesson.guess("given"),
                simulated=share([pair for pair in goes.pairs if pair[0] == _first], reach.pairs),
                exact=way.given(_first),
            ),
            first_roll,
        ),
        two_rolls.table_picture(way, first_roll.value),
    )
    return


@app.cell
def _(lesson):
    lesson.show("drops")
    columns(
        stack(
            f"A basket holds **{DROPS['Red']} red** drops and **{DROPS['Blue']} blue** drops. Without looking, "
            "you take one and **keep it**. Then you take another.",
            Prediction(lesson, "drops", "**What is the chance that both are red?**"),
        ),
        two_rolls.basket_picture(),
    )
    return


@app.cell
def _(lesson):
    lesson.show("draw", "replace")
    draws = two_rolls.TwoDrops(lesson, "draws")
    return (draws,)


@app.cell
def _(draws, lesson):
    lesson.show("draw")
    columns(
        stack(
            "Each go starts with a full basket. Try a few, then thousands.",
            draws,
            "Which result is the rarest? Why?",
        ),
        two_rolls.drops_chart(draws.pairs),
    )
    return


@app.cell
def _(lesson):
    lesson.show("drop-tree")
    TreeToFill(
        lesson,
        "drop-tree",
        f"""
        The basket starts with **{DROPS["Red"]} red** and **{DROPS["Blue"]} blue**. The first drop is not put back.

        Write the **chance** on each branch. Think: what is left in the basket?

        Then **multiply** along each path, and write its chance at the end.
        """,
        two_rolls.drop_tree(),
        "chances",
    )
    return


@app.cell
def _(lesson):
    lesson.show("replace")
    put_back = Choice(lesson, "replace", "The first drop is…", {"Kept": False, "Put back": True})
    return (put_back,)


@app.cell
def _(draws, lesson, put_back):
    _kept, _reds = two_rolls.drop_tree(), [("Red", "Red")]
    columns(
        stack(
            "A die stays the same, but the basket changes. Keep a red drop, and a second red is less likely. "
            "The two draws are **dependent**, unless you put the drop back.",
            compare_chart(
                "Two reds, when the first is kept",
                lesson.guess("drops"),
                simulated=share(draws.pairs, _reds),
                exact=_kept.chance(_reds),
            ),
            put_back,
        ),
        two_rolls.tree_picture(
            two_rolls.drop_tree(put_back=put_back.value),
            _reds,
            "Two reds, with replacement" if put_back.value else "Two reds, without replacement",
        ),
    )
    return


@app.cell
def _(any_paw, lesson, reach):
    lesson.show("exam")
    _both, _either = reach.overlap(any_paw), reach.union(any_paw)
    columns(
        Quiz(
            lesson,
            "exam",
            Question(
                "Work out the chance that you reach the flower **or** roll a paw, or both.",
                _either.chance,
                mistakes=[
                    (reach.chance + any_paw.chance, "You have counted the overlap twice."),
                    (_either.chance - _both.chance, "The overlap counts too, once."),
                    (_both.chance, "That is the overlap alone: “and”, not “or”."),
                ],
                hint="Add up the pairs that are inside at least one circle.",
                working=f"{reach.ways - _both.ways} + {_both.ways} + {any_paw.ways - _both.ways} = "
                f"{_either.ways} pairs, so the chance is {_either.written}.",
            ),
            Question(
                "**Given** that you roll at least one paw, work out the chance that you reach the flower.",
                _both.chance / any_paw.chance,
                mistakes=[
                    (_both.chance, "That is out of all the pairs. Only those with a paw are still possible."),
                    (_both.chance / reach.chance, "That is the other way round: a paw, given the flower."),
                    (reach.chance, "That is the chance before you knew about the paw."),
                ],
                hint="Look only inside the paw circle.",
                working=f"{any_paw.ways} pairs have a paw, and {_both.ways} of those reach the flower: "
                f"{_both.ways}/{any_paw.ways}.",
            ),
        ),
        two_rolls.venn_picture(reach, any_paw, ["Reach the flower", "At least one paw"], add_up=False),
    )
    return


@app.cell
def _(game, lesson, paws, sides):
    lesson.show("more")
    _paw, _rolls = Fraction(paws, sides), max(3, -(-sides // paws))
    _none = (1 - _paw) ** _rolls
    columns(
        stack(
            f"By adding, {_rolls} rolls would have a {percent(_rolls * _paw)} chance of a paw. "
            "But any number of rolls can all miss.",
            Quiz(
                lesson,
                "more",
                Question(
                    f"Work out the chance of **at least one** paw in {_rolls} rolls. You may use a calculator.",
                    1 - _none,
                    mistakes=[
                        (_rolls * _paw, "That is adding. It counts goes with several paws more than once."),
                        (_none, "That is the chance of no paws. You want all the rest."),
                        (_paw**_rolls, "That is the chance that every roll is a paw."),
                    ],
                    hint="Only one path of the tree has no paw. Multiply along it.",
                    working=f"1 − ({fraction(1 - _paw)})<sup>{_rolls}</sup> ≈ {percent(1 - _none, 1)}.",
                ),
            ),
        ),
        two_rolls.many_rolls_chart(game, 2 * _rolls),
    )
    return


@app.cell
def _(game, lesson, reach, sides, way):
    lesson.show("friend")
    _helps, _helped = Fraction(game.die.count("all3"), sides), way.after_all_play
    columns(
        stack(
            "A friend joins in, and rolls **once between** your two rolls. Their All Play 3 moves you too. "
            "Assume that they are never in your way, and that the bear is far off.",
            Quiz(
                lesson,
                "friend",
                Question(
                    f"Your flower is {count(way.steps, 'step')} away. Work out the chance that you get there "
                    "by the end of your second turn.",
                    way.with_a_friend,
                    mistakes=[
                        (reach.chance, "That is for a basket alone. Your friend's roll can only help."),
                        (reach.chance + _helps, "Adding counts goes that would have got there anyway."),
                        (_helped.chance, "That is the chance if your friend does roll All Play 3."),
                        (_helps * _helped.chance, "That is one path. Add the path with no All Play 3."),
                    ],
                    hint="Draw a tree that forks first on your friend's roll. With 3 free steps, "
                    "which cells of the table will do?",
                    working=f"With All Play 3, {_helped.ways} pairs will do. {fraction(_helps)} × "
                    f"{_helped.written} + {fraction(1 - _helps)} × {reach.written} = "
                    f"{fraction(way.with_a_friend)}, or {percent(way.with_a_friend, 1, about=True)}.",
                ),
            ),
        ),
        two_rolls.table_picture(way),
    )
    return


@app.cell
def _(lesson):
    lesson.bar
    return


if __name__ == "__main__":
    app.run()
