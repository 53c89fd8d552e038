import errno
import itertools
import json
import os
from contextlib import suppress

import pytest

from games.cli.line_mode import LineMode
from games.play import actions, endings
from games.play.daily import today
from games.play.keeping import overview
from games.store import dailies, files, history, logs, scores
from tests.support import (
    do,
    every_game,
    follow_hints,
    greedy_moves,
    moves_saved,
    past_games,
    run,
    save_game,
    saved,
    sit,
    texts,
)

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
    assert attempt.redo().position.score == 4


@every_game
def test_a_game_comes_back_with_its_undo_position(game):
    session = save_game(game.name, 9, greedy_moves(game.name, 9)[:20])
    do(session, actions.undo)
    assert saved(game.name) == session.record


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
            {"daily": "../x"},
            {"due": "elsewhere\trow"},
        )
    ),
]


@pytest.mark.parametrize("content", [*DAMAGED, '{"version": 5}'], ids=lambda content: "")
def test_a_damaged_or_newer_save_is_set_aside_and_never_overwritten(save_file, content):
    save_file.write_text(content)
    session = sit("accordion", 1)
    assert ("damaged" if content in DAMAGED else "newer version") in texts(session.opening)
    save_file.write_text(content)
    do(session, actions.play, "d")
    assert [path.read_text() for path in save_file.parent.glob("*set-aside*")] == [content] * 2
    assert moves_saved("accordion") == ["d"]


def test_a_full_disk_is_reported_until_it_is_cured_and_costs_nothing(monkeypatch, home):
    def fail(*paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    first, *rest = greedy_moves("aces-high", 1)
    session = save_game("aces-high", 1, [first])
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", fail)
        for move in rest:
            do(session, actions.play, move)
            assert "No space" in session.keeper.trouble()
    assert moves_saved("aces-high") == [first]
    assert not list(home.rglob("*.tmp"))
    do(session, actions.undo)
    assert not session.keeper.trouble()
    assert [(e.ending, e.score, e.helped) for e in past_games()] == [("lost", 37, False)]


def test_a_draft_left_by_a_kill_goes_with_the_next_save(save_file):
    (save_file.parent / "accordion.json.tmp").write_text("{")
    save_game("accordion", 1, "d")
    assert os.listdir(save_file.parent) == ["accordion.json"]


def test_a_save_that_could_not_be_read_is_not_overwritten(monkeypatch, home):
    session = save_game("klondike", 1, "d")
    save_game("klondike", None, "dd")
    read, failures = files.read, [OSError(errno.EIO, "Input/output error")] * 2

    def fail_for_a_while(path, *most):
        if failures and path.endswith("klondike.json"):
            raise failures.pop()
        return read(path, *most)

    monkeypatch.setattr(files, "read", fail_for_a_while)
    do(session, actions.play, "6f")
    assert session.keeper.trouble() and moves_saved("klondike") == ["d", "d", "d"]


@pytest.mark.parametrize("log", [".saved/history.txt", ".saved/daily.txt", "highscores.txt"])
@pytest.mark.parametrize("fault", ["newer", "a folder"])
def test_a_log_that_cannot_be_written_stops_nothing_else_and_gets_its_lines_later(home, log, fault):
    def counts():
        return [len(list(history.read([]))), len(dailies.read([])), len(scores.read()[0])]

    (home / ".saved").mkdir()
    (home / log).mkdir() if fault == "a folder" else (home / log).write_text("# X, format 9.\n")
    session = follow_hints(sit("accordion", daily=today()))
    assert os.path.basename(log) in session.keeper.trouble() and sorted(counts()) == [0, 1, 1]
    do(session, actions.start_over)
    do(session, actions.play, "d")
    assert saved("accordion", today()).moves == ("d",)
    (home / log).rmdir() if fault == "a folder" else (home / log).unlink()
    assert overview.open_data().notices.warnings == [] and counts() == [1, 1, 1]


@pytest.mark.parametrize("stop", [KeyboardInterrupt, SystemExit])
@pytest.mark.parametrize("write", range(1, 4))
def test_an_ending_that_is_cut_short_at_any_write_keeps_its_score_and_name(
    monkeypatch, stop, write
):
    def cut_short(real):
        def write_then_stop(*arguments):
            real(*arguments)
            if next(writes) == write:
                raise stop

        return write_then_stop

    *moves, last = greedy_moves("aces-high", 1)
    session, writes = save_game("aces-high", 1, moves, "Ada"), itertools.count(1)
    monkeypatch.setattr(files, "replace", cut_short(files.replace))
    monkeypatch.setattr(logs, "append", cut_short(logs.append))
    with suppress(SystemExit):
        LineMode(session, piped=False, in_words=False).obey(last)
    if stop is SystemExit:  # As for a kill, the next program has to finish the work.
        assert "lost       37" in run("--history").stdout
    assert [(entry.name, entry.score) for entry in scores.read()[0]] == [("Ada", 37)]
    assert len(past_games()) == 1


def test_ending_a_game_reads_no_history(monkeypatch):
    session = save_game("accordion", None, "d", daily=today())
    monkeypatch.delattr(history, "read")
    monkeypatch.delattr(history, "of_deal")
    assert "streak 1" in endings.share_line(follow_hints(session).record)
    do(session, actions.new_deal)
