from random import Random
from types import SimpleNamespace

import pytest

from games import players
from games.aces_high import AcesHigh
from games.cards import PACK, from_names
from games.klondike_sets import StateSpace
from games.players.klondike.spelling import spell
from games.registry import GAMES
from tests.support import klondike, start


def wins(name, position, seed=0):
    coin = SimpleNamespace(random=Random(seed).random)  # Other methods differ between Pythons.
    return players.players_of(GAMES[name]).ordinary_wins(position, coin)


@pytest.mark.parametrize(
    "name, deals, won",
    [
        ("klondike", 500, 10),
        ("klondike-redeal", 100, 45),
        ("klondike-draw3", 200, 22),
        ("aces-high", 500, 13),
    ],
)
def test_it_wins_the_same_number_of_deals_everywhere(name, deals, won):
    """Levels rest on this. After a meant change, run the benchmark and paste the new counts."""
    assert sum(wins(name, start(name, deal), deal) for deal in range(1, deals + 1)) == won


@pytest.mark.parametrize("name", ["klondike", "klondike-redeal", "klondike-draw3"])
def test_its_klondike_steps_are_legal_and_stop_only_when_stuck(name, monkeypatch):
    for deal in range(1, 13):
        position, steps, after = start(name, deal), [], StateSpace.after

        def noting(space, state, *step, steps=steps, after=after):
            steps.append(step)
            return after(space, state, *step)

        with monkeypatch.context() as patch:
            patch.setattr(StateSpace, "after", noting)
            won = wins(name, position, deal)
        for step in steps:
            for move in spell(position, [step]):
                position = position.play(move)
        assert position.won == won
        space = StateSpace(position)
        to_home, _ = space.options(space.start)
        assert not to_home


def test_only_redeals_give_it_a_second_look_at_the_stock():
    assert wins("klondike-redeal", klondike("KS", stock="JS QS TS", redeals=True))
    assert not wins("klondike", klondike("KS", stock="JS QS TS"))


def test_it_fills_a_gap_with_what_frees_a_card():
    """Moving the ace of hearts frees the two of spades. Moving the ace of clubs ends the game."""
    piles = tuple(map(from_names, ["AD AC", "2S AH", "AS", ""]))
    discards = tuple(card for card in PACK if card not in sum(piles, ()))
    assert all(wins("aces-high", AcesHigh(piles, (), discards), seed) for seed in range(20))
