import subprocess
import sys

import pytest

from games import players
from games.registry import GAMES
from tests.support import ROOT
from ui_curses.pages import menu

TOY = [sys.executable, str(ROOT / "tests" / "toy.py")]


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


def toy(*arguments, typed=""):
    return subprocess.run([*TOY, *arguments], input=typed, capture_output=True, text=True)


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_it_is_played_saved_and_scored_with_no_players(terminal, size):
    game = terminal(program=TOY, size=size).expect("f  Five Reds").press("f", "5 to turn")
    assert "Hint" not in game.text
    game.press("#1\rhpgcdd", "3 to turn").press("q", "Continue Five Reds").press(
        "cddd", "Your name"
    )
    game.press("Ada\r", "New deal")
    assert "Review" not in game.text
    tally = "of 1"
    game.press("qy\r", "Replay", "After 0 of 5").press("q", tally)
    assert "1  Ada" in toy("reds_5", "--scores").stdout


def test_line_mode_plays_it_and_says_what_it_lacks():
    done = toy("reds_5", "--deal", "1", "--spoken", typed="h\n" + "d\n" * 5)
    assert done.stdout.endswith("Game over.\nYour score is 4\n")
    assert done.stderr.startswith("'h' is not a move")


@pytest.mark.parametrize(
    "mode", ["--solve", "--hint", "--simulate", "--daily", "--winnable", "--show"]
)
def test_what_it_lacks_is_refused_in_a_line(mode):
    done = toy("reds_5", mode)
    assert done.returncode == 2 and "Five Reds has no " in done.stderr.splitlines()[-1]


def test_a_game_has_levels_only_if_it_has_players():
    assert all(players.exist_for(game) for game in GAMES.values() if game.has_levels)


def test_each_games_letter_is_free_in_the_menu():
    letters = [*(game.letter for game in GAMES.values()), *menu._PAGES, *"cdq"]
    assert len(letters) == len(set(letters))


def test_one_more_line_gives_it_players_and_a_review(monkeypatch):
    monkeypatch.setenv("REDS_HAS_PLAYERS", "yes")
    done = toy("reds_5", "--review", "--deal", "1", "--moves", "d d d d d")
    assert "could never have been won" in done.stdout and done.stdout.endswith("Par is 4.\n")
