import random
from collections import Counter
from functools import reduce

import pytest

from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.cards import PACK, from_names, rank, shuffled, suit
from games.coach import solving
from games.klondike import TAKES, Klondike
from games.klondike_sets import BASES, BIT, HOME, TALON, StateSpace
from games.players import (
    UNKNOWN,
    UNWINNABLE,
    WINNABLE,
    greedy_game,
    greedy_scorer,
    players_of,
    position_limit,
    solve,
    unmetered,
)
from games.players.accordion import every_row
from games.players.aces_high import solver as aces_high_solver
from games.players.aces_high.kinder import KinderSlots, without_spares
from games.players.aces_high.reasons import not_fitting
from games.players.aces_high.slots import ALL_LIVE, FIELDS, LIVE, THERE, Slots
from games.players.klondike import solver as klondike_solver
from games.players.klondike.dead_ends import jammed, stuck_cards
from games.registry import GAMES
from tests.support import every_game, klondike, record_after, start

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


def by_bare_steps(position, limit=10**6):
    space = StateSpace(position)
    seen, stack = {space.start}, [space.start]
    while stack and len(seen) < limit:
        state = stack.pop()
        if not state[BASES] | state[TALON]:
            return WINNABLE
        children = {space.after(state, *step) for step in space.steps(state)} - seen
        seen |= children
        stack += sorted(children, key=lambda child: child[HOME].bit_count())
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
def test_klondike_pruning_loses_no_win_that_the_bare_steps_find(name, monkeypatch):
    """The steps are held equal to the rules elsewhere, and can be searched much further."""
    monkeypatch.setattr(klondike_solver, "PROOF_EVERY", 1)
    game, chance, tally = GAMES[name], random.Random(name), Counter()
    for _ in range(600):
        position = klondike_endgame(chance, *game.variant)
        truth = by_bare_steps(position)
        assert verdict(name, position) == truth, position
        tally[truth] += 1
    assert min(tally.values()) > 50 and len(tally) == 2


@pytest.mark.parametrize("name", KLONDIKES)
def test_klondike_pruning_loses_no_win_late_in_real_games(name):
    """There the piles are long and cards come back from the foundations."""
    game, tally = GAMES[name], Counter()
    for deal in range(1, 150):
        positions = [position for _, position in greedy_game(game, start(name, deal))]
        position = positions[-min(len(positions), 1 + deal % 12)]
        truth = by_bare_steps(position, limit=1000)
        if truth != UNKNOWN:
            assert verdict(name, position) == truth, deal
        tally[truth] += 1
    assert min(tally[WINNABLE], tally[UNWINNABLE]) >= 5


def test_a_state_is_searched_again_when_the_stock_offers_other_cards():
    name = "klondike-draw3"
    positions = [position for _, position in greedy_game(GAMES[name], start(name, 3217))]
    assert verdict(name, positions[20]) == WINNABLE


def test_a_kinder_game_is_won_whenever_the_real_one_is():
    game, chance, tally = GAMES["klondike-draw3"], random.Random(1), Counter()
    for _ in range(400):
        position = klondike_endgame(chance, *game.variant)
        truth = by_bare_steps(position)
        for in_order in 0, 3, 6:
            space = StateSpace(position, in_order)
            searched = klondike_solver.search(space, space.start, unmetered)
            tally[truth, any(steps is not None for steps in searched)] += 1
    assert set(tally) == {(WINNABLE, True), (UNWINNABLE, True), (UNWINNABLE, False)}


@pytest.mark.parametrize("deal", [1, 8, 17, 32])
def test_a_kinder_game_that_is_won_is_no_proof_of_a_loss(deal, monkeypatch):
    """The greedy player wins these deals. With no head start, the kinder games end first."""
    monkeypatch.setattr(klondike_solver, "_HEAD_START", 0)
    position = start("klondike-draw3", deal)
    assert verdict("klondike-draw3", position) == WINNABLE
    assert not any(klondike_solver._lost_in_kinder_game(position, len(position.stock), unmetered))


@pytest.mark.parametrize("name", KLONDIKES)
def test_no_position_of_a_won_game_is_a_dead_end(name):
    game, score = GAMES[name], greedy_scorer(GAMES[name])
    wins = [deal for deal in range(1, 1500) if score(shuffled(deal), *game.variant) == 52][:25]
    assert len(wins) > 15
    for deal in wins:
        spaces = [StateSpace(position) for _, position in greedy_game(game, start(name, deal))]
        assert not any(jammed(space, space.start) for space in spaces), deal


def cards_that_can_move(position, limit):
    """Those that leave their places in the states that a bare search reaches."""
    space, moved = StateSpace(position), 0
    seen, stack = {space.start}, [space.start]
    while stack and len(seen) < limit:
        state = stack.pop()
        for step in space.steps(state):
            moved |= step[0]
            if (child := space.after(state, *step)) not in seen:
                seen.add(child)
                stack.append(child)
    return {card for card in PACK if BIT[card] & moved}


