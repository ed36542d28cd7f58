import json
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from buzzlite.cli import main
from buzzlite.game import HouseRules, Position, dump_game
from buzzlite.odds import simulate, wilson
from tests.boards import GAMES, TINY

TINY_FILE = str(GAMES / "tiny.toml")


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_odds_are_for_best_and_two_players_unless_told():
    assert json.loads(run("odds", TINY_FILE, "--json").stdout)["win"] == 0.762319803864
    assert "20.8251%" in run("odds", TINY_FILE, "--players", "1", "--strategy", "Random").stdout


def test_the_bundled_meadow_is_called_our_own():
    assert "our own board" in run("odds", "--players", "1").stdout


def test_simulate_gives_the_seeded_games_and_their_interval():
    arguments = ("simulate", TINY_FILE, "--strategy", "nearest", "--games", "500", "--seed", "3")
    wins = simulate(Position.start(TINY, 2), "nearest", games=500, seed=3).wins
    result = json.loads(run(*arguments, "--json").stdout)
    keys = ("games", "wins", "unfinished", "low", "high")
    assert [result[key] for key in keys] == [500, wins, 0, *wilson(wins, 500)]
    assert f"Won {wins} of 500" in run(*arguments).stdout


def test_a_game_with_no_end(tmp_path):
    file = tmp_path / "stuck.toml"
    game = replace(TINY, die=[20], bear={1: 1}, house_rules=HouseRules(retrace=False, exact_hive=True))
    file.write_text(dump_game(game), encoding="utf-8")
    assert json.loads(run("odds", str(file), "--json").stdout)["win"] == 0
    assert "not counted as wins: 100,000" in run("simulate", str(file)).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("odds", "--players", "4"), "Use simulate"),
        (("odds", TINY_FILE, "--players", "3"), "no bear path for 3"),
        (("odds", "missing.toml"), "missing.toml"),
        (("simulate", "--games", "0"), "--games"),
        (("simulate", "--strategy", "clever"), "planner"),
    ],
)
def test_a_refusal_names_its_cause(arguments, cause):
    result = run(*arguments)
    assert result.exit_code
    assert not result.stdout
    assert cause in result.stderr


def test_numpy_is_imported_only_when_it_is_needed():
    script = """
import sys
import buzzlite.cli
from buzzlite import odds
from buzzlite.odds import Chance, face_chances, is_instant, known_best, solve_chain, solve_fractions, wilson
assert "numpy" not in sys.modules
assert all(getattr(odds, name) for name in odds.__all__)
assert "numpy" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
