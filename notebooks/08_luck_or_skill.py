import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Luck or skill")

with app.setup:
    from fractions import Fraction

    from buzzlite.game import tiny_game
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
    from buzzlite.view.lessons import luck_or_skill

    TINY_DIE = "The die has these faces: " + ", ".join(map(art.face_name, tiny_game().die)) + "."
    ENOUGH_GAMES = 2000


@app.cell
def _():
    page = Page("luck-or-skill")
    page
    return (page,)


@app.cell
def _(page):
    game = page.game
    lesson = Lesson(
        page,
        [
            Screen("random", "Do our choices matter?", "predict", needs=needs_paw),
            Screen("play", "Make some choices", "try"),
            Screen("race", "Three teams, the same dice", "simulate", needs=needs_paw),
            Screen("both", "How much is skill?", "explain", needs=needs_paw),
            Screen("who", "Who chose better?", "predict"),
            Screen("replay", "Play it again and again", "simulate"),
            Screen("judge", "Judge the two moves", "explain"),
            Screen("end", "Start from the end", "try"),
            Screen("back", "Work backwards", "explain"),
            Screen("again", "Play once more", "try"),
            Screen("review", "Your moves and the best moves", "explain"),
            Screen("check", "Check what you know", "check"),
            Screen("exam", "Which route?", "check", "exam"),
            Screen("close", "Too close to call?", "check", "stretch"),
        ],
    )
    lesson
    return game, lesson


@app.cell
def _(game, lesson):
    lesson.show("random")
    columns(
        stack(
            "The die decides how far you go. **You** decide where. Team Random does not think at all: "
            "it picks at random from the spaces where it may stop.",
            Prediction(lesson, "random", "**What is the chance that Team Random beats the bear?**"),
        ),
        luck_or_skill.team_picture(game),
    )


@app.cell
def _(lesson, page):
    lesson.show("play", "again", "review")
    board = Board(page, "tiny", game=tiny_game(), players=1, compact=True)
    return (board,)


@app.cell
def _(board, lesson):
    lesson.show("play")
    stack(
        f"This tiny board is quick. {TINY_DIE} Play a few games. **What is your rule for choosing?**", board
    )


@app.cell
def _(lesson):
    lesson.show("race", "both")
    race = Runner(lesson, "race", batches=(1, 10, 100, 1000), limit=5000, verb="Race", noun="game")
    return (race,)


@app.cell
def _(game, lesson, race):
    lesson.show("race")
    _contest = luck_or_skill.contest(game, race.count, race.seed)
    columns(
        stack(
            """
            Back to the full game. Three teams get **the same rolls**, so only their choices differ.

            - **Random** picks any stop that the rules allow.
            - **Nearest** heads for its closest flower.
            - **Planner** picks the stop that gets it home in the fewest rolls, on average.
            """,
            race,
        ),
        stack(luck_or_skill.race_strip(_contest), luck_or_skill.race_chart(_contest, lesson.guess("random"))),
    )


@app.cell
def _(game, lesson, race):
    lesson.show("both")
    contest = luck_or_skill.contest(game, max(race.count, ENOUGH_GAMES), race.seed)
    _exact = luck_or_skill.known_chances(game)
    _gained, _lost = contest.beat("planner", "nearest"), contest.beat("nearest", "planner")
    _effect = (
        f"It won {count(_gained, 'game')} that Nearest lost, and lost {_lost:,} that Nearest won."
        if _gained or _lost
        else "Yet they won the very same games."
    )
    _is_close = {"best", "planner"} <= _exact.keys() and _exact["best"] - _exact["planner"] < 0.005
    _compared = ", hardly more than Planner" if _is_close else ""
    columns(
        stack(
            f"""
            {lesson.guess("random").summary} In {contest.games:,} simulated games, Random won
            **{contest.wins("random"):,}**, Nearest **{contest.wins("nearest"):,}** and Planner
            **{contest.wins("planner"):,}**. A big gap shows skill. A small one may be luck.

            Planner thinks further ahead. {_effect}
            In {contest.all_lost:,} of the games, all three lost.
            """,
            f"Even the **best** possible play wins {percent(_exact['best'], 1, about=True)} of games "
            f"in the long run{_compared}. A lucky simulation can beat that a little."
            if "best" in _exact
            else None,
            key_idea("**Skill sets your chance. Luck decides each game.**"),
        ),
        luck_or_skill.race_chart(contest, lesson.guess("random"), _exact),
    )


@app.cell
def _(lesson):
    lesson.show("who", "replay", "judge", "close")
    fork = luck_or_skill.fork()
    return (fork,)


@app.cell
def _(fork, lesson):
    lesson.show("who")
    columns(
        stack(
            "Two pupils get this roll on the tiny board. One moves to **X**, and goes on to **lose**. "
            "The other moves to **Y**, and goes on to **win**.",
            Prediction(
                lesson,
                "who",
                "**Which was the better move?**",
                options=["X, though it lost", "Y, because it won", "They were equally good"],
            ),
        ),
        luck_or_skill.fork_picture(fork),
    )