@pytest.mark.parametrize("name", KLONDIKES)
def test_no_search_moves_a_stuck_card(name):
    game, chance, named = GAMES[name], random.Random(name), 0
    endgames = [klondike_endgame(chance, *game.variant) for _ in range(300)]
    for position in *endgames, *(start(name, deal) for deal in range(1, 60)):
        if stuck := stuck_cards(position):
            assert cards_that_can_move(position, 2000).isdisjoint(stuck), position
            named += 1
    assert named > 30


@pytest.mark.parametrize("name", KLONDIKES)
def test_a_card_that_only_waits_for_a_stuck_one_is_not_named(name):
    """The jack covers its own suit's ten and both red queens. The other cards wait for those."""
    game = GAMES[name]
    position = klondike("TC QH QD / JC", "KH KD / QC", "KC", draw=game.variant[0])
    assert stuck_cards(position._replace(redeals=game.variant[1])) == from_names("JC")


@every_game
def test_no_card_is_stuck_in_a_deal_that_can_be_won(game):
    assert players_of(game).stuck_cards(game.start(shuffled(11))) == ()


def test_accordion_agrees_with_unpruned_search(monkeypatch):
    monkeypatch.setattr(every_row, "_BATCH", 3)  # So that even these rows need several.
    chance, tally = random.Random(1), Counter()
    for _ in range(150):
        position = Accordion.start(chance.choices(PACK[:28], k=chance.randint(2, 11)))
        truth = unpruned(position, key=lambda p: (tuple(pile[-1] for pile in p.piles), p.stock))
        assert verdict("accordion", position) == truth
        win = every_row.win(list(position.stock), unmetered)
        assert (win is not None) == (truth == WINNABLE)
        assert not win or reduce(Accordion.play, ["d"] * len(position.stock) + win, position).won
        tally[truth] += 1
    assert min(tally[WINNABLE], tally[UNWINNABLE]) > 15


@pytest.mark.parametrize(
    "pack",
    [
        "4C 5C 7D 6D 2C 5D 3D",
        "7C 4H AS 5H 6C AD 4C AH 5D",
        "5C AD 5D 3H 2D 5H 2H AC 3C 4D",
        "4H AC 2D 5C 6H 7D AH 4C 3C 3D 2H",
    ],
)
def test_an_accordion_beam_that_dropped_a_few_rows_proves_nothing(pack):
    """In each of these, a narrow beam drops the only rows that win."""
    assert verdict("accordion", Accordion.start(from_names(pack))) == WINNABLE


@pytest.mark.parametrize(
    "row, is_linked",
    [
        ("AC AD 5D 5H 9H 9S", True),
        ("9C 9D 5D 5H AH AS", True),  # The last link is of the first rank to be looked at.
        ("KS KS 2S 2H 7H KH", True),
        ("AC AD 5D 5H 9H 8S", False),
        ("AC AD 5C 6H 9H 9S", False),
    ],
)
def test_an_accordion_row_is_given_up_only_if_its_cards_fall_into_groups(row, is_linked):
    row, good, bad = (bytes(from_names(each)) for each in (row, "2C " * 6, "2C 3D " * 3))
    assert every_row.linked([bad, row, good]) == [row] * is_linked + [good]


def test_the_move_that_lost_a_long_accordion_row_is_proved():
    dealt = record_after("accordion", 11, "d" * 52)
    record = dealt.play(*(move for move, _ in greedy_game(dealt.game, dealt.position)))
    at, win, beyond = solving.brink(record, seconds=600)
    assert (record.positions[at].score, beyond) == (26, UNWINNABLE)
    assert record.shown_at(at).play(*win).position.won


def test_an_accordion_search_with_too_many_rows_proves_nothing(monkeypatch):
    lost = Accordion.start(
        from_names("5C 8S 7D 2D 6H 9H 6D AC JH 2H 8C AH 7C 8H 6S AD 7H KC 4D QS")
    )
    assert verdict("accordion", lost, limit=200_000) == UNWINNABLE
    monkeypatch.setattr(every_row, "MOST_ROWS", 100)
    assert verdict("accordion", lost, limit=200_000) == UNKNOWN


def aces_high_endgame(chance):
    """Few suits, so that there is much to beat and to hold back."""
    suits = chance.sample(range(4), chance.choice([2, 3]))
    playing = chance.sample([c for c in PACK[4:] if suit(c) in suits], chance.choice([6, 8, 10]))
    discards = tuple(card for card in PACK[4:] if card not in playing)
    cards = chance.sample([*PACK[:4], *playing], len(playing) + 4)
    stock, piles = tuple(cards[: chance.choice([4, 8])]), [()] * 4
    for card in cards[len(stock) :]:
        piles[chance.randrange(4)] += (card,)
    return AcesHigh(tuple(piles), stock, discards)


