import os
import sys
from types import SimpleNamespace

import pytest

from games.store import files, history, logs
from tests.support import past_games, save_game, until_it_finishes_itself

HEADER = "# A log, format 1.\n"


def test_a_newer_log_is_not_appended_to(home):
    (home / "log").write_text("# A log, format 2.\n")
    with pytest.raises(OSError, match="newer version"):
        logs.append(str(home / "log"), 1, HEADER, "row")
    assert (home / "log").read_text() == "# A log, format 2.\n"


def test_a_row_starts_on_a_line_of_its_own(home):
    (home / "log").write_text(HEADER + "old")
    logs.append(str(home / "log"), 1, HEADER, "new")
    assert (home / "log").read_text() == HEADER + "old\nnew\n"


def test_a_full_disk_leaves_no_part_of_a_row(home):
    resource = pytest.importorskip("resource")
    (home / "log").write_text(HEADER)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(HEADER) + 5, limits[1]))
    try:
        with pytest.raises(OSError):
            logs.append(str(home / "log"), 1, HEADER, "a long row")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (home / "log").read_text() == HEADER


def test_a_whole_row_outranks_one_that_was_cut_short_anywhere(home):
    save_game("klondike", 80, until_it_finishes_itself(80), level="winnable")
    path, (whole,) = home / ".saved" / "history.txt", past_games()
    *header, row = path.read_text().splitlines()
    for cut in range(1, len(row)):
        for rows in [row[:cut], row], [row, row[:cut]]:
            path.write_text("\n".join([*header, *rows, ""]))
            assert list(history.read([])) == [whole], cut


def test_the_history_is_read_a_part_at_a_time(monkeypatch):
    monkeypatch.setattr(history, "_RECENT_GAMES", 3)
    for key in "abbcdefg":
        history.add(f"{key}\tklondike\tlost\t1\tno\t1\t2027-01-01\t1\t\t\td")
    with open(history.path(), "a") as file:
        file.write("torn\n" * 30)
    warnings = []
    entries = history.read(warnings)
    assert (next(entries).id, warnings) == ("a", [])
    assert "".join(entry.id for entry in entries) == "bcdefg"
    assert "lines 11, 12, 13, 14, 15, 16, 17, 18, 19, and more" in warnings[0]


def test_a_game_that_was_given_up_and_then_finished_after_all_counts_as_finished():
    for ending, moves in ("abandoned", "d d"), ("lost", "d 35"):
        history.add(f"a\tklondike\t{ending}\t1\tno\t1\t2027-01-01\t1\t\t\t{moves}")
    assert [entry.ending for entry in past_games()] == ["lost"]


@pytest.mark.skipif(
    sys.platform == "win32", reason="it has no such permissions, and no folder sync"
)
def test_writes_are_forced_to_disk_and_keep_the_files_permissions(home, monkeypatch):
    forced, path = [], home / "log"
    monkeypatch.setattr(os, "fsync", lambda descriptor: forced.append(os.fstat(descriptor).st_ino))
    logs.append(str(path), 1, HEADER, "row")
    assert forced == [path.stat().st_ino, home.stat().st_ino]
    path.chmod(0o640)
    files.replace(str(path), b"new")
    assert forced[2:] == [path.stat().st_ino, home.stat().st_ino]
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("is_offered", [True, False])
def test_on_macos_a_write_is_forced_past_the_drives_cache(home, monkeypatch, is_offered):
    def fcntl(descriptor, request):
        if not is_offered:
            raise OSError(45, "Operation not supported")
        calls.append(request)

    calls = []
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.replace(str(home / "file"), b"new")
    assert calls == ["full" if is_offered else "plain"] * 2


def test_on_windows_a_read_only_target_leaves_no_draft_in_the_way(home, monkeypatch):
    def unless_read_only(action):
        def act(*paths):
            if not os.stat(paths[-1]).st_mode & 0o200:
                raise PermissionError
            action(*paths)

        return act

    (home / "file").touch(0o444)
    for name in "replace", "remove":
        monkeypatch.setattr(os, name, unless_read_only(getattr(os, name)))
    with pytest.raises(PermissionError):
        files.replace(str(home / "file"), b"new")
    assert os.listdir(home) == ["file"]


@pytest.mark.parametrize("mode, tries", [(0o444, 2), (0o644, 201)])
def test_on_windows_only_a_refusal_that_can_pass_is_waited_for(home, monkeypatch, mode, tries):
    def refuse(*paths):
        tried.append(paths)
        raise PermissionError

    tried = []
    (home / "file").touch(mode)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(files, "_PAUSE", 0)
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(PermissionError):
        files.replace(str(home / "file"), b"new")
    assert len(tried) == tries
