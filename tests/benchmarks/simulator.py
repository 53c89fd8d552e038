"""The speed and memory of --simulate."""

import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen
from timeit import timeit

from games.players import exist_for
from games.registry import GAMES
from games.simulation.batches import play_batch
from games.simulation.plan import Simulation
from tests.support import PROGRAM, ROOT, the_manuals_strategy

_EARLIER_RELEASE = "da70e14"
_TURN_TAKER = """
import sys, time, solitaire
for deal in iter(sys.stdin.buffer.readline, b""):
    started = time.process_time()
    options = f"--simulate 25 --deal {int(deal)} --jobs 1 --json --player".split()
    solitaire.main([*options, sys.argv[1]])
    print(time.process_time() - started)
"""

# A child's peak memory includes its parent's at the fork, so the parent has to be small.
_LAUNCHER = (
    "import os, subprocess, sys; child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL);"
    "_, status, usage = os.wait4(child.pid, 0); print(usage.ru_maxrss); sys.exit(bool(status))"
)


def cost(*arguments):
    """The seconds that a command takes, and the MB of its largest process."""
    started = time.perf_counter()
    command = [sys.executable, "-S", "-c", _LAUNCHER, *PROGRAM, *map(str, arguments)]
    kilobytes = int(subprocess.check_output(command))
    return time.perf_counter() - started, kilobytes / 1024


def measure_strategy(turns):
    """Two processes take short turns at the same deals, so that a busy machine slows both alike."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        archive = subprocess.check_output(["git", "archive", _EARLIER_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        Path(folder, "mine.py").write_text(the_manuals_strategy())
        command = [sys.executable, "-u", "-c", _TURN_TAKER, f"{folder}/mine.py"]
        seconds = {
            stack.enter_context(Popen(command, cwd=root, stdin=PIPE, stdout=PIPE, bufsize=0)): []
            for root in (folder, ROOT)
        }
        for turn in range(turns + 1):
            results = set()
            for process, taken in seconds.items():
                process.stdin.write(b"%d\n" % (500_001 + 25 * turn))
                results.add(process.stdout.readline())
                taken.append(float(process.stdout.readline()))
            assert len(results) == 1, "the two releases get different results"
    # The first turn loads the program.
    then, now = (25 * turns / sum(taken[1:]) for taken in seconds.values())
    print(
        f"  the manual's strategy: {now:,.0f} games/s on one core, {now / then:.2f} times the "
        f"{then:,.0f} of {_EARLIER_RELEASE}, with the same results"
    )


def measure(scale):
    cards, deals = list(range(52)), range(1, 5001)
    for name in [name for name, game in GAMES.items() if exist_for(game)]:
        simulation = Simulation(name, ["greedy"], range(5001))
        shuffles, games = [], []
        for _ in range(5):
            shuffles.append(timeit(lambda: random.shuffle(cards), number=len(deals)))
            games.append(timeit(lambda s=simulation: play_batch(s, deals), number=1))
        print(
            f"  {name}: {min(games) / min(shuffles):.1f} shuffles a game, "
            f"{len(deals) / min(games):,.0f} games/s"
        )
    print(f"  the default run takes {cost('--simulate')[0]:.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "draw.py").write_text(
            "def choose(position): return 'd' if position.undealt else None"
        )
        seconds = cost("--simulate", 10_000, "--jobs", 1, "--player", f"{folder}/draw.py")[0]
    print(f"  a strategy that only draws: {10_000 / seconds:,.0f} games/s on one core")
    measure_strategy(max(1, round(40 * scale)))
    many = round(100_000 * scale)
    one, two = (cost("--simulate", many, "--deal", 1, "--jobs", jobs)[0] for jobs in (1, 2))
    print(f"  {many:,} games: {one:.1f} s on one core, {two:.1f} s on two ({one / two:.2f} times)")
    for form in "--json", "--csv":
        small, large = (cost("--simulate", games, form)[1] for games in (many // 10, many))
        print(f"  {form}: {small:.1f} MB for {many // 10:,} games, {large:.1f} MB for {many:,}")