def test_aces_high_agrees_with_unpruned_search():
    chance, tally = random.Random(1), Counter()
    for _ in range(170):
        position = aces_high_endgame(chance)
        truth = unpruned(position, key=lambda p: p[:2], limit=1500)
        if truth != UNKNOWN:
            at_once = unpruned(position, lambda p: p.beaten() or p.moves(), lambda p: p[:2])
            assert verdict("aces-high", position) == truth, position
            found = aces_high_solver.search(position, unmetered, holding=False)
            assert (found is not None) == (at_once == WINNABLE), position
            tally[truth, at_once] += 1
    assert len(tally) == 3 and tally[UNWINNABLE, UNWINNABLE] > 12


def test_the_reasons_learnt_in_aces_high_lose_no_win_of_a_whole_deal():
    """Whatever can be won with no discard held back can be won by the wider search too."""
    for deal in 2, 4, 6, 10, 11:
        assert aces_high_solver.search(start("aces-high", deal), unmetered, holding=True)


@pytest.mark.parametrize(
    "piles, stock",
    [
        ("AH / 2D / / ", "3D AD AC AS QH TH 9H QD"),
        (" / AD / / 6S 9S", "AH AS 4D AC 5D 7D 7S JS"),
        ("AD / 2C / / QC", "AS AC AH 9D JD 7C TD 4D"),
        (" / QH AS / AD / 7D 3D", "2D QD AH AC 5H KS 9S TH"),
    ],
)
def test_the_reason_for_a_loss_does_not_fit_a_state_that_one_more_card_wins(piles, stock):
    """Each of these is lost without one top card, which helps only once it is moved into a gap."""
    piles, stock = tuple(map(from_names, piles.split("/"))), from_names(stock)
    position = AcesHigh(piles, stock, tuple(set(PACK).difference(stock, *piles)))
    assert verdict("aces-high", position) == WINNABLE
    slots, reasons = Slots(position, holding=True), []
    for pile in filter(None, piles):
        without_top = slots.start & ~((THERE | LIVE) * slots.anywhere(pile[-1:]))
        search = aces_high_solver._Search(slots, unmetered)
        outcome = search.play_round(without_top, 0, has_gap=False)
        if isinstance(outcome, int):
            reasons.append(outcome)
    assert reasons and all(not_fitting([slots.start], reason) for reason in reasons)


def test_the_kinder_aces_high_offers_every_spare_that_the_real_one_does():
    chance, places = random.Random(1), Counter()
    for deal in range(1, 301):
        position = start("aces-high", deal)
        real, kinder = Slots(position, holding=True), KinderSlots(position)
        state, turn = real.start, 0
        while turn < 12:
            moves, can_draw, *_ = view_of(real, state, turn)
            kinder_moves, is_settled, *_ = view_of(kinder, without_spares(state), turn)
            for move in moves if is_settled else ():
                if move.bit_count() == 1 and move & ALL_LIVE & ~state:  # A spare comes to life.
                    assert any(each & move for each in kinder_moves)
                    places[bool(move & (real.start | sum(real.draws)))] += 1
            if can_draw and (not moves or chance.random() < 0.3):
                state, turn = state | real.draws[turn], turn + 1
            else:
                state ^= chance.choice(moves)
    assert min(places[True], places[False]) > 2  # On the pile that it was dealt to, and on another.


def view_of(slots, state, turn):
    return slots.viewers[turn](*((state & field).bit_length() for field in FIELDS))


def test_the_kinder_aces_high_keeps_a_win_that_needs_an_ace_in_the_right_pile():
    stock = from_names("6H KH AD 7D 2H AS AC 4D 4H 8H AH 7H")
    position = AcesHigh(((),) * 4, stock, tuple(set(PACK).difference(stock)))
    assert verdict("aces-high", position) == WINNABLE


@pytest.mark.parametrize("deal, limit", [(346, 20_000), (1, 250_000)])
def test_the_kinder_aces_high_proves_a_hard_loss_soon(deal, limit):
    """It loses the first outright. In the second it cuts the real search short."""
    assert verdict("aces-high", start("aces-high", deal), limit=limit) == UNWINNABLE


@pytest.mark.parametrize("deal", [34, 2032, 2098])
def test_aces_high_wins_that_need_a_discard_held_back(deal):
    position = start("aces-high", deal)
    assert aces_high_solver.search(position, unmetered, holding=False) is None
    assert verdict("aces-high", position) == WINNABLE


def test_an_aces_high_deal_is_not_lost_until_holding_back_has_been_searched_too():
    position, counts = start("aces-high", 2032), []
    assert aces_high_solver.search(position, counts.append, holding=False) is None
    assert verdict("aces-high", position, limit=sum(counts)) == UNKNOWN


@pytest.mark.parametrize(
    "name, winnable, unwinnable",
    [
        ("klondike", [1, 3, 11], [2, 5, 6, 7, 8, 9, 10, 12]),
        ("aces-high", [2, 4, 6, 10, 11], [3, 5, 7, 8, 9]),
    ],
)
def test_verdicts_of_other_solvers(name, winnable, unwinnable):
    for deal in winnable + unwinnable:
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
