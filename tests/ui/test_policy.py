"""Policy as the player meets it, through the real program and its printed reports."""

import json
import os
import subprocess

import pytest

from tests.support import (
    PROGRAM,
    greedy_moves,
    klondike,
    run,
    save_game,
)

pytest.importorskip("termios")
from tests.terminal import ENTER  # noqa: E402


def test_a_loss_is_not_counted_as_abandoned(terminal):
    game = terminal("aces-high", "--deal", 1, "--name", "Ada").expect("Moves 0")
    game.press("".join(greedy_moves("aces-high", 1)), "New deal")
    (row,) = json.loads(run("aces-high", "--stats", "--json").stdout)
    assert (row["played"], row["abandoned"]) == (1, 0)


def test_play_for_me_is_help(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0").press("d", "Moves 1")
    assert "Helped" not in game.text
    game.press("p", "Moves 2", "Helped")


def test_a_resumed_game_does_not_enter_its_score_again(terminal, home):
    game = terminal("aces-high", "--deal", 1, "--name", "Ada").expect("Moves 0")
    game.press("".join(greedy_moves("aces-high", 1)), "New deal").press("u", "Helped").close()
    terminal("aces-high", "--name", "Bob").expect("resumed").press("r", "New deal")
    assert (home / "highscores.txt").read_text().count("\naces-high") == 1


def test_a_score_waits_for_the_lock(home):
    import fcntl

    command = [*PROGRAM, "aces-high", "--deal", "1", "--name", "Ada"]
    with open(home / ".lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        player = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        with pytest.raises(subprocess.TimeoutExpired):
            player.communicate("\n".join(greedy_moves("aces-high", 1)).encode(), timeout=1.5)
        assert not (home / "highscores.txt").exists()
    assert player.wait(30) == 0
    assert "Ada" in (home / "highscores.txt").read_text()


def test_the_safe_key_leaves_a_draw_three_waste_alone():
    cards = {"stock": "KH", "waste": "KD KS", "redeals": True}
    assert klondike(**cards, draw=1).safe_moves() == ["wf"]
    assert klondike(**cards, draw=3).safe_moves() == []


@pytest.mark.parametrize("older, newer", [("klondike", "aces-high"), ("aces-high", "klondike")])
def test_continue_opens_the_latest_game(terminal, home, older, newer):
    save_game(older, 1, "d")
    save_game(newer, 2, "d")
    os.utime(home / ".saved" / f"{older}.json", (3e9, 3e9))  # As a restore from a backup does.
    terminal().expect("Continue").press(ENTER, "Deal 2 ")


@pytest.mark.parametrize("mode, key, done", [([], "d", "Moves 1"), (["--text"], "d\r", "Played d")])
def test_a_move_that_waits_for_the_lock_says_so(terminal, home, mode, key, done):
    import fcntl

    game = terminal("klondike", "--deal", 1, *mode).expect("uit")
    with open(home / ".lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        game.press(key, "Waiting for another window")
        assert not (home / ".saved").exists()
    game.expect(done)
