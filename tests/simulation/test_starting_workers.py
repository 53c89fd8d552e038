"""Workers in the places where people start the program."""

import json
import subprocess
import sys

import pytest

from tests.support import ROOT

# As an installed command: a script in a folder of its own. It shares out even the shortest run.
COMMAND = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import solitaire
from games.simulation import run
run._TRIAL_SECONDS, run._SECONDS_WORTH_SHARING = -1, 0
"""
START = "sys.exit(solitaire.main())"  # With no test of __name__ before it.
NOTES_WHO_PLAYS = """
import multiprocessing
def choose(position):
    if multiprocessing.parent_process():
        open("a worker played here", "w").close()
    return "d" if "d" in position.moves() else None
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


def simulate(folder, *options, first="", start=START):
    """The figures of a run that ends well, and has nothing to say on standard error."""
    command = folder.parent / "command.py"
    command.write_text(first + COMMAND + start)
    arguments = [sys.executable, command, "--simulate", "40", "--deal", "1", "--json", *options]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_no_process_imports_from_the_current_folder(folder):
    for name in "signal", "struct", "multiprocessing", "games":
        (folder / f"{name}.py").write_text("raise SystemExit(f'{__file__} was imported')")
    assert simulate(folder, "--jobs", "2") == simulate(folder, "--jobs", "1")


def test_a_strategy_is_found_and_runs_in_the_current_folder(folder):
    (folder / "mine.py").write_text(NOTES_WHO_PLAYS)
    assert simulate(folder, "--jobs", "2", "--player", "mine.py")["games"] == 40
    assert (folder / "a worker played here").exists()


OBSTACLES = {
    "no semaphores in Python": "import _multiprocessing; del _multiprocessing.SemLock",
    "none in the system": """
import _multiprocessing, errno, multiprocessing.synchronize
def refuse(*arguments):
    raise OSError(errno.ENOSYS, "Function not implemented")
_multiprocessing.SemLock = refuse
""",
    "a deleted folder": "import os; os.mkdir('gone'); os.chdir('gone'); os.rmdir('../gone')",
    "a folder that cannot be entered": """
import os
def chdir(folder, chdir=os.chdir, start=os.getcwd()):
    chdir(os.devnull if folder == start else folder)
os.chdir = chdir
""",
    "no more processes": """
import multiprocessing.util
def refuse(*arguments):
    raise BlockingIOError(11, "Resource temporarily unavailable")
multiprocessing.util.spawnv_passfds = refuse
""",
    "no multiprocessing": "import sys; sys.modules['multiprocessing.connection'] = None",
    "only one more thread": """
import threading
def start(thread, start=threading.Thread.start):
    if threading.active_count() > 1:
        raise RuntimeError("can't start new thread")
    start(thread)
threading.Thread.start = start
""",
    "workers that die as they start": """
import multiprocessing.resource_tracker, shutil
multiprocessing.resource_tracker.ensure_running()
multiprocessing.set_executable(shutil.which("false"))
""",
}


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_where_there_can_be_no_workers_one_core_plays_every_deal(folder, obstacle):
    (folder / "mine.py").write_text(NOTES_WHO_PLAYS)
    options = "--player", folder / "mine.py", "--jobs"
    alone = simulate(folder, *options, "2", first=OBSTACLES[obstacle])
    assert (
        alone == simulate(folder, *options, "1") and not (folder / "a worker played here").exists()
    )


def test_a_thread_plays_every_deal(folder):
    start = "import threading; threading.Thread(target=solitaire.main).start()"
    assert simulate(folder, "--jobs", "2", start=start) == simulate(folder, "--jobs", "1")
