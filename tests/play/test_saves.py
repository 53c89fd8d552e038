import errno
import json
import os

import pytest

from games.cards import PACK
from games.play import stats
from games.play.attempt import Attempt
from games.play.saves import Saves
from games.registry import GAMES
from tests.support import attempt_after, every_game, greedy_moves, save_game

ACCORDION, ACES_HIGH = GAMES["accordion"], GAMES["aces-high"]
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
    attempt = Saves().resume(ACCORDION)
    assert (attempt.position.score, attempt.helped) == (5, True)
    attempt.redo()
    assert attempt.position.score == 4


@every_game
def test_a_game_comes_back_with_its_undo_position(game):
    attempt = attempt_after(game.name, 9, greedy_moves(game.name, 9)[:20])
    attempt.undo()
    Saves().store(attempt)
    assert vars(Saves().resume(game)) == vars(attempt)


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
        )
    ),
]


@pytest.mark.parametrize("content", [*DAMAGED, '{"version": 2}'], ids=lambda content: "")
def test_a_damaged_or_newer_save_is_set_aside_and_never_overwritten(save_file, content):
    saves = Saves()
    save_file.write_text(content)
    assert saves.resume(ACCORDION) is None
    assert ("damaged" if content in DAMAGED else "newer version") in saves.warnings[0]
    save_file.write_text(content)
    saves.store(attempt_after("accordion", 1, "d"))
    assert [path.read_text() for path in save_file.parent.glob("*set-aside*")] == [content] * 2


def test_a_save_is_replaced_only_by_a_move_and_then_counts_as_abandoned():
    save_game("aces-high", 1, "2")
    saves, other = Saves(), Attempt(ACES_HIGH, 2)
    saves.store(other)
    assert (saves.resume(ACES_HIGH).deal, stats.read()[0]) == (1, [])
    for move in "dd":
        other.play(move)
        saves.store(other)
    assert saves.resume(ACES_HIGH).deal == 2
    assert stats.read()[0] == [("aces-high", "abandoned", 1, False)]


def test_a_full_disk_warns_once_and_keeps_the_last_save(monkeypatch, home):
    def fail(*paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    saves, attempt = Saves(), attempt_after("aces-high", 1, "2")
    saves.store(attempt)
    monkeypatch.setattr(os, "replace", fail)
    for move in "dd":
        attempt.play(move)
        saves.store(attempt)
    assert len(saves.warnings) == 1 and "No space" in saves.warnings[0]
    assert Saves().resume(ACES_HIGH).moves == ["2"]
    assert os.listdir(home / ".saved") == ["aces-high.json"]


def test_statistics_count_each_game_once(home):
    (home / ".saved").mkdir()
    rows = [
        "a won 48 no",
        "b lost 40 no",
        "b won 48 yes",
        "b abandoned 9 yes",
        "c abandoned 0 no",
        "d won 48 no",
    ]
    text = "".join(row.replace(" ", " aces-high ", 1).replace(" ", "\t") + "\n" for row in rows)
    (home / ".saved" / "statistics.txt").write_text(f"# Solitaire statistics, format 1.\n{text}???")
    stats.record(Attempt(ACCORDION, 0, PACK[:5]), finished=True)
    lines, (warning,) = stats.report([ACES_HIGH, ACCORDION])
    assert [" ".join(line.split()) for line in lines[1:8]] == [
        "Played 4, counting 1 abandoned",
        "Won 3 (75.0% of all played), 1 with help",
        "Win streak 1 now, 2 at best (a loss or giving up ends it)",
        "Score best 48, mean 36.0 (all played, won or not)",
        "",
        "Accordion",
        "No games yet.",
    ]
    assert "line 8 " in warning
