"""Learn the experts' patterns and weights, and write them to weights.py.

Each round plays random shuffles, never numbered deals. At a close call it plays out a rival choice
on the same cards. Where just one of the two wins, that is a pair to learn from.
"""

import argparse
import runpy
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.registry import GAMES
from tests.tuning.model import Model, spelt
from tests.tuning.self_play import SelfPlay

PLAYERS = Path(__file__).parents[2] / "games" / "players"
_MOST_PAIRS = 400_000  # In a round.
_SCALE = 200  # From log odds to whole numbers.


class Course(NamedTuple):
    games: int  # In each full round.
    effort: int  # Positions in a search: fewer than in real play, to play more games.
    patterns: int


COURSES = {
    "klondike": Course(games=1_500_000, effort=30, patterns=300),
    "klondike-redeal": Course(games=140_000, effort=30, patterns=130),
    "klondike-draw3": Course(games=60_000, effort=60, patterns=180),
    "aces-high": Course(games=900_000, effort=0, patterns=130),
}
# The share of a full round's games, the heat, and how many rounds' pairs are learnt from.
ROUNDS = [
    *[(0.01, 1.0, 2)] * 3,
    *[(0.08, 0.8, 3)] * 3,
    *[(0.4, 0.6, 4)] * 2,
    *[(1, 0.4, 8)] * 7,
]


def learn(game, player, course, seed, resumes):
    model, chance = Model(), np.random.default_rng(seed)
    if resumes:
        read(game, model, player.trait_names)
    history = []
    for number, (share, heat, memory) in enumerate(ROUNDS):
        if resumes and share < 1:
            continue
        games, shuffles = int(share * course.games), chance.integers(2**31)
        run, pairs = player.play(model, course.effort, shuffles, games, _MOST_PAIRS, heat)
        print(f"{game.name} {number}: won {run.wins / games:.2%}, {len(pairs)} pairs", flush=True)
        history.append(pairs.copy())
        pairs = np.concatenate(history[-memory:])
        if resumes and len(history) < 4:
            continue  # Fewer pairs than made the present weights would spoil them.
        for _ in range(1 if share == 1 else 2):
            model.newton_step(player.leads(pairs, model.patterns))
            if number >= 3:
                model.grow(player, pairs, course.patterns // 3, chance)
                leads = player.leads(pairs, model.patterns)
                model.newton_step(leads)
                model.prune(model.newton_step(leads), course.patterns)
    return model, pairs


def read(game, model, names):
    table = runpy.run_path(str(PLAYERS / game.family / "weights.py"))["WEIGHTS"][game.variant]
    lines = [line.split() for line in table.strip().splitlines()]
    model.patterns = [spelt(*map(names.index, traits)) for _, *traits in lines]
    model.weights = np.array([int(weight) / _SCALE for weight, *_ in lines])


def in_testing_order(patterns, positions, cards):
    """Put first the trait that rules out most: one that many patterns have, and few `cards` do."""
    yield from ((weight, []) for weight, traits in patterns if not traits)
    while patterns := [(weight, traits) for weight, traits in patterns if traits]:
        uses = Counter(trait for _, traits in patterns for trait in sorted(traits))
        misses = {trait: np.mean(cards & positions[:, trait] == 0) for trait in uses}
        first = max(uses, key=lambda trait: uses[trait] ** 0.5 * (misses[trait] + 0.1))
        group = [(weight, traits - {first}) for weight, traits in patterns if first in traits]
        left = cards & positions[:, first]
        rows = left != 0 if left.any() else slice(None)
        for weight, rest in in_testing_order(group, positions[rows], left[rows]):
            yield weight, [first, *rest]
        patterns = [(weight, traits) for weight, traits in patterns if first not in traits]


def write(game, model, names, pairs):
    path = PLAYERS / game.family / "weights.py"
    tables = runpy.run_path(str(path))["WEIGHTS"]
    weights = np.rint(_SCALE * model.weights).astype(int)
    patterns = [
        (weight, set(each) - {0}) for weight, each in zip(weights, model.patterns) if weight
    ]
    tables[game.variant] = "\n" + "".join(
        f"{weight} {' '.join(names[trait] for trait in traits)}\n"
        for weight, traits in in_testing_order(patterns, pairs[-5000:, 0], pairs[-5000:, 0, 0])
    )
    path.write_text(
        '"""Written by `make tune`: each pattern\'s weight and traits, by `Game.variant`."""\n\n'
        "WEIGHTS = {\n"
        + "".join(f'    {variant}: """{table}""",\n' for variant, table in tables.items())
        + "}\n"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=COURSES, help="all of them by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="go on from the present weights")
    arguments = parser.parse_args()
    for name in [arguments.game] if arguments.game else COURSES:
        game = GAMES[name]
        player = SelfPlay(game)
        model, pairs = learn(game, player, COURSES[name], arguments.seed, arguments.resume)
        write(game, model, player.trait_names, pairs)
