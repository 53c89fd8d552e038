"""The speed and memory of --simulate."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from timeit import timeit

from games.players import exist_for
from games.registry import GAMES
from games.simulation.batches import play_batch
from games.simulation.plan import Simulation
from tests.support import PROGRAM, the_manuals_strategy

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


def measure_strategy(label, text, games):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mine.py").write_text(text)
        options = "--deal", 500_001, "--jobs", 1, "--player", f"{folder}/mine.py"
        seconds = cost("--simulate", games, *options)[0]
    print(f"  {label}: {games / seconds:,.0f} games/s on one core")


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
    drawer = "def choose(position): return 'd' if position.undealt else None"
    measure_strategy("a strategy that only draws", drawer, 10_000)
    measure_strategy("the manual's strategy", the_manuals_strategy(), 2000)
    many = round(100_000 * scale)
    one, two = (cost("--simulate", many, "--deal", 1, "--jobs", jobs)[0] for jobs in (1, 2))
    print(f"  {many:,} games: {one:.1f} s on one core, {two:.1f} s on two ({one / two:.2f} times)")
    for form in "--json", "--csv":
        small, large = (cost("--simulate", games, form)[1] for games in (many // 10, many))
        print(f"  {form}: {small:.1f} MB for {many // 10:,} games, {large:.1f} MB for {many:,}")
