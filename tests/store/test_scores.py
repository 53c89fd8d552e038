import subprocess
import sys

import pytest

from games.play.reports import low_scores
from games.registry import GAMES
from games.store import files, scores
from tests.support import ROOT, run

FORMAT_1 = (
    "# Solitaire low scores, format 1. The fewer cards or piles left, the better.\n"
    "# game\tleft\tscore\tname\tdate\tdeal\thelped\n"
    "klondike\t35\t17\tAda L\t2026-01-02\t1\tno\n"
    "accordion\t3\t3\t李 7\t2026-01-03\t2\tyes\n"
)
ENTRIES = [
    ("klondike", 35, 17, "Ada L", "2026-01-02", 1, False, None, None, None, ""),
    ("accordion", 3, 3, "李 7", "2026-01-03", 2, True, None, None, None, ""),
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


def add(name="New", key="a1", left=15, deal=1, helped=False, moves=54, seconds=61, how=scores.add):
    entry = scores.Score(
        "aces-high", left, 52 - left, name, "2026-02-03", deal, helped, moves, seconds, key
    )
    how(scores.as_row(entry))
    return entry


@pytest.mark.parametrize("form", RESAVED)
def test_a_resaved_file_loses_no_entry(home, form):
    (home / "highscores.txt").write_bytes(RESAVED[form].encode())
    new = add()
    assert scores.read() == ([*ENTRIES, new], [])
    assert (home / "highscores.txt").read_text("utf-8").startswith(scores.HEADER[:40])


@pytest.mark.parametrize("separator", [",", ";", "    ", " \t "])
def test_a_resaved_file_of_version_2_loses_nothing(home, separator):
    new, path = add("=Al 2"), home / "highscores.txt"
    path.write_text(path.read_text().replace("\t", separator))
    assert scores.read() == ([new], [])


def test_a_mangled_line_is_kept_skipped_and_reported(home):
    (home / "highscores.txt").write_bytes(FORMAT_1.encode() + b"klondike\t\xff\x00oops")
    add()
    add("Other", how=scores.add_named)
    entries, (warning,) = scores.read()
    assert len(entries) == 3 and "line 5 " in warning
    assert b"\nklondike\t\xff\x00oops\n" in (home / "highscores.txt").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("is_mixed", [False, True])
def test_utf_16_is_read_and_never_left_in_two_encodings(home, encoding, is_mixed):
    entries, path = [add("李"), add("Zoë", "b2")], home / "highscores.txt"
    *lines, last = path.read_text("utf-8").splitlines(keepends=True)
    # An earlier release added its last row to such a file in UTF-8.
    ending = f"\n{last}".encode() if is_mixed else b""
    text = "".join(lines if is_mixed else [*lines, last]).replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding) + ending)
    entries.append(add(key="c3"))
    assert scores.read() == (entries, []) and "李" in path.read_text("utf-8")


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
@pytest.mark.parametrize(
    "place, cell, field",
    [(5, '"141,988,017"', "deal"), (2, "49.0", "score"), (6, "FALSE", "helped"), (0, "x", "game")],
)
def test_the_warning_names_the_field_that_is_wrong(home, separator, place, cell, field):
    cells = scores.as_row(add()).split("\t")
    cells[place] = cell
    (home / "highscores.txt").write_text(separator.join(cells))
    entries, (warning,) = scores.read()
    assert not entries and f"the {field} column has '{cell.strip(chr(34))}'" in warning


def test_a_newer_file_is_left_alone(home):
    newer = FORMAT_1.replace("format 1", "format 3").encode()
    (home / "highscores.txt").write_bytes(newer)
    with pytest.raises(OSError, match="newer version"):
        add()
    assert (home / "highscores.txt").read_bytes() == newer


@pytest.mark.parametrize(
    "name", ['"Al", #1; no', "علی\u200cرضا", "42", "=1+1", "+x", "-x", "@x", "'Tis", "'=x"]
)
def test_a_name_stays_text(home, name):
    add(name)
    add(key="b2")
    add(name, "b2", how=scores.add_named)
    assert [entry.name for entry in scores.read()[0]] == [name] * 2
    for row in (home / "highscores.txt").read_text("utf-8").splitlines()[2:]:
        assert row.split("\t")[3] in (f"'{name}", name if name[0].isalpha() else None)


def test_no_escape_sequence_reaches_the_screen_from_the_file(home):
    (home / "highscores.txt").write_bytes(FORMAT_1.replace("Ada", "\x1b[2J\x9b").encode())
    assert scores.read()[0][0].name == "[2J L"


def test_the_order_of_a_table(home):
    (home / "highscores.txt").write_text("aces-high\t4\t48\tUncounted\t2026-01-01\t9\tno\n")
    add("Worse", "k1", left=5, moves=1)
    add("Helped", "k2", left=4, helped=True, moves=1)
    add("Earlier", "k3", left=4, moves=70)
    add("Later", "k4", left=4, moves=70)
    add("Faster", "k7", left=4, moves=70, seconds=60)
    add("Short", "k5", left=4, moves=99)
    add("Short", "k6", left=4, moves=60)
    table = low_scores.ranking_of(scores.read()[0], GAMES["aces-high"])
    names = " ".join(entry.name for entry in table)
    assert names == "Short Faster Earlier Later Uncounted Helped Worse"
    assert (table[0].moves, len(scores.read()[0])) == (60, 8)


def test_ten_wins_do_not_freeze_the_table(monkeypatch):
    monkeypatch.setattr(low_scores, "_BATCH_SIZE", 5)
    for deal in range(12):
        add(key=f"k{deal}", left=4, deal=deal, moves=90 - deal)
    for key, place in ("k11", 1), ("k2", 10), ("k1", None):
        assert (
            low_scores.place(scores.find(key), low_scores.rivals(GAMES["aces-high"], key)) == place
        )


def test_windows_that_write_at_once_lose_no_entry(home):
    code = """
import os
from games.store import files, scores
input()
for n in range(40):
    with files.locked():
        key = os.urandom(8).hex()
        entry = scores.Score("klondike", 1, 51, "P", "2026-01-01", n, False, 1, 1, key)
        scores.add(scores.as_row(entry))
    with files.locked():
        scores.add_named(scores.as_row(entry._replace(name="Named")))
"""
    command = [sys.executable, "-c", code]
    writers = [subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE) for _ in range(4)]
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0] * 4
    assert [entry.name for entry in scores.read()[0]] == ["Named"] * 160
    assert sorted(path.name for path in home.iterdir()) == [".lock", "highscores.txt"]


def test_on_windows_a_file_that_is_open_elsewhere_is_waited_for(monkeypatch, home):
    refusals, replace = [PermissionError] * 3, files.os.replace

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(files.os, "replace", busy)
    files.replace(str(home / "file"), b"whole")
    assert (home / "file").read_bytes() == b"whole"


def test_a_win_reads_as_won_and_one_move_as_one():
    for row in ("aces-high", 4, 48, "Ada"), ("aces-high", 51, 1, "Bo"):
        scores.add(scores.as_row(scores.Score(*row, "2026-01-01", 7, False, 1, 5, row[-1])))
    first, second = run("aces-high", "--scores").stdout.splitlines()[2:]
    assert (first.split()[:3], second.split()[:3]) == (["1", "won", "48"], ["2", "51", "1"])
    assert first.endswith(" 1 move   0:05")
