import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Beat the bear")

with app.setup:
    from fractions import Fraction

    from buzzlite.view import (
        Board,
        Choice,
        Lesson,
        Page,
        Prediction,
        Question,
        Quiz,
        Runner,
        Screen,
        Slider,
        columns,
        count,
        decimal,
        key_idea,
        needs_paw,
        percent,
        stack,
    )
    from buzzlite.view.lessons import beat_the_bear as bear
    from buzzlite.view.lessons.beat_the_bear import CLASS_GAMES, MANY_GAMES, TABLE_GAMES


@app.cell
def _():
    page = Page("beat-the-bear")
    page
    return (page,)


@app.cell
def _(page):
    game = page.game
    lesson = Lesson(
        page,
        [
            Screen("win", "Is it fifty-fifty?", "predict", needs=needs_paw),
            Screen("play", "Play, and finish every game", "try", needs=needs_paw),
            Screen("table", "What do your games say?", "try", needs=needs_paw),
            Screen("class", "Pool the class's games", "try", needs=needs_paw),
            Screen("many", "Let the computer play", "simulate", needs=needs_paw),
            Screen("ladder", "One table, one class, ten thousand", "explain", needs=needs_paw),
            Screen("five", "Can five games fool you?", "predict", needs=needs_paw),
            Screen("tables", "A hundred tables play", "simulate", needs=needs_paw),
            Screen("fooled", "Likely is not certain", "explain", needs=needs_paw),
            Screen("miss", "Intervals shrink, and some miss", "simulate", needs=needs_paw),
            Screen("crowd", "Do more players help?", "predict", needs=bear.needs_company),
            Screen("crowds", "One bear path for all", "explain", needs=bear.needs_company),
            Screen("check", "Check what you know", "check"),
            Screen("exam", "Estimates and evidence", "check", "exam", needs=needs_paw),
            Screen("enough", "How many games are enough?", "check", "stretch", needs=needs_paw),
        ],
    )
    lesson
    return game, lesson


@app.cell
def _(game, lesson):
    team = Choice(
        lesson,
        "players",
        "Players in each game",
        {str(_players): _players for _players in game.bear},
        start=list(game.bear).index(bear.usual_players(game)),
    )
    return (team,)


@app.cell
def _(game, lesson, team):
    lesson.show("win")
    columns(
        stack(
            "Either everyone wins, or the bear does. Someone says: “Two endings, so it's **fifty-fifty**.”",
            team,
            Prediction(
                lesson,
                "win",
                f"A team of {team.value} plays sensibly. **What is its chance to beat the bear?**",
            ),
        ),
        bear.endings_picture(game, team.value),
    )
    return


@app.cell
def _(lesson, team):
    lesson.show("play", "table", "ladder")
    my_games = bear.Pool(lesson, "table", team.value)
    return (my_games,)


@app.cell
def _(lesson, page, team):
    lesson.show("play")
    board = Board(page, "class-game", players=team.value, compact=True, class_game=True)
    return (board,)


@app.cell
def _(board):
    board
    return


@app.cell
def _(board, my_games):
    my_games.record(board)
    stack(f"Your table so far: **{my_games.score.wins} won, {my_games.score.losses} lost**.")
    return


@app.cell
def _(lesson, my_games):
    lesson.show("table")
    columns(
        stack(
            "Games on this screen are counted for you. Add any that you played on a real board.",
            my_games,
            "Ask the next table what share of their games they won. Is it the same? **Who is right?**",
        ),
        bear.score_picture(my_games.score, "Your table's games"),
    )
    return


@app.cell
def _(lesson, team):
    lesson.show("class", "ladder")
    class_games = bear.Pool(lesson, "class", team.value, tables=True)
    return (class_games,)


@app.cell
def _(class_games, lesson, team):
    lesson.show("class")
    columns(
        stack(
            f"Each table calls out its games. Count games of **{count(team.value, 'player')}**, "
            "with their own dice and no undo or hints.",
            class_games,
        ),
        bear.score_picture(class_games.score, "The class's games"),
    )
    return


@app.cell
def _(lesson):
    lesson.show("many", "ladder")
    computer = Runner(lesson, "many", batches=(5, 100, MANY_GAMES), verb="Play", noun="game")
    return (computer,)


