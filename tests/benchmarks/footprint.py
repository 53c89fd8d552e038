"""The curses game against a bare curses program, both in an empty virtual environment (Linux)."""

import os
import select
import shutil
import sys
import tempfile
import time
import venv
from pathlib import Path
from statistics import median

from games.play.daily import today
from games.store import dailies, saves, scores
from tests.benchmarks.table import fill_history
from tests.support import ROOT, greedy_moves, save_game, until_it_finishes_itself
from tests.terminal import DOWN, LEFT, RIGHT, UP, Terminal

BARE = "import curses\ncurses.wrapper(lambda screen: (screen.addstr('Quit'), screen.getch()))\n"


def first_frame(program):
    """Seconds until the word Quit is drawn, and the peak memory in MB."""
    terminal = Terminal(program=program)
    output = b""
    while b"Quit" not in output:
        output += os.read(terminal.master, 65536)
    seconds = time.perf_counter() - terminal.started
    memory = peak_memory(terminal)
    terminal.close()
    return seconds, memory


def peak_memory(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def answer(terminal, key):
    """Seconds until the last byte of the answer to a key, and how many bytes it has."""
    started = ended = time.perf_counter()
    os.write(terminal.master, key.encode())
    size = 0
    while select.select([terminal.master], [], [], 0.06)[0]:
        size += len(os.read(terminal.master, 65536))
        ended = time.perf_counter()
    return ended - started, size


def cpu_ticks(terminal):
    return sum(map(int, Path(f"/proc/{terminal.process.pid}/stat").read_text().split()[13:15]))


def compare_start(label, bare, ours):
    runs = [(*first_frame(bare), *first_frame(ours)) for _ in range(31)]
    bare_time, bare_memory, our_time, our_memory = map(median, zip(*runs))
    print(
        f"  menu with {label}: {our_time * 1000:.1f} ms, {our_time / bare_time:.2f} times the "
        f"{bare_time * 1000:.1f} of bare curses; {our_memory:.1f} MB, "
        f"{our_memory - bare_memory:.1f} MB more"
    )


def in_full_clone(python, folder):
    """The command that starts a copy of the program, with a long table of scores beside it."""
    clone = Path(folder, "clone")
    for package in "games", "ui_curses":
        shutil.copytree(ROOT / package, clone / package)
    shutil.copytree(os.environ["SOLITAIRE_HOME"], Path(folder, "solitaire"))
    rows = (f"klondike\t3\t49\tAda\t2026-01-01\t{n}\tno\t9\t9\t{n:016x}\n" for n in range(100_000))
    (clone / "highscores.txt").write_text(scores.HEADER + "".join(rows))
    start = Path(shutil.copy(ROOT / "solitaire.py", clone))
    # In the script itself, as a program that set them would be timed too.
    variables = f"os.environ.update(SOLITAIRE_HOME='', XDG_DATA_HOME={folder!r})\n"
    start.write_text(start.read_text().replace("def main(", variables + "def main("))
    return [python, str(start)]


def measure_a_win(python, folder):
    """From the last move to the next prompt, in that clone, with the long history and table."""
    *moves, last = until_it_finishes_itself(80)
    save_game("klondike", 80, moves)
    shutil.copy(saves.path("klondike", ""), Path(folder, "solitaire", ".saved"))
    program = [python, f"{folder}/clone/solitaire.py"]
    terminal = Terminal("klondike", "--text", "--name", "Bo", program=program).expect("resumed")
    started = time.perf_counter()
    terminal.press(f"{last}\r", "Recorded in")
    seconds = time.perf_counter() - started
    print(f"  a win with those games and scores: {seconds:.2f} s, {peak_memory(terminal):.0f} MB")
    terminal.close()


def measure(scale):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, symlinks=True)
        Path(folder, "bare.py").write_text(BARE)
        python = f"{folder}/bin/{Path(sys.executable).name}"
        bare, ours = [python, f"{folder}/bare.py"], [python, str(ROOT / "solitaire.py")]
        compare_start("no saves", bare, ours)
        save_game("klondike", 1, greedy_moves("klondike", 1)[:40])
        compare_start("a saved game", bare, ours)
        fill_history(100_000)
        compare_start("that history too", bare, ours)
        compare_start("a clone's 100,000 scores too", bare, in_full_clone(python, folder))
        measure_a_win(python, folder)
        dailies.add(f"{today()}\tklondike\twon")
        compare_start("a daily result too", bare, ours)

        save_game("klondike-redeal", 1, "d" * 2000)
        save_game("accordion", 1, "d" * 52)
        save_game("aces-high", 1, "d" * 8)
        for name in "klondike-redeal", "accordion", "aces-high":
            terminal = Terminal(name, program=ours).expect("Quit")
            terminal.press("t" if "0:0" in terminal.text else "")  # The clock would add its bytes.
            answer(terminal, LEFT)  # The first key also clears the opening message.
            arrows = [answer(terminal, key) for key in [RIGHT] * 15 + [DOWN, UP, LEFT] * 5]
            moves = [answer(terminal, key) for key in "ud" * 15]
            before = cpu_ticks(terminal)
            time.sleep(3)
            print(
                f"  {name}: cursor key at most {max(size for _, size in arrows)} bytes; "
                f"slowest key {max(arrows + moves)[0] * 1000:.1f} ms; "
                f"{cpu_ticks(terminal) - before} CPU ticks in 3 idle seconds"
            )
            terminal.close()
        print("  (the Klondike game is 2,000 moves in)")
