"""One data folder for a clone and an installed copy, and what earlier releases left in a clone."""

import itertools
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from games.play import actions, daily
from games.play.keeping import overview, slot
from games.play.keeping.keepers import PipeKeeper
from games.play.preferences import Preferences
from games.registry import GAMES
from games.store import clone, files, learning, logs, scores
from games.store.learning import Row
from games.store.merging import old_places
from tests.support import (
    ROOT,
    contents,
    do,
    follow_hints,
    greedy_moves,
    moves_saved,
    past_games,
    play,
    record_after,
    save_game,
    saved,
    sit,
    stored,
    texts,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sets XDG_DATA_HOME")


@pytest.fixture(autouse=True)
def data(monkeypatch, tmp_path):
    monkeypatch.delenv("SOLITAIRE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(clone, "ROOT", str(tmp_path / "installed"))
    return tmp_path / "data" / "solitaire"


@pytest.fixture
def use_clone(monkeypatch, tmp_path):
    """Runs from a clone, which is new or holds what a release left in it."""

    def use(release=None, name="clone"):
        folder = tmp_path / name
        if not folder.exists():
            samples = ROOT / "tests" / "store" / f"format_{release}"
            (folder / ".git").mkdir(parents=True)
            (folder / "highscores.txt").write_text(scores.HEADER)
            if release:
                shutil.copy(samples / "highscores.txt", folder)
                shutil.copytree(samples / "saved", folder / ".saved")
        monkeypatch.setattr(clone, "ROOT", str(folder))
        return folder

    return use


def finish(deal, player="Ada"):
    return save_game("aces-high", deal, greedy_moves("aces-high", deal), player)


def told_on_finishing(deal):
    *moves, last = greedy_moves("aces-high", deal)
    session = save_game("aces-high", deal, moves, "Ada")
    return texts(session.opening + do(session, actions.play, last))


def everything():
    preferences = overview.open_data()
    games = {(each.game, each.daily): each.moves for each in overview.saved_games()}
    levels, streak = preferences.values.levels, daily.Results().best_streak
    return past_games(), scores.read(), games, levels, streak, preferences.notices.warnings


def test_the_folder_is_the_users_own_and_private(data, monkeypatch):
    data.mkdir(parents=True, mode=0o755)
    save_game("klondike", 1, "d")
    assert (data / ".saved/klondike.json").exists() and data.stat().st_mode & 0o777 == 0o700
    monkeypatch.setenv("XDG_DATA_HOME", "not absolute")
    assert files.data_folder() == os.path.expanduser("~/.local/share/solitaire")


@pytest.mark.parametrize("release", [1, 2, 3, 4, 5])
def test_a_clones_data_is_merged_whole_and_left_as_it_was(use_clone, install, monkeypatch, release):
    with monkeypatch.context() as patch:
        patch.setenv("SOLITAIRE_HOME", str(install(release)))
        expected = everything()
    before = contents((folder := use_clone(release)) / ".saved")
    assert everything() == expected and contents(folder / ".saved") == before
    use_clone(name="another clone")
    assert everything() == expected


@pytest.mark.parametrize("release", [1, 3])
def test_a_merge_that_is_killed_at_any_write_is_finished_and_doubles_nothing(
    use_clone, data, monkeypatch, release
):
    def merged(killed_at):
        def write_and_die(*arguments):
            replace(*arguments)
            if next(writes) == killed_at:
                raise SystemExit

        shutil.rmtree(data, ignore_errors=True)
        shutil.copytree(own_data, data)
        use_clone(release, name=f"clone {killed_at}")
        with monkeypatch.context() as patch, suppress(SystemExit):
            patch.setattr(files, "replace", write_and_die)
            overview.open_data()
        overview.open_data()
        return everything(), sorted(os.listdir(data / ".saved"))

    save_game("klondike", 5, "d")
    finish(4)
    own_data, replace = shutil.move(data, data.parent / "own"), files.replace
    writes = itertools.count(1)
    expected, total = merged(None), next(writes)
    assert total > 10 and len(expected[0][0]) > 5
    for write in range(1, total):
        writes = itertools.count(1)
        assert merged(write) == expected, write


def test_it_is_merged_once_even_if_the_clone_is_copied(use_clone, tmp_path):
    folder = use_clone(3)
    play(sit("klondike"), "dd")
    before = everything()
    assert not old_places.unmerged([])
    shutil.copytree(folder, tmp_path / "copy", copy_function=shutil.copy)  # With new times.
    use_clone(name="copy")
    assert everything() == before and saved("klondike").at == 4


@pytest.mark.parametrize(
    "release, played, resumed, aside", [(3, 1e9, 5, 3), (4, 1e9, 3, 5), (4, 2e9, 5, 3)]
)
def test_of_two_saves_the_one_played_later_is_resumed_whatever_the_files_times(
    use_clone, data, monkeypatch, release, played, resumed, aside
):
    monkeypatch.setattr(slot, "time", SimpleNamespace(time=lambda: played))
    save_game("klondike", 5, "d")
    os.utime(use_clone(release) / ".saved/klondike.json", (3e9 if resumed == 5 else 1,) * 2)
    (warning,) = overview.open_data().notices.warnings
    assert warning.startswith(f"Klondike: an older saved game, deal {aside}, has been set aside")
    assert saved("klondike").deal == resumed
    assert f'"deal": {aside},' in (data / ".saved/klondike.json.set-aside-1").read_text()


def test_a_game_in_progress_does_not_give_way_to_a_later_one_that_has_ended(use_clone):
    os.utime(use_clone(3) / ".saved/klondike.json", (1e9, 1e9))
    use_clone(name="new")
    save_game("klondike", 1, greedy_moves("klondike", 1))
    use_clone()
    assert saved("klondike").deal == 3


def test_older_games_go_before_newer_ones_and_settings_chosen_here_stay(use_clone, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: "2027-06-01")
    finish(4).preferences.set_level([GAMES["klondike-redeal"]], "hard")
    use_clone(3)
    values = overview.open_data().values
    assert (values.levels, values.four_colours) == ({"klondike-redeal": "hard"}, True)
    assert past_games()[-1].deal == 4 != scores.read()[0][0].deal


def test_the_clones_table_gets_every_score_and_name_whatever_git_has_done(use_clone):
    finish(1, "Installed")
    table = use_clone() / "highscores.txt"
    finish(2, "").name_score("Named")
    assert [entry.name for entry in scores.read(str(table))[0]] == ["Installed", "Named"]
    for deal, git in (4, lambda: table.write_text(scores.HEADER)), (6, table.unlink):
        git()
        finish(deal)
        assert scores.read(str(table)) == scores.read()
    assert len(scores.read()[0]) == 4 and not old_places.unmerged([])


def test_no_row_of_an_old_table_is_written_over_or_doubled(use_clone, data):
    table = use_clone(1) / "highscores.txt"
    overview.open_data()
    count = len(scores.read()[0])
    added = (
        "klondike\t9\t43\tBo\t2026-01-01\t5\tno\n" * 2 + "klondike\t3\t49.0\tCy\t2026-01-01\t5\tno"
    )
    table.write_text((table.read_text("utf-8") + added).replace("\t", ";"), "utf-16")
    finish(7)
    assert len(scores.read()[0]) == count + 3 and scores.read(str(table))[0] == scores.read()[0]
    assert "49.0" in (data / "highscores.txt.set-aside-1").read_text("utf-16")


def test_a_clone_that_cannot_be_written_loses_nothing_and_says_nothing(use_clone, monkeypatch):
    def rewrite_elsewhere(path, *rest):
        if path.startswith(str(folder)):
            raise PermissionError
        rewrite(path, *rest)

    folder, rewrite = use_clone(1), logs.rewrite
    monkeypatch.setattr(logs, "rewrite", rewrite_elsewhere)
    session = finish(7)
    assert scores.read()[0][-1].deal == 7 and not (session.keeper.trouble() or session.news())


def test_with_solitaire_home_the_clone_is_neither_read_nor_written(use_clone, home, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_HOME", str(home))
    before = contents(folder := use_clone(3))
    finish(7)
    assert len(past_games()) == len(scores.read()[0]) == 1 and contents(folder) == before


def test_the_program_finds_its_own_clone_and_help_names_the_folder(use_clone, data):
    folder = use_clone(1)
    for package in "games", "ui_curses":
        shutil.copytree(ROOT / package, folder / package)
    program = [sys.executable, shutil.copy(ROOT / "solitaire.py", folder)]
    assert "Zo" in subprocess.check_output([*program, "--scores"], text=True)
    assert (data / ".saved/statistics.txt").exists()
    assert str(data) in subprocess.check_output([*program, "--help"], text=True)


def copy_to_clone(data, folder):
    """As the manual says to, for a new machine. The copies get new times."""
    shutil.copytree(data, folder, dirs_exist_ok=True, copy_function=shutil.copy)
    for file in (folder / ".saved").iterdir():
        os.utime(file, (time.time() + 99,) * 2)


@pytest.mark.parametrize("since", ["played on", "finished", "finished and replaced", "given up"])
def test_an_older_copy_never_takes_the_place_of_what_came_after(use_clone, data, since):
    session = save_game("aces-high", 1, "2")
    folder = use_clone()
    use_clone(name="another")
    copy_to_clone(data, folder)
    if since != "given up":
        play(session, greedy_moves("aces-high", 1)[1 : 3 if since == "played on" else None])
    if since in ("finished and replaced", "given up"):
        save_game("aces-high", 2, "d")
    before = stored("aces-high")
    use_clone()
    assert stored("aces-high") == before


def test_a_daily_win_goes_to_a_new_machine_with_its_aids(use_clone, data):
    follow_hints(sit("accordion", daily="2027-01-01"))
    save_game("accordion", None, "d", daily="2027-01-02")
    copy_to_clone(data, use_clone())
    shutil.rmtree(data)
    assert sit("accordion", daily="2027-01-01").record.aids == {"hints"}


def test_what_has_been_solved_on_two_machines_is_merged(use_clone, data):
    here, there = (Row(f"2027-01-0{day}", "solved", "klondike", f"k{day}", "x") for day in (2, 1))
    learning.add(there)
    copy_to_clone(data, use_clone())
    shutil.rmtree(data)
    learning.add(here)
    overview.open_data()
    assert learning.read([]) == [there, here]


def test_scores_with_no_id_are_not_doubled_by_a_spreadsheets_dates(use_clone):
    table = use_clone(1) / "highscores.txt"
    before = everything()
    table.write_text(table.read_text("utf-8").replace("2026-12-26", "26/12/26"), "utf-8")
    assert everything() == before


def test_a_declined_score_does_not_come_back_from_the_clones_table(use_clone):
    table = use_clone() / "highscores.txt"
    finish(1, "").decline_score()
    finish(2)
    assert [entry.deal for entry in scores.read()[0] + scores.read(str(table))[0]] == [2, 2]


def names():
    entries, warnings = scores.read()
    assert not warnings
    return [entry.name for entry in entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "top", ["", "<<<<<<< HEAD\nklondike\t9\t43\tBo\t2026-01-01\t5\tno\n=======\n"]
)
def test_a_copy_that_outlives_its_data_folder_is_kept_and_told_of_once(
    use_clone, data, top, encoding
):
    table = use_clone() / "highscores.txt"
    finish(1, "Fork")
    shutil.rmtree(data)
    table.write_text(top + table.read_text("utf-8"), encoding)
    only_copy, aside = table.read_bytes(), data / "highscores.txt.set-aside-1"
    told = told_on_finishing(2)
    assert str(aside) in told and "pasted" in told and aside.read_bytes() == only_copy
    assert not told_on_finishing(4) and names() == ["Ada", "Ada"]
    assert table.read_text() == f"{clone.COPY_COMMENT}\n{(data / 'highscores.txt').read_text()}"
    assert table.stat().st_mode & 0o777 == 0o600


def test_a_score_that_an_old_release_adds_to_the_copy_is_kept(use_clone, data):
    table = use_clone() / "highscores.txt"
    finish(1)
    table.write_text(table.read_text() + "klondike\t9\t43\tBo\t2026-01-01\t5\tno\n")
    assert "set-aside-1" in told_on_finishing(2)
    with open(scores.path(), "a") as own_table:
        own_table.write((data / "highscores.txt.set-aside-1").read_text().splitlines()[-1])
    assert names() == ["Ada", "Ada", "Bo"]


def test_a_copy_that_would_lose_nothing_is_written_over_in_silence(use_clone, data):
    use_clone(name="behind")
    finish(1)
    use_clone()
    finish(2)
    use_clone(name="behind")  # The data folder has every row of this one.
    (data / ".saved/merged.txt").unlink()
    assert not told_on_finishing(4)
    (data / "highscores.txt").write_text(scores.HEADER)  # The copy is just as it was written.
    assert not told_on_finishing(6) and not list(data.glob("*set-aside*"))


def test_a_copy_that_cannot_be_kept_is_not_written_over(use_clone, data, monkeypatch):
    def full_disk(path, content):
        raise OSError(28, "No space left on device")

    table = use_clone() / "highscores.txt"
    finish(1, "Lost")
    shutil.rmtree(data)
    monkeypatch.setattr(files, "copy_aside", full_disk)
    finish(2)
    assert "Lost" in table.read_text()


@pytest.mark.parametrize("old_release_writes", [False, True])
def test_a_row_that_is_deleted_or_corrected_stays_so(use_clone, data, old_release_writes):
    table, stored = use_clone(1) / "highscores.txt", data / "highscores.txt"
    overview.open_data()
    *kept, deleted = stored.read_text("utf-8").replace("Zoë", "Zoe").splitlines(keepends=True)
    stored.write_text("".join(kept), "utf-8")
    if old_release_writes:
        table.write_text(
            table.read_text("utf-8") + "klondike\t9\t43\tBo\t2026-12-27\t5\tno\n", "utf-8"
        )
    finish(7)
    finish(8)
    assert names() == ["Zoe", "=1+1", *["Bo"] * old_release_writes, "Ada", "Ada"]


def test_a_row_of_an_old_table_that_cannot_be_read_is_told_of_once(use_clone):
    table = use_clone(1) / "highscores.txt"
    table.write_text(table.read_text("utf-8") + ">>>>>>> main\n", "utf-8")
    (warning,) = overview.open_data().notices.warnings
    assert "line 6 " in warning and "highscores.txt.set-aside-1" in warning
    assert not overview.open_data().notices.warnings and len(names()) == 3


def test_another_users_clone_is_neither_read_nor_written(use_clone, monkeypatch):
    before = contents(folder := use_clone(3))
    monkeypatch.setattr(os, "geteuid", lambda: folder.stat().st_uid + 1)
    assert told_on_finishing(7).count("another user owns it") == 1
    assert len(past_games()) == len(names()) == 1 and contents(folder) == before
    (folder / "highscores.txt").unlink()
    assert not told_on_finishing(8) and not (folder / "highscores.txt").exists()


def test_the_owner_of_the_folder_gets_its_files_whoever_wrote_them(use_clone, monkeypatch):
    def stat(path, **options):
        fields = real_stat(path, **options)
        if os.path.splitext(path)[1] and str(path).startswith(str(folder)):
            named = {name: getattr(fields, name) for name in dir(fields) if name[:3] == "st_"}
            return SimpleNamespace(**named | {"st_uid": fields.st_uid + 1})
        return fields

    folder, real_stat = use_clone(1), os.stat
    monkeypatch.setattr(os, "stat", stat)
    finish(7)
    assert len(names()) == 4 and scores.read(str(folder / "highscores.txt")) == scores.read()


@pytest.mark.parametrize("module, reader", [(files, "read"), (os, "listdir")])
def test_old_data_that_cannot_be_read_is_told_of_once_and_comes_in_later(
    use_clone, monkeypatch, module, reader
):
    def refuse(path):
        if path.startswith(str(folder / ".saved")):
            raise PermissionError(13, "Permission denied", str(folder / ".saved"))
        return real(path)

    folder, real = use_clone(1), getattr(module, reader)
    with monkeypatch.context() as patch:
        patch.setattr(module, reader, refuse)
        told = [overview.open_data().notices.warnings for _ in range(2)]
    assert told == [[f"Cannot merge {folder / '.saved'}: Permission denied."], []]
    assert moves_saved("klondike") == ["6f", "7f", "d"]


def test_a_piped_score_does_not_write_over_an_old_table(use_clone):
    use_clone(1)
    record = record_after("aces-high", 1, greedy_moves("aces-high", 1))
    PipeKeeper(Preferences(uses_disk=False, name="Pipe")).keep(
        record, record.ended(True, "2027-01-01"), owns_save=True
    )
    assert len(names()) == 4


def test_a_clone_that_is_the_data_folder_holds_the_scores_themselves(data, monkeypatch):
    (data / ".git").mkdir(parents=True)
    monkeypatch.setattr(clone, "ROOT", str(data))
    finish(1)
    assert (data / "highscores.txt").read_text().startswith(scores.HEADER)


def test_a_clones_set_aside_saves_come_in_once(use_clone, data):
    (use_clone(1) / ".saved/klondike.json.set-aside-1").write_text("damaged")
    for _ in range(2):
        overview.open_data()
        assert [path.read_text() for path in data.glob(".saved/*set-aside*")] == ["damaged"]
        (data / ".saved/merged.txt").unlink()


def test_the_stores_python_keeps_its_data_outside_appdata_and_brings_in_what_is_there(
    install, home, monkeypatch, tmp_path
):
    windows = SimpleNamespace(platform="win32", base_prefix=r"C:\Program Files\WindowsApps\Python")
    monkeypatch.setattr(files, "sys", windows)
    monkeypatch.setattr(files, "_lock_at_once", lambda descriptor: None)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    shutil.copytree(install(4), tmp_path / "Roaming/solitaire")
    assert saved("klondike").deal == 3 and len(names()) == 7
    windows.base_prefix = r"C:\Python"
    assert files.data_folder() == str(tmp_path / ".solitaire")
    shutil.rmtree(tmp_path / ".solitaire")
    assert files.data_folder() == str(tmp_path / "Roaming/solitaire")