@app.cell
def _(computer, game, lesson, team):
    lesson.show("many")
    columns(
        stack(
            "The computer plays by the same rules, with **its own strategy**: each basket plans its quickest trip.",
            computer,
            "The band is a **95% interval**: the chances that fit the games so far. Does 50% still fit?",
        ),
        bear.funnel_chart(
            bear.computer_games(game, team.value, computer.count, computer.seed), lesson.guess("win")
        ),
    )
    return


@app.cell
def _(class_games, computer, game, lesson, my_games, team):
    lesson.show("ladder")
    _truth, _class = bear.true_chance(game, team.value), class_games.score
    _how = (
        "worked out from every way that a game can go, then rounded"
        if _truth.exact
        else f"estimated from {_truth.games:,} games"
    )
    columns(
        stack(
            f"""
            {lesson.guess("win").summary} The computer's chance is **{bear.chance_text(_truth)}**, {_how}.

            {bear.verdict(_class.wins, _class.games)}

            People may choose other moves than the computer. These figures are for this board, die and bear
            path, not for the boxed game.
            """,
            key_idea("Two endings need not be equally likely. **More games give a narrower interval.**"),
        ),
        bear.ladder_chart(
            my_games.score,
            _class,
            bear.computer_score(game, team.value, MANY_GAMES, computer.seed),
            _truth,
            lesson.guess("win"),
        ),
    )
    return


@app.cell
def _(game, lesson, team):
    lesson.show("five")
    columns(
        stack(
            f"""
            Picture **100 tables**. All play as well as the computer, so each game on this board is won with a chance of
            **{bear.chance_text(bear.true_chance(game, team.value))}**.

            Each table plays **{TABLE_GAMES} games**, and then says who usually wins.
            """,
            Prediction(
                lesson,
                "five",
                "**How many of the 100 tables will lose more games than they win?**",
                between=(0, 100),
                unit="tables",
            ),
        ),
        bear.claims_picture(),
    )
    return


@app.cell
def _(lesson):
    lesson.show("tables", "fooled")
    tables = Runner(lesson, "tables", batches=(1, 10, 100), limit=100, verb="Add", noun="table")
    return (tables,)


@app.cell
def _(game, lesson, tables, team):
    lesson.show("tables")
    columns(
        stack(
            f"Every table has the same game and the same skill. Each plays {TABLE_GAMES} games. **Only the dice differ.**",
            tables,
            "What would a table at the far left tell you about this game? And one at the far right?",
        ),
        bear.tables_chart(bear.samples(game, team.value, TABLE_GAMES, tables.count, tables.seed)),
    )
    return


@app.cell
def _(game, lesson, tables, team):
    lesson.show("fooled")
    _truth = bear.true_chance(game, team.value)
    _losing, _perfect = (
        bear.chance_of_a_losing_table(_truth.value),
        bear.wins_in(TABLE_GAMES, _truth.value)[-1],
    )
    columns(
        stack(
            f"""
            {lesson.guess("five").summary} On average, about **{decimal(100 * _losing, 0)} in 100** tables lose
            most of their games, and about {decimal(100 * _perfect, 0)} in 100 win every one.

            “It said {percent(_truth.value)} and we lost, so it was wrong!” No: that chance also says that
            {percent(1 - _truth.value)} of games are lost, in the long run.
            """,
            key_idea("**A few games can mislead.** One result cannot show that a chance was wrong."),
        ),
        bear.tables_chart(bear.samples(game, team.value, TABLE_GAMES, 100, tables.seed), _truth),
    )
    return


@app.cell
def _(lesson):
    lesson.show("miss")
    size = Choice(lesson, "size", "Games in each class", {str(_n): _n for _n in (CLASS_GAMES, 60, 240, 960)})
    classes = Runner(lesson, "classes", batches=(1, 10, 100), limit=100, verb="Add", noun="sample")
    return classes, size


@app.cell
def _(classes, game, size, team):
    columns(
        stack(
            "Each class is one **sample**. About 95 intervals in 100 hold the chance, and a class cannot "
            "know if its own does.",
            classes,
            size,
            "Give them more games. Do the intervals get **shorter**? Do they miss **less often**?",
        ),
        bear.classes_chart(
            bear.samples(game, team.value, size.value, classes.count, classes.seed),
            bear.true_chance(game, team.value),
        ),
    )
    return


@app.cell
def _(game):
    paws = game.bear[bear.usual_players(game)]
    return (paws,)


