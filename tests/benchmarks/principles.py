"""What the student wins, and what each principle is worth, on deals that were not tuned on.

Each family's principles.py holds the shares that this prints at SCALE=10.
"""

from time import perf_counter

from games import players
from games.registry import GAMES
from games.simulation.intervals import paired_win_rates
from tests.benchmarks.players import share
from tests.support import run

FIRST_DEAL = 5_000_001
DEALS = {
    "klondike": 2500,
    "klondike-redeal": 400,
    "klondike-draw3": 500,
    "aces-high": 10_000,
    "accordion": 600,
}


def scores(name, count, *options):
    arguments = "--simulate", count, "--deal", FIRST_DEAL, "--player", "student", "--csv"
    rows = run(name, *arguments, *options, timeout=None).stdout.splitlines()[1:]
    return [int(row.split(",")[1]) == GAMES[name].winning_score for row in rows]


def measure(scale):
    for name, count in DEALS.items():
        method, count = players.method_of(GAMES[name]), max(2, round(count * scale))
        started = perf_counter()
        run(name, "--simulate", "--player", "student").check_returncode()
        seconds, wins = perf_counter() - started, scores(name, count)
        print(f"  {name}: won {share(sum(wins), count)}; 1,000 games take {seconds:.1f} s")
        for number, (principle, written) in enumerate(method.principles.items(), 1):
            pairs = list(zip(wins, without := scores(name, count, "--without", number)))
            low, high = paired_win_rates(
                pairs.count((True, False)), pairs.count((False, True)), count
            )
            print(
                f"    without {number}, {principle.kind}: {sum(without) / count:.4f} "
                f"(written: {written}); it is worth {100 * low:.2f} to {100 * high:.2f} points"
            )
