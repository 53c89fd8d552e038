import errno
import json
import os

import pytest

from games.store import files
from tests.support import every_game, greedy_moves, past_games, save_game, saved, sit

FORMAT_1 = {
    "version": 1,
    "game": "accordion",
    "id": "00ff",
    "deal": 0,
    "pack": "3H 4D 7C 8S 3D",
    "cards": "3H 4D 7C 8S 3D",
    "moves": "d d d d d 5-2",
    "at": 5,
    "helped": True,
    "recorded": False,
    "closed": False,
}


@pytest.fixture
def save_file(home):
    (home / ".saved").mkdir()
    return home / ".saved" / "accordion.json"


def test_format_1_opens_whole(save_file):
    save_file.write_text(json.dumps(FORMAT_1))
    attempt = saved("accordion")
    assert (attempt.position.score, attempt.helped) == (5, True)
    attempt.redo()
    assert attempt.position.score == 4


@every_game
def test_a_game_comes_back_with_its_undo_position(game):
    session = save_game(game.name, 9, greedy_moves(game.name, 9)[:20])
    session.undo()
    assert vars(saved(game.name)) == vars(session.attempt)


DAMAGED = [
    "",
    "[]",
    "[" * 100_000,
    json.dumps(FORMAT_1)[:60],
    *(json.dumps({**FORMAT_1, field: None}) for field in FORMAT_1),
    *(
        json.dumps({**FORMAT_1, **change})
        for change in (
            {"at": 7},
            {"at": -1},
            {"moves": "5-2"},
            {"cards": "3H"},
            {"pack": "ZZZ"},
            {"id": "a\tb"},
            {"level": "silly"},
            {"seconds": float("nan")},
            {"ending": "drawn"},
            {"layout": "1: ZZ"},
        )
    ),
]


@pytest.mark.parametrize("content", [*DAMAGED, '{"version": 3}'], ids=lambda content: "")
def test_a_damaged_or_newer_save_is_set_aside_and_never_overwritten(save_file, content):
    save_file.write_text(content)
    session = sit("accordion", 1)
    assert ("damaged" if content in DAMAGED else "newer version") in session.notices[0]
    save_file.write_text(content)
    session.play("d")
    assert [path.read_text() for path in save_file.parent.glob("*set-aside*")] == [content] * 2
    assert saved("accordion").moves == ["d"]


def test_a_full_disk_is_reported_until_it_is_cured_and_costs_nothing(monkeypatch, home):
    def fail(*paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    first, *rest = greedy_moves("aces-high", 1)
    session = save_game("aces-high", 1, [first])
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", fail)
        for move in rest:
            session.play(move)
            assert "No space" in session.trouble
    assert saved("aces-high").moves == [first]
    assert os.listdir(home / ".saved") == ["aces-high.json"]
    session.undo()
    assert not session.trouble
    assert [(e.ending, e.score, e.helped) for e in past_games()] == [("lost", 37, False)]


def test_drafts_left_by_a_kill_are_cleared(save_file):
    (save_file.parent / "klondike.json.4242.tmp").write_text("{")
    save_game("accordion", 1, "d")
    assert os.listdir(save_file.parent) == ["accordion.json"]


def test_a_save_that_could_not_be_read_is_not_overwritten(monkeypatch, home):
    session = save_game("klondike", 1, "d")
    save_game("klondike", None, "dd")
    read, failures = files.read, [OSError(errno.EIO, "Input/output error")]

    def fail_once(path, *most):
        if failures and path.endswith("klondike.json"):
            raise failures.pop()
        return read(path, *most)

    monkeypatch.setattr(files, "read", fail_once)
    session.play("6f")
    assert session.trouble and saved("klondike").moves == ["d", "d", "d"]
