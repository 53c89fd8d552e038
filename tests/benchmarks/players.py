"""How well the greedy players and the experts play, on deals that had no part in any tuning."""

import json
from time import perf_counter

from games.cards import shuffled
from games.players import expert_moves
from games.registry import GAMES
from games.simulation.intervals import wilson
from tests.support import run

FIRST_DEAL = 500_001
EXPERT_DEALS = {
    "klondike": 4000,
    "accordion": 100,
    "aces-high": 4000,
    "klondike-redeal": 300,
    "klondike-draw3": 150,
}


def deals(count, scale):
    return range(FIRST_DEAL, FIRST_DEAL + max(1, round(count * scale)))


def share(wins, games, unknown=0):
    low, high = wilson(wins, games)[0], wilson(wins + unknown, games)[1]
    return f"{wins / games:.2%} ({low:.2%} to {high:.2%}) of {games:,}"


def simulate(name, player, count, *options):
    arguments = ("--simulate", count, "--deal", FIRST_DEAL, "--player", player, "--json")
    return json.loads(run(name, *arguments, *options, timeout=None).stdout)


def measure_greedy(scale):
    for name in EXPERT_DEALS:
        result = simulate(name, "greedy", len(deals(50_000, scale)))
        print(f"  {name}: won {share(result['wins'], result['games'])}, {result['wins']} in all")


def measure_experts(scale):
    for name in EXPERT_DEALS:
        game = GAMES[name]
        result = simulate(name, "expert", len(deals(EXPERT_DEALS[name], scale)))
        timed, thoughts, begun = deals(EXPERT_DEALS[name] / 12, scale), [], perf_counter()
        for deal in timed:
            position, plan = game.start(shuffled(deal)), True
            while plan:
                started = perf_counter()
                plan = expert_moves(game, position)
                thoughts.append(perf_counter() - started)
                for move in plan:
                    position = position.after(move)
        print(
            f"  {name}: won {share(result['wins'], result['games'])}; in {len(timed):,} games on "
            f"one core, {len(timed) / (perf_counter() - begun):.1f} a second, "
            f"slowest hint {max(thoughts):.3f} s"
        )