@app.cell
def _(lesson):
    lesson.show("replay", "judge")
    replays = Runner(lesson, "replays", batches=(1, 10, 100, 1000), limit=5000, verb="Play", noun="game")
    return (replays,)


@app.cell
def _(fork, lesson, replays):
    lesson.show("replay")
    columns(
        stack(
            "The computer plays on from X and from Y, as well as it can. "
            "**How many games until you can tell which is better?**",
            replays,
        ),
        luck_or_skill.fork_games(fork, replays.count, replays.seed),
    )


@app.cell
def _(fork, lesson, replays):
    lesson.show("judge")
    columns(
        stack(
            f"""
            {lesson.guess("who").summary}

            From X the chance to win is about **{percent(fork.chance(fork.better))}**. From Y it is about
            **{percent(fork.chance(fork.worse))}**. So X was the better move.

            Yet if two pupils try one each, X loses and Y wins about {percent(fork.upset)} of the time.
            """,
            key_idea("Judge a choice by **the chance that it gave**, not by how one game turned out."),
        ),
        luck_or_skill.fork_games(fork, replays.count, replays.seed),
    )


@app.cell
def _(lesson):
    lesson.show("end", "back")
    rungs = luck_or_skill.ladder()
    return (rungs,)


@app.cell
def _(lesson, rungs):
    lesson.show("end")
    _a, _b = rungs[:2]
    columns(
        stack(
            f"Where do such chances come from? Start near the end of the tiny board, when **one more paw** wins for the bear. {TINY_DIE}",
            Quiz(
                lesson,
                "end",
                Question(
                    f"Red has its drop and stands on **{_a.letter}**, one step from the hive. What is its chance to win?",
                    _a.chance,
                    mistakes=[
                        (
                            Fraction(1, len(_a.rolls)),
                            "You need no exact roll: you may stop early at the hive.",
                        ),
                        (
                            Fraction(1, 2),
                            "Try each face in turn. All Play 3 can take Red home, and so can a 2.",
                        ),
                        (1, "One face lets the bear in first."),
                    ],
                    hint="Which faces take Red home? Which lets the bear win?",
                    working=f"Count a win as 1 and a loss as 0: {_a.sum} = {fraction(_a.chance)}.",
                ),
                Question(
                    f"Now Red has its drop on **{_b.letter}**, two steps away. A 1 only takes it to {_a.letter}. "
                    "What is its chance to win?",
                    _b.chance,
                    mistakes=[
                        (
                            Fraction(1, 2),
                            f"That is the chance to get home in one roll. From {_a.letter} you may still win.",
                        ),
                        (
                            _a.chance,
                            f"That counts reaching {_a.letter} as a win, but it is only worth {fraction(_a.chance)}.",
                        ),
                    ],
                    hint=f"Give each face its worth: 1 for home, 0 for a paw, {fraction(_a.chance)} for {_a.letter}. Take the mean.",
                    working=f"{_b.sum} = {fraction(_b.chance)}.",
                ),
            ),
        ),
        luck_or_skill.ladder_picture(rungs, at=0, known=0),
    )


@app.cell
def _(lesson, rungs):
    lesson.show("back")
    rung = Choice(
        lesson, "rung", "Go back, one space at a time", {each.letter: n for n, each in enumerate(rungs)}
    )
    return (rung,)


@app.cell
def _(rung, rungs):
    columns(
        stack(
            rung,
            luck_or_skill.rung_picture(rungs, rung.value),
            key_idea("For each face, take the **best** stop. Then take the **mean** over the faces."),
        ),
        luck_or_skill.ladder_picture(rungs, at=rung.value, known=rung.value + 1),
    )


@app.cell
def _(board, lesson):
    lesson.show("again")
    stack("Start a new game and play it to the end. Then press **Next** to have your moves marked.", board)


@app.cell
def _(board, lesson):
    lesson.show("review")
    _review = luck_or_skill.Review(board.match)
    columns(
        stack(
            f"You had **{count(len(_review.costs), 'choice')}**, and took a best stop "
            f"**{count(_review.costs.count(0), 'time')}**."
            if _review.costs
            else "Go **back** a step and make some moves first.",
            "A roll can send your chance up or down. The best move keeps it level, and any other lowers it.",
            "**Find someone who made every best move and lost, or who slipped and won.**",
        ),
        luck_or_skill.review_chart(_review),
    )


