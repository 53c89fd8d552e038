"""How well and how fast each player plays, on deals that had no part in any tuning."""

import json
import os
import random
from collections import Counter
from statistics import median
from time import perf_counter

from games.cards import PACK, from_names, names, shuffled, suit
from games.players import UNKNOWN, WINNABLE, expert_plan, solve, time_limit
from games.registry import GAMES
from games.simulation.intervals import wilson
from tests.benchmarks.simulator import cost
from tests.support import run

FIRST_DEAL = 500_001
HARD_DEAL = 36
EXPERT_DEALS = dict(zip(GAMES, (20_000, 1000, 20_000, 2000, 2000)))
SOLVER_DEALS = dict(zip(GAMES, (2000, 1000, 1000, 300, 300)))


def deals(count, scale):
    return range(FIRST_DEAL, FIRST_DEAL + max(1, round(count * scale)))


def share(wins, games, unknown=0):
    low, high = wilson(wins, games)[0], wilson(wins + unknown, games)[1]
    return f"{wins / games:.2%} ({low:.2%} to {high:.2%}) of {games:,}"


def simulate(name, player, count, *options):
    arguments = ("--simulate", count, "--deal", FIRST_DEAL, "--player", player, "--json")
    return json.loads(run(name, *arguments, *options, timeout=None).stdout)


def measure_greedy(scale):
    for name in GAMES:
        result = simulate(name, "greedy", len(deals(200_000, scale)))
        print(f"  {name}: won {share(result['wins'], result['games'])}, {result['wins']} in all")


def measure_experts(scale):
    for name, game in GAMES.items():
        count, started = len(deals(EXPERT_DEALS[name], scale)), perf_counter()
        result = simulate(name, "expert", count, "--jobs", 1)
        rate, slowest = count / (perf_counter() - started), 0
        for deal in deals(500, scale):
            position, plan = game.start(shuffled(deal)), True
            while plan:
                started = perf_counter()
                plan = expert_plan(game, position)
                slowest = max(slowest, perf_counter() - started)
                for move, _ in plan:
                    position = position.play(move)
        print(
            f"  {name}: won {share(result['wins'], count)}; "
            f"{rate:.0f} games/s; slowest hint {slowest:.3f} s"
        )


def measure_solvers(scale):
    for name, game in GAMES.items():
        verdicts, times = Counter(), []
        for deal in deals(SOLVER_DEALS[name], scale):
            started = perf_counter()
            verdicts[solve(game, game.start(shuffled(deal)), time_limit(5)).verdict] += 1
            times.append(perf_counter() - started)
        print(
            f"  {name}: winnable {share(verdicts[WINNABLE], len(times), verdicts[UNKNOWN])}; "
            f"decided {1 - verdicts[UNKNOWN] / len(times):.1%}; median {median(times):.3f} s, "
            f"longest {max(times):.2f} s"
        )


def measure_limits(scale):
    """Time-outs and memory, on cards that the solvers cannot settle."""
    # Low clubs and diamonds meet high hearts and spades only through the 2S. As the first card it
    # can be covered just once, so there is no win, but only a full search could show that.
    low = [card for card in PACK[:24] if suit(card) < 2]
    high = [card for card in PACK[28:] if suit(card) >= 2]
    hard = [*from_names("2S"), *random.Random(1).choices(low + high, k=207)]
    pack = os.path.join(os.environ["SOLITAIRE_HOME"], "hard.pack")
    with open(pack, "w", encoding="utf-8") as file:
        file.write(names(hard))
    for label, arguments in (
        ("accordion, 208 cards", ("accordion", "--pack", pack)),
        ("klondike-redeal", ("klondike-redeal", "--deal", HARD_DEAL)),
    ):
        for timeout in 1, 5:
            result = json.loads(run(*arguments, "--solve", "--timeout", timeout, "--json").stdout)
            print(f"  {label}: {result['verdict']} after {result['seconds']} s of {timeout}")
        seconds, memory = cost(*arguments, "--solve", "--timeout", 120 * scale)
        print(f"  {label}: {memory:.0f} MB after {seconds:.0f} s of {120 * scale:.0f}")