@app.cell
def _(game, lesson, paws):
    lesson.show("crowd")
    columns(
        stack(
            f"Suppose that the bear needs **{count(paws, 'paw')}**, however many play. Each player has drops of "
            "their own to fetch." + (" All Play 3 moves everyone." if "all3" in game.die else ""),
            Prediction(
                lesson,
                "crowd",
                "**With more players, beating the bear gets…**",
                options=["Easier", "No different", "Harder"],
            ),
        ),
        bear.crowds_picture(game, paws),
    )
    return


@app.cell
def _(game, lesson, paws):
    lesson.show("crowds")
    path = Slider(lesson, "path", "Paws that the bear needs", 1, min(max(game.bear.values()) + 5, 60), paws)
    return (path,)


@app.cell
def _(game, lesson, path, paws):
    _finding = {
        "harder": "more players make it **harder**. More drops need more rolls, and every roll could be a paw.",
        "easier": "more players make it **easier** in this game.",
        "unclear": "the games show **no clear trend**.",
    }[bear.trend(bear.crowds(game, paws))]
    _chances = bear.crowds(game, path.value)
    _own = ", ".join(f"{game.bear[_n]} for {count(_n, 'player')}" for _n in _chances if _n in game.bear)
    columns(
        stack(
            f"{lesson.guess('crowd').summary} With {count(paws, 'paw')}, {_finding}",
            path,
            f"The game's own paths: {_own}. Slide to each. **Is that fair to every team?**" if _own else None,
            key_idea("To compare fairly, **change one thing** and keep the rest the same."),
        ),
        bear.crowds_chart(_chances, path.value),
    )
    return


@app.cell
def _(lesson):
    lesson.show("check")
    _won, _lost = 18, 6
    _a, _b = (2, 2), (4, 8)
    _pooled = Fraction(_a[0] + _b[0], _a[1] + _b[1])
    Quiz(
        lesson,
        "check",
        Question(
            f"A class wins {_won} games and loses {_lost}. **Estimate its chance to win.**",
            Fraction(_won, _won + _lost),
            mistakes=[
                (Fraction(_lost, _won), "Compare the wins with all the games, not with the losses."),
                (Fraction(_won, _lost), "Divide by all the games, not just the lost ones."),
                (Fraction(_lost, _won + _lost), "That is the bear's share. Count the wins."),
                (Fraction(1, 2), "Two endings need not be equally likely. Use the results."),
            ],
            hint="How many games were played in all?",
            working=f"{_won} ÷ {_won + _lost} = {percent(Fraction(_won, _won + _lost))}.",
        ),
        Question(
            f"One table wins {_a[0]} games of {_a[1]}. Another wins {_b[0]} of {_b[1]}, and the bell cuts off "
            "its next game. **What share of their finished games did they win?**",
            _pooled,
            mistakes=[
                (
                    (Fraction(*_a) + Fraction(*_b)) / 2,
                    "That is the mean of two shares. Add up the counts instead.",
                ),
                (
                    Fraction(_a[0] + _b[0], _a[1] + _b[1] + 1),
                    "A game that was cut off is not a loss. Count it apart.",
                ),
            ],
            hint="Add up the wins. Add up the finished games. Then divide.",
            working=f"({_a[0]} + {_b[0]}) ÷ ({_a[1]} + {_b[1]}) = {percent(_pooled)}.",
        ),
        Question(
            "A team is told that its chance is 75%. It plays once and loses. **What does that show?**",
            "Very little: about 1 game in 4 is lost",
            options=[
                "The 75% was wrong",
                "Very little: about 1 game in 4 is lost",
                "It will win the next three",
            ],
            mistakes=[
                ("The 75% was wrong", "A chance of 75% says that some games will be lost."),
                ("It will win the next three", "Games have no memory. The next one has the same chance."),
            ],
            hint="Out of 100 games, about how many would be lost?",
            working="Only many games can test a chance.",
        ),
        Question(
            "Which of these gives the **best estimate** of the chance to win?",
            "40 games, each with its own rolls",
            options=[
                "5 games, played very carefully",
                "40 games, each with its own rolls",
                "60 games, all with the same rolls",
            ],
            mistakes=[
                ("5 games, played very carefully", "Care does not take the luck out of five games."),
                ("60 games, all with the same rolls", "That is nearly one game, counted 60 times."),
            ],
            hint="Which has the most separate tries of the luck?",
            working="An estimate needs many games, and they must be independent.",
        ),
    )
    return


