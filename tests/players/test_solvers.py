import random
from collections import Counter
from itertools import pairwise

import pytest

from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.cards import PACK, rank, shuffled, suit
from games.klondike import TAKES, Klondike
from games.klondike_sets import Layout
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, greedy_game, position_limit, solve
from games.players.klondike import solver as klondike_solver
from games.players.klondike.dead_ends import is_dead_end
from games.registry import GAMES
from tests.support import every_game, start

KLONDIKES = ["klondike", "klondike-redeal", "klondike-draw3"]


def verdict(name, position, limit=2_000_000):
    return solve(GAMES[name], position, position_limit(limit)).verdict


def unpruned(
    first, moves=lambda position: position.moves(), key=lambda position: position, limit=10**6
):
    seen, stack = {key(first)}, [first]
    while stack and len(seen) < limit:
        position = stack.pop()
        if position.won:
            return WINNABLE
        for child in sorted(map(position.after, moves(position)), key=lambda child: -child.left):
            if key(child) not in seen:
                seen.add(key(child))
                stack.append(child)
    return UNKNOWN if stack else UNWINNABLE


def klondike_endgame(chance, draw, redeals):
    """A few deep piles, so that cards block one another."""
    heights = tuple(chance.randint(8, 12) for _ in range(4))
    cards = [card for card in PACK if rank(card) >= heights[suit(card)]]
    chance.shuffle(cards)
    talon, cut = chance.randint(0, len(cards) // 2), chance.randint(0, 5)
    piles = [[] for _ in range(7)]
    used = chance.randint(1, 4)
    for card in cards[talon:]:
        piles[chance.randrange(used)].append(card)
    faces = [2 if pile[1:] and pile[-1] in TAKES[pile[-2]] else 1 for pile in piles]
    down = tuple(tuple(pile[:-n]) for pile, n in zip(piles, faces))
    up = tuple(tuple(pile[-n:]) for pile, n in zip(piles, faces))
    turned = tuple(cards[:talon])
    return Klondike(down, up, turned[cut:], turned[:cut], heights, draw, redeals)


@pytest.mark.parametrize("name", KLONDIKES)
def test_klondike_agrees_with_unpruned_search(name):
    def moves(position):  # All that `moves` lists, without the cost of wording each refusal.
        return [
            m
            for m in position.candidates()
            if (position.moving(m) if m != "d" else not position.refusal(m))
        ]

    def key(position):
        return frozenset(zip(position.down, position.up)), position[2:5]

    game, chance, tally = GAMES[name], random.Random(name), Counter()
    positions = [klondike_endgame(chance, *game.variant) for _ in range(70)]
    for deal in range(1, 40):
        positions.append([p for _, p in greedy_game(game, start(name, deal))][-4])
    for position in positions:
        truth = unpruned(position, moves, key, limit=500)
        if truth != UNKNOWN:
            assert verdict(name, position) == truth, position
        tally[truth] += 1
    assert min(tally[WINNABLE], tally[UNWINNABLE]) >= 15


@pytest.mark.parametrize("name", KLONDIKES)
def test_klondike_pruning_loses_no_win_that_the_bare_steps_find(name):
    """The steps are held equal to the rules elsewhere, and can be searched much further."""
    game, chance, tally = GAMES[name], random.Random(name), Counter()
    for _ in range(600):
        position = klondike_endgame(chance, *game.variant)
        layout = Layout(position)
        seen, stack, truth = {layout.start}, [layout.start], UNWINNABLE
        while stack and truth == UNWINNABLE:
            state = stack.pop()
            if not state[1] | state[3]:
                truth = WINNABLE
            children = {layout.after(state, *step) for step in layout.steps(state)} - seen
            seen |= children
            stack += sorted(children, key=lambda child: child[2].bit_count())
        assert verdict(name, position) == truth, position
        tally[truth] += 1
    assert min(tally.values()) > 50 and len(tally) == 2


@pytest.mark.parametrize("name", KLONDIKES)
def test_no_position_of_a_won_game_is_a_dead_end(name):
    game, wins = GAMES[name], 0
    for deal in range(1, 500):
        positions = [position for _, position in greedy_game(game, start(name, deal))]
        if positions[-1].won:
            wins += 1
            assert not any(is_dead_end(layout, layout.start) for layout in map(Layout, positions))
    assert wins > 3


def test_accordion_agrees_with_unpruned_search():
    chance, tally = random.Random(1), Counter()
    for _ in range(300):
        position = Accordion.start(chance.choices(PACK[:28], k=chance.randint(2, 11)))
        truth = unpruned(position, key=lambda p: (tuple(pile[-1] for pile in p.piles), p.stock))
        assert verdict("accordion", position) == truth
        tally[truth] += 1
    assert min(tally[WINNABLE], tally[UNWINNABLE]) > 30


def test_aces_high_agrees_with_unpruned_search_that_holds_no_discard_back():
    chance, tally = random.Random(1), Counter()
    for _ in range(400):
        others = chance.sample(PACK[4:], 48)
        size = chance.choice([4, 8, 12])
        cards = tuple(chance.sample([*PACK[:4], *others[:size]], size + 4))
        position = AcesHigh(((),) * 4, cards, tuple(others[size:])).after("d")
        truth = unpruned(position, lambda p: p.beaten() or p.moves(), lambda p: p[:2])
        assert verdict("aces-high", position) == truth
        tally[truth] += 1
    assert min(tally[WINNABLE], tally[UNWINNABLE]) > 30


def test_aces_high_is_lost_at_once_only_if_the_last_draw_has_four_suits():
    verdicts = Counter()
    for deal in range(1, 60):
        four_suits = len({suit(card) for card in shuffled(deal)[-4:]}) == 4
        verdicts[four_suits, verdict("aces-high", start("aces-high", deal), limit=0)] += 1
    assert set(verdicts) == {(True, UNWINNABLE), (False, UNKNOWN)}


@pytest.mark.parametrize(
    "name, winnable", [("klondike", {1, 3, 11}), ("aces-high", {2, 4, 6, 10, 11})]
)
def test_verdicts_of_other_solvers(name, winnable):
    for deal in range(1, 13):
        assert verdict(name, start(name, deal)) == (WINNABLE if deal in winnable else UNWINNABLE)


def test_a_pack_with_no_move_is_unwinnable():
    cards = [4 * (place % 13) + place % 4 for place in range(52)]
    assert verdict("accordion", Accordion.start(cards)) == UNWINNABLE


@every_game
def test_a_search_that_is_cut_short_says_unknown(game):
    assert verdict(game.name, game.start(shuffled(11)), limit=5) == UNKNOWN


def test_a_search_that_fills_its_memory_says_unknown(monkeypatch):
    monkeypatch.setattr(klondike_solver, "MOST_STATES", 0)
    assert verdict("klondike", start("klondike", 1)) == UNKNOWN


@pytest.mark.parametrize("name", KLONDIKES)
def test_solutions_have_no_back_and_forth(name):
    positions = [start(name, 11)]
    for move in solve(GAMES[name], positions[0], position_limit(10**6)).moves:
        positions.append(positions[-1].play(move))
    assert positions[-1].won
    assert len(set(positions)) == len(positions)
    assert all(after.score >= before.score for before, after in pairwise(positions))
