"""The weights are learnt in C++ and used in Python, so each trait must mean the same in both."""

import random
import shutil
from ctypes import c_int, c_uint64
from functools import cache

import pytest

from games.cards import shuffled
from games.klondike import DEALT_TO
from games.klondike_sets import BIT, StateSpace
from games.players import greedy_game
from games.players.aces_high import evaluation as aces_high
from games.players.klondike.evaluation import Evaluator
from games.registry import GAMES
from tests.support import random_walk, start
from tests.tuning import compiling


@cache
def library(family):
    return compiling.load(family, "-O0")


def array(kind, values):
    return (kind * len(values))(*values)


def real_positions(game, deals):
    for deal in deals:
        yield from ((deal, position) for _, position in greedy_game(game, start(game.name, deal)))
        yield from ((deal, position) for position in random_walk(game, deal, 60))


def klondike_traits(game):
    """Python's traits and the C++ sets, a few steps into a search from each position."""
    chance = random.Random(1)
    for deal, position in real_positions(game, [1, 2, 3, 4, 5, 6, 7, 8, 485]):
        if position.redeals and position.undealt:
            continue  # The expert looks through the stock before it judges anything.
        space, stock = StateSpace(position.blanked()), len(position.undealt)
        state, steps = space.start, []
        for _ in range(chance.randrange(5)):
            if open_steps := space.steps(state):
                steps.append(chance.choice(open_steps))
                state = space.after(state, *steps[-1])
        order = shuffled(deal)
        pack = [order[place] for pile in DEALT_TO for place in pile] + order[28:]
        *start_sets, cursor = space.start
        last_turned = space.order[cursor - 1] if cursor else 0
        sets = (c_uint64 * compiling.TRAITS)()
        library("klondike").traits_after(
            *game.variant,
            array(c_int, [BIT[card].bit_length() - 1 for card in pack]),
            stock,
            array(c_uint64, [*start_sets, last_turned]),
            len(steps),
            array(c_uint64, [part for step in steps for part in step]),
            sets,
        )
        yield position, Evaluator(space, stock).traits(state), sets


def aces_high_traits(game):
    for _, position in real_positions(game, range(1, 13)):
        unseen = sum(aces_high.BIT[card] for card in position.stock)
        cards = [aces_high.BIT[card].bit_length() - 1 for pile in position.piles for card in pile]
        sets = (c_uint64 * compiling.TRAITS)()
        library("aces_high").traits_of_piles(
            array(c_int, [len(pile) for pile in position.piles]),
            array(c_int, cards),
            c_uint64(unseen),
            sets,
        )
        yield position, aces_high.traits(position.piles, unseen), sets


@pytest.mark.skipif(not shutil.which(compiling.COMPILER), reason="there is no C++ compiler")
@pytest.mark.parametrize("name", ["klondike", "klondike-redeal", "klondike-draw3", "aces-high"])
def test_the_trainer_and_the_expert_agree_on_every_trait(name):
    game = GAMES[name]
    names = compiling.trait_names(library(game.family))
    assert names[0] == "any" and len(set(names)) == len(names) <= compiling.TRAITS
    both = klondike_traits if game.family == "klondike" else aces_high_traits
    met = set()
    for position, in_python, sets in both(game):
        # A trait that only another variant has must be empty, so that it earns no weight.
        assert dict(zip(names, sets)) == dict.fromkeys(names, 0) | in_python, position
        met.update(trait for trait, cards in in_python.items() if cards)
    assert met == set(in_python)