@app.cell
def _(game, lesson, team):
    lesson.show("exam")
    _p, _games, _wins = bear.stated_chance(game, team.value), 200, 11
    stack(
        f"Take the chance of winning one game to be **{decimal(_p)}**. Games are independent.",
        Quiz(
            lesson,
            "exam",
            Question(
                f"A school plays {_games} games. Work out the expected number that **the bear** wins.",
                _games * (1 - _p),
                chance=False,
                mistakes=[
                    (_games * _p, "That is how many the players win."),
                    (1 - _p, "That is the bear's chance in one game. How many games is that?"),
                    (_games // 2, "That would be right for a fifty-fifty game."),
                ],
                hint="First find the chance that the bear wins one game.",
                working=f"(1 − {decimal(_p)}) × {_games} = {decimal(_games * (1 - _p))}.",
            ),
            Question(
                "A team plays two games. Work out the chance that it wins **at least one**.",
                1 - (1 - _p) ** 2,
                mistakes=[
                    (2 * _p, "Adding counts the chance of two wins twice."),
                    (_p**2, "That is the chance of winning both."),
                    (2 * _p * (1 - _p), "That is exactly one win. Two wins count too."),
                    ((1 - _p) ** 2, "That is the chance of losing both. One more step."),
                ],
                hint="The only other outcome is losing both.",
                working=f"1 − {decimal(1 - _p)} × {decimal(1 - _p)} = {decimal(1 - (1 - _p) ** 2, 4)}.",
            ),
            Question(
                f"At a different game, a class wins {_wins} of {CLASS_GAMES}. Its 95% interval is "
                f"{bear.interval_text(_wins, CLASS_GAMES)}. **Is that game fifty-fifty?**",
                "We cannot tell yet",
                options=["Yes", "No", "We cannot tell yet"],
                mistakes=[
                    ("Yes", "50% fits the results, but so do many other chances."),
                    ("No", "More than half were won, but look at the interval's lower end."),
                ],
                hint="Is 50% inside the interval? What else is?",
                working="The interval holds 50% and much else. The class needs more games.",
            ),
            Question(
                "A pupil restarts each game that is going badly, and counts only finished games. "
                "**Their estimate will tend to be…**",
                "Too high",
                options=["Too high", "Fair", "Too low"],
                mistakes=[
                    ("Fair", "The games that were left out are not a random few."),
                    ("Too low", "Were the missing games more likely to be wins or losses?"),
                ],
                hint="Which games never get counted?",
                working="Likely losses are left out, so the sample is biased. More games would not cure that.",
            ),
        ),
    )
    return


@app.cell
def _(game, lesson, team):
    lesson.show("enough")
    _truth, _p = bear.true_chance(game, team.value), bear.stated_chance(game, team.value)
    _games, _margin, _wanted = 100, 10, 2
    _needed = _games * (_margin // _wanted) ** 2
    columns(
        stack(
            f"A class that plays {CLASS_GAMES} games rules out fifty-fifty about "
            f"**{percent(bear.chance_to_rule_out_half(_truth.value, CLASS_GAMES))}** of the time. An interval's "
            "margin, which is half its length, is at most about **1&nbsp;÷&nbsp;√games**, so four times the games halve it.",
            bear.power_chart(_truth),
        ),
        Quiz(
            lesson,
            "enough",
            Question(
                f"By that rule, {_games} games give a margin of {_margin} percentage points. "
                f"**How many games give a margin of {_wanted}?**",
                _needed,
                chance=False,
                mistakes=[
                    (_games * _margin // _wanted, "The margin falls with the square root of the games.")
                ],
                hint=f"The margin must be {_margin // _wanted} times smaller.",
                working=f"{_games} × {_margin // _wanted}² = {_needed:,}.",
            ),
            Question(
                f"Each game is won with a chance of {decimal(_p)}. **What is the chance of exactly 1 win in 3 games?**",
                3 * _p * (1 - _p) ** 2,
                mistakes=[
                    (_p * (1 - _p) ** 2, "That is one order. The win could come first, second or third."),
                    (Fraction(1, 3), "That is the share won, not the chance of that result."),
                ],
                hint="Find the chance of win, loss, loss. How many orders are there?",
                working=f"3 × {decimal(_p)} × {decimal(1 - _p)}² = {decimal(3 * _p * (1 - _p) ** 2, 6)}.",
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