@app.cell
def _(lesson):
    lesson.show("check")
    _good, _games = Fraction(4, 5), 50
    _fair = "Give both teams the same rolls, in many games"
    Quiz(
        lesson,
        "check",
        Question(
            f"With one move your chance to win is {percent(_good)}. With any other it is less. You take it, and lose. "
            "Was it a mistake?",
            "No",
            options=["Yes", "No", "We cannot tell"],
            mistakes=[
                ("Yes", "Would another move have given you a better chance?"),
                ("We cannot tell", "We know the chance that each move gave, and that is all we need."),
            ],
            hint="Think about what you knew when you chose.",
            working=f"It gave the best chance. Even so, it loses {percent(1 - _good)} of the time.",
        ),
        Question(
            f"You make that same move in {_games} games. About how many do you expect to **lose**?",
            _games * (1 - _good),
            chance=False,
            mistakes=[
                (_games * _good, "That is the number of wins."),
                (0, "The best move is not a sure win."),
                (100 * (1 - _good), f"That would be in 100 games, but there are {_games}."),
            ],
            hint="What is the chance of losing one game?",
            working=f"{percent(1 - _good)} of {_games} is {decimal(_games * (1 - _good))}.",
        ),
        Question(
            "What is the fairest way to compare two strategies?",
            _fair,
            options=["Play one game with each", "Play until your favourite is ahead", _fair],
            mistakes=[
                ("Play one game with each", "One game is mostly luck."),
                (
                    "Play until your favourite is ahead",
                    "Then a lucky run picks the winner, and you picked the run.",
                ),
            ],
            hint="What should be the only difference between the teams?",
            working="The same rolls take out much of the luck, and many games shrink what is left.",
        ),
    )


@app.cell
def _(lesson):
    lesson.show("exam")
    _short, _first, _second, _games = Fraction(3, 5), Fraction(9, 10), Fraction(7, 10), 300
    _long = _first * _second
    stack(
        f"In another game you choose a route home. The **short** route needs one good roll, with chance "
        f"{decimal(_short)}. The **long** route needs two good rolls in a row, with chances {decimal(_first)} and "
        f"{decimal(_second)}. The rolls are independent.",
        Quiz(
            lesson,
            "exam",
            Question(
                "Work out the chance of getting home by the long route.",
                _long,
                mistakes=[
                    (_first + _second, "Both rolls must be good, so multiply."),
                    (
                        (_first + _second) / 2,
                        "That is the mean of the two. Both must happen, so the chance is less than either.",
                    ),
                ],
                hint="For “this and then that”, multiply the chances.",
                working=f"{decimal(_first)} × {decimal(_second)} = {decimal(_long)}, a little better than the short route.",
            ),
            Question(
                f"You play {_games} games. How many **more** wins do you expect with the better route?",
                _games * (_long - _short),
                chance=False,
                mistakes=[
                    (
                        _games * _long,
                        "That is all the wins by the long route. Take away those by the short one.",
                    ),
                    (_long - _short, f"That is the gain in one game. There are {_games}."),
                ],
                hint="Work out the expected wins for each route, then subtract.",
                working=f"{decimal(_games * _long)} − {decimal(_games * _short)} = {decimal(_games * (_long - _short))}.",
            ),
        ),
    )


@app.cell
def _(lesson):
    lesson.show("close")
    trials = Runner(lesson, "trials", batches=(10, 100), limit=500, verb="Race", noun="game")
    return (trials,)


@app.cell
def _(fork, lesson, trials):
    _x, _y = fork.sole_wins(trials.count, trials.seed)
    _by_luck, _tosses = luck_or_skill.by_luck(_x, _y), 5
    columns(
        stack(
            "Suppose that we did not know the chances. Race X and Y on **the same rolls**. "
            "If they were equally good, each game that only one of them won would be a coin toss. "
            "**Decide how many games before you start.**",
            trials,
            f"X alone won **{_x}** and Y alone won **{_y}**. Coins give a split at least this uneven with chance "
            f"**{percent(_by_luck, 1, about=True)}**.",
            key_idea(
                "Luck would seldom do that, so this is **evidence of a real difference**."
                if _by_luck < Fraction(1, 20)
                else "Luck could well do that, so these games **cannot tell** which is better."
            ),
        ),
        Quiz(
            lesson,
            "close",
            Question(
                f"Two strategies are equally good. They get different results in {_tosses} games. "
                f"What is the chance that one of them, **either** one, wins all {_tosses}?",
                2 * Fraction(1, 2) ** _tosses,
                mistakes=[
                    (
                        Fraction(1, 2) ** _tosses,
                        "That is for one strategy named beforehand. Either could do it.",
                    ),
                    (Fraction(1, 2), "That is the chance of winning one of those games."),
                    (0, "Equally good strategies still have lucky runs."),
                ],
                hint=f"It is the chance that {_tosses} coins are all heads or all tails.",
                working=f"2 × (1/2)<sup>{_tosses}</sup> = {fraction(2 * Fraction(1, 2) ** _tosses)}.",
            ),
        ),
    )


@app.cell
def _(lesson):
    lesson.bar


if __name__ == "__main__":
    app.run()
