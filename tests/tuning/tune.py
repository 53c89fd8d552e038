"""Tune an expert's weights by the cross-entropy method, and print them for judgement.py.

Every candidate of a generation plays the same deals, and only deals that the solver can win
are used, as the others cannot tell candidates apart. Deals from FIRST_DEAL up are for tuning
alone: the benchmarks keep below it.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from statistics import fmean, pstdev

from games.cards import shuffled
from games.players import WINNABLE, expert_game, position_limit, solve
from games.registry import GAMES

FIRST_DEAL = 1_000_000_000


def weight_table(game):
    return import_module(f"games.players.{game.family}.judgement").WEIGHTS


def is_easily_winnable(name, deal):
    game = GAMES[name]
    return solve(game, game.start(shuffled(deal)), position_limit(1500)).verdict == WINNABLE


def win_rate(name, deals, values):
    game = GAMES[name]
    table = weight_table(game)
    table[game.variant] = table[game.variant]._make(values)
    wins = 0
    for deal in deals:
        *_, (_, last) = expert_game(game, game.start(shuffled(deal)))
        wins += last.won
    return wins / len(deals)


def tune(options, workers):
    game, chance = GAMES[options.game], random.Random(options.seed)
    deals = range(FIRST_DEAL, FIRST_DEAL + options.pool)
    verdicts = workers.map(partial(is_easily_winnable, game.name), deals, chunksize=200)
    pool = [deal for deal, winnable in zip(deals, verdicts) if winnable]
    weights = weight_table(game)[game.variant]
    means, spreads = list(weights), [options.spread] * len(weights)
    for generation in range(options.generations):
        sample = chance.sample(pool, min(options.deals, len(pool)))
        candidates = [list(map(chance.gauss, means, spreads)) for _ in range(options.candidates)]
        rates = list(workers.map(partial(win_rate, game.name, sample), candidates))
        ranked = sorted(zip(rates, candidates), reverse=True)
        elite = list(zip(*(values for _, values in ranked[: options.candidates // 4])))
        means = [fmean(values) for values in elite]
        # Noisy win rates would otherwise shrink the spread before the means have settled.
        spreads = [0.8 * old + 0.22 * pstdev(values) for old, values in zip(spreads, elite)]
        print(f"{generation + 1}: {fmean(rates):.2%} of {len(pool)} winnable deals won")
        print(weights._make(round(mean, 2) for mean in means), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name in GAMES if name != "accordion"])
    parser.add_argument("--pool", type=int, default=40_000, help="deals to choose from")
    parser.add_argument("--deals", type=int, default=2000, help="deals in each generation")
    parser.add_argument("--candidates", type=int, default=40)
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--spread", type=float, default=0.5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as executor:
        tune(arguments, executor)
