import subprocess
import sys

import pytest

from games.cards import PACK
from games.play import files, scores
from games.play.attempt import Attempt
from games.registry import GAMES
from tests.support import ROOT, attempt_after, greedy_moves

FORMAT_1 = (
    "# Solitaire low scores, format 1. The fewer cards or piles left, the better.\n"
    "# game\tleft\tscore\tname\tdate\tdeal\thelped\n"
    "klondike\t35\t17\tAda L\t2026-01-02\t1\tno\n"
    "accordion\t3\t3\t李 7\t2026-01-03\t2\tyes\n"
)
ENTRIES = [
    ("klondike", 35, 17, "Ada L", "2026-01-02", 1, False),
    ("accordion", 3, 3, "李 7", "2026-01-03", 2, True),
]
RESAVED = {
    "as written": FORMAT_1,
    "BOM and CRLF": "\ufeff" + FORMAT_1.replace("\n", "\r\n"),
    "no final newline": FORMAT_1.rstrip(),
    "spaces": FORMAT_1.expandtabs(),
    "commas": FORMAT_1.replace("\t", ","),
    "quoted": "".join('"' + line.replace("\t", '";"') + '"\n' for line in FORMAT_1.splitlines()),
    "empty rows": FORMAT_1.replace("\n", "\n\n\t\t\n"),
    "a column of notes": FORMAT_1.replace("\n", "\tchecked\n"),
    "capitals": FORMAT_1.replace("klondike", "Klondike").replace("yes", "YES"),
}


def finished(deal=1):
    return attempt_after("aces-high", deal, greedy_moves("aces-high", deal))


def test_the_committed_file_starts_with_the_header():
    assert (ROOT / "highscores.txt").read_text("utf-8").startswith(scores.HEADER)


@pytest.mark.parametrize("form", RESAVED)
def test_a_resaved_file_loses_no_entry(home, form):
    (home / "highscores.txt").write_bytes(RESAVED[form].encode())
    assert scores.record(finished(), "New") is None
    entries, warnings = scores.read()
    assert (entries[:2], entries[2][:4], warnings) == (ENTRIES, ("aces-high", 15, 37, "New"), [])


def test_a_mangled_line_is_kept_skipped_and_reported(home):
    content = FORMAT_1.encode() + b"klondike\t\xff\x00oops"
    (home / "highscores.txt").write_bytes(content)
    scores.record(finished(), "New")
    entries, (warning,) = scores.read()
    assert len(entries) == 3 and "line 5 " in warning
    assert (home / "highscores.txt").read_bytes().startswith(content)


def test_a_newer_file_is_left_alone(home):
    newer = FORMAT_1.replace("format 1", "format 2").encode()
    (home / "highscores.txt").write_bytes(newer)
    assert "newer version" in scores.record(finished(), "New")
    assert (home / "highscores.txt").read_bytes() == newer


@pytest.mark.parametrize(
    "typed, kept",
    [
        ("a\tb\nc\x1b[31m", "a b c[31m"),
        ('"Al", #1; no', '"Al", #1; no'),
        ("x" * 30, "x" * 20),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("42", "42"),
    ],
)
def test_a_name_stays_text(typed, kept):
    scores.record(finished(), typed)
    assert [entry.name for entry in scores.read()[0]] == [kept]


def test_no_escape_sequence_reaches_the_screen_from_the_file(home):
    (home / "highscores.txt").write_bytes(FORMAT_1.replace("Ada", "\x1b[2J\x9b").encode())
    assert scores.read()[0][0].name == "[2J L"


def test_ten_are_shown_with_the_earlier_first_on_a_tie():
    for number in range(10):
        assert scores.place(finished()) == number + 1
        scores.record(finished(), f"P{number}")
    assert scores.place(finished()) is None
    scores.record(finished(2), "Better")
    table = scores.best(scores.read()[0], GAMES["aces-high"])
    assert [entry.name for entry in table] == ["Better", *(f"P{number}" for number in range(9))]


def test_only_the_52_enter():
    assert scores.place(Attempt(GAMES["accordion"], 0, PACK[::-1])) == 1
    assert scores.place(Attempt(GAMES["accordion"], 0, PACK[:26] * 2)) is None


def test_games_finishing_at_once_lose_no_entry(home):
    code = (
        "from games.play import scores, attempt; from games.registry import GAMES; input()\n"
        "for n in range(50): scores.record(attempt.Attempt(GAMES['klondike'], n), 'P')"
    )
    command = [sys.executable, "-c", code]
    writers = [subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE) for _ in range(4)]
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0] * 4
    entries, warnings = scores.read()
    assert (len(entries), warnings) == (200, [])
    assert (home / "highscores.txt").read_text().count("format 1") == 1


def test_a_clone_keeps_its_data_beside_the_script(monkeypatch, tmp_path):
    monkeypatch.delenv("SOLITAIRE_HOME")
    monkeypatch.chdir(tmp_path)
    assert files.data_folder() == str(ROOT.resolve())
