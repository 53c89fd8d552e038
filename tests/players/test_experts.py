import random
from collections import Counter
from functools import cache, reduce
from hashlib import sha256
from itertools import islice, permutations

import pytest

from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.cards import HIDDEN, PACK, from_names, label
from games.coach import solving
from games.coach.hints import Adviser
from games.klondike import Klondike
from games.klondike_sets import BIT, StateSpace
from games.players import (
    WINNABLE,
    GaveUp,
    expert_game,
    expert_moves,
    patterns,
    position_limit,
)
from games.players.accordion import expert as accordion_expert
from games.players.aces_high.rounds import fewest_left
from games.players.klondike import expert as klondike_expert
from games.players.klondike.spelling import spell
from games.record import Record
from games.registry import GAMES
from tests.players.test_solvers import aces_high_endgame, by_bare_steps, klondike_endgame, unpruned
from tests.support import every_game, klondike, random_walk, start

KLONDIKES = ["klondike", "klondike-redeal", "klondike-draw3"]


@cache
def hints_followed(name, deal):
    """Each position of the expert's game with its move. Tests share them, as they are slow."""
    position, turns = start(name, deal), []
    for move, after in expert_game(GAMES[name], position):
        turns.append((position, move))
        position = after
    return turns


def last_position(name, deal):
    position, move = hints_followed(name, deal)[-1]
    return position.after(move)


def with_unseen_cards_reshuffled(position, chance):
    down = getattr(position, "down", ())
    unseen = list(sum(down, position.undealt))
    chance.shuffle(unseen)
    if down:
        position = position._replace(down=tuple(tuple(unseen.pop() for _ in pile) for pile in down))
    return position._replace(stock=tuple(unseen)) if position.undealt else position


@every_game
def test_unseen_cards_never_change_the_move(game):
    chance, changed = random.Random(1), 0
    for deal in range(1, 5):
        for position in islice(random_walk(game, deal, 60), 0, None, 5):
            other = with_unseen_cards_reshuffled(position, chance)
            if other != position:
                changed += 1
                assert expert_moves(game, other) == expert_moves(game, position)
                advice = [Adviser(game).advice(each, label)[1:] for each in (position, other)]
                assert advice[0] == advice[1]
    assert changed > 10


def assert_hints_end_the_game(game, position):
    seen = set()
    while not position.over:
        plan = expert_moves(game, position)
        assert plan
        # Only Accordion's plan has to be kept; the others are asked afresh at every move.
        for move in plan if game.name == "accordion" else plan[:1]:
            assert position not in seen
            seen.add(position)
            position = position.play(move)
    return position


@pytest.mark.parametrize(
    "name, deals",
    [
        ("klondike", range(1, 25)),
        ("accordion", range(1, 6)),
        ("aces-high", range(1, 25)),
        # With redeals a whole game of fresh hints is slow. These are the quicker ones.
        ("klondike-redeal", [1, 3, 6]),
        ("klondike-draw3", [2, 6, 7]),
    ],
)
def test_hints_are_legal_and_end_the_game_after_a_random_opening(name, deals):
    for deal in deals:
        *_, position = random_walk(GAMES[name], deal, 1 + 17 * deal % 36 * (1 + deal % 2))
        assert_hints_end_the_game(GAMES[name], position)


@pytest.mark.parametrize("name", ["klondike-redeal", "klondike-draw3"])
def test_hints_end_the_game_after_a_late_detour(name):
    """Few ways forward are left by then, so this is where hints could go round in circles."""
    chance = random.Random(1)
    for deal in range(1, 5):
        position, _ = hints_followed(name, deal)[-12]
        for _ in range(5):
            position = position.after(chance.choice(position.moves()))
        assert_hints_end_the_game(GAMES[name], position)


@every_game
def test_following_hints_is_the_simulated_game(game):
    record, adviser = Record.dealt(game, 5), Adviser(game)
    while not record.position.over:
        record = record.play(adviser.move(record.position))
    assert list(record.moves) == [move for move, _ in expert_game(game, record.positions[0])]


@pytest.mark.parametrize(
    "name, deals, at_least, digest",
    [
        ("klondike", 60, 3, "0a1f164b885c"),
        ("klondike-redeal", 10, 6, "d1b7f5739d5c"),
        ("klondike-draw3", 6, 2, "27e1fb36ae11"),
        ("aces-high", 100, 2, "0df4acd21702"),
    ],
)
def test_the_expert_wins_often_and_chooses_alike_everywhere(name, deals, at_least, digest):
    """Levels rest on these moves. After `make tune`, or a meant change, paste the new digest."""
    numbers = range(1, deals + 1)
    assert sum(last_position(name, deal).won for deal in numbers) >= at_least
    assert all(last_position(name, deal).over for deal in numbers)
    moves = " ".join(move for deal in numbers for _, move in hints_followed(name, deal))
    assert sha256(moves.encode()).hexdigest()[:12] == digest


def test_the_accordion_expert_wins():
    assert all(last_position("accordion", deal).won for deal in range(1, 7))


@pytest.mark.parametrize("name", ["klondike", "klondike-redeal"])
def test_drawing_one_card_never_buries_a_safe_one(name):
    for deal in range(1, 13):
        for position, move in hints_followed(name, deal):
            assert move != "d" or not position.safe_moves(), (deal, position.lines())


def test_an_ace_turned_while_looking_through_the_stock_goes_up():
    position = start("klondike-redeal", 7)
    for _ in range(22):
        position = position.play("d")
    assert position.waste[-1:] == from_names("AC")
    assert expert_moves(GAMES["klondike-redeal"], position) == ["wf"]


def test_the_safe_key_says_why_it_leaves_a_draw_three_waste_alone():
    position = klondike("QH / KH", waste="KD KS", draw=3, redeals=True)
    assert not solving.safe_moves(position)
    assert "The king of spades stays: taking it can change" in position.why_left()
    assert (
        not position._replace(draw=1).why_left() and not position.after("wf").after("wf").why_left()
    )


def endgames(name, count):
    """Positions in which at most one card is unseen."""
    chance = random.Random(name)
    while count:
        position = klondike_endgame(chance, *GAMES[name].variant)
        hidden = [*sum(position.down, ()), *position.stock, *position.waste]
        runs, down = [run for run in position.up if run], [()] * 7
        while len(runs) < 7 and hidden and chance.random() < 0.9:
            runs.append((hidden.pop(),))
        stock = ()
        if hidden and runs and chance.random() < 0.4:
            down[0] = (hidden.pop(),)
        elif hidden and position.draw == 1 and chance.random() < 0.5:
            stock = (hidden.pop(),)
        up = (*runs, *[()] * (7 - len(runs)))
        position = position._replace(down=tuple(down), up=up, stock=stock, waste=tuple(hidden))
        if not position.over:
            count -= 1
            yield position


def test_an_accordion_plan_that_found_no_win_is_cut_short(monkeypatch):
    monkeypatch.setattr(accordion_expert, "win", lambda position, meter: None)
    position = reduce(Accordion.after, "d" * 52, start("accordion", 500417))
    assert len(expert_moves(GAMES["accordion"], position)) == 5


@pytest.mark.parametrize("pack", [[5] * 207 + [10], list(PACK[::4]) * 16])
def test_the_longest_accordion_row_gets_a_hint_for_a_bounded_effort(pack):
    """With so many moves to try, these take longest. The first gives the same rows many times."""
    position, counts = Accordion(tuple((card,) for card in pack), ()), []
    assert expert_moves(GAMES["accordion"], position, counts.append)
    assert 10_000 < sum(counts) < 200_000


@pytest.mark.parametrize("name", KLONDIKES)
def test_with_no_card_in_doubt_the_klondike_hints_win_whatever_can_be_won(name):
    tally = Counter()
    for position in endgames(name, 60):
        won = assert_hints_end_the_game(GAMES[name], position).won
        assert won == (by_bare_steps(position) == WINNABLE), position
        tally[won, any(HIDDEN in pile for pile in position.blanked().places().values())] += 1
    assert min(tally[True, True], tally[True, False]) > 5


@pytest.mark.parametrize(
    "tops, waste",
    [
        ("TS QD KS 8H KC JS 9S", "JD TC 8S TD 9H 8C QS 9D JH 9C QH JC QC 8D KD KH TH"),
        ("JS JD JH TS QC QS KC", "8H 9H 9C QH 8D 9D TC 9S TH KD TD 8S JC KH QD KS 8C"),
        ("JS 9C QS 9H JC TC 9S", "KH TD 8D 8S QC QH TS QD JD 9D KS 8H KD JH 8C KC TH"),
        ("TH KH 8C QH JH JC TS", "8S 8D 9H 9C QS 8H JD TC QD 9S KS JS 9D KD QC TD KC"),
    ],
)
def test_the_hints_win_open_endings_that_the_nearest_progress_loses(tops, waste):
    position = klondike(*tops.split(), waste=waste)
    assert assert_hints_end_the_game(GAMES["klondike"], position).won
    while steps := StateSpace(position).way_forward():
        position = reduce(Klondike.after, spell(position, steps), position)
    assert not position.won


def test_after_the_last_draw_the_aces_high_hints_win_whatever_can_be_won():
    chance, tally = random.Random(1), Counter()
    for _ in range(150):
        position = aces_high_endgame(chance)
        while position.stock:
            position = position.after("d")
        won = assert_hints_end_the_game(GAMES["aces-high"], position).won
        assert won == (unpruned(position, key=lambda position: position.piles) == WINNABLE)
        tally[won] += 1
    assert min(tally[True], tally[False]) > 5


def test_aces_high_plays_for_the_score_once_no_win_is_left():
    """One ace can take the gap, but then the other never moves, and a card lies under each."""
    moves = "4 1 d 3 2 1 2 d 1 4 m3 2 d 2 m3 d 4 3 4 d d 2 1 1 2 2 4 d 3 2 2 m3 3 4 4 4 m1 d 1 4 4"
    position = reduce(AcesHigh.play, moves.split(), start("aces-high", 1656))
    assert expert_moves(GAMES["aces-high"], position) == ["m1"]


def test_aces_high_gives_up_no_game_that_can_be_won():
    chance = random.Random(2)
    positions = [aces_high_endgame(chance) for _ in range(2000)]
    given_up = [each for each in positions if fewest_left(each.piles, frozenset(each.stock))]
    assert sum(bool(position.stock) for position in given_up) > 10
    for position in given_up:
        assert unpruned(position, key=lambda position: position.piles) != WINNABLE


def test_aces_high_keeps_a_beaten_card_only_when_that_wins_more_last_draws():
    game, kept = GAMES["aces-high"], 0

    def last_draws_won(position):
        games = (
            expert_game(game, position._replace(stock=order).after("d"))
            for order in permutations(position.stock)
        )
        return sum(any(position.won for _, position in turns) for turns in games)

    # A card is kept in few games: before the last draw in 64, 71, 283 and 371, and earlier in 47.
    for deal in *range(1, 30), 47, 64, 71, 283, 371:
        for position, move in hints_followed("aces-high", deal):
            holding = move == "d" and bool(position.beaten())
            can_win = not fewest_left(position.piles, frozenset(position.stock))
            if holding and len(position.stock) == 4 and can_win:
                cleared = position
                while cleared.beaten():
                    cleared = cleared.after(cleared.beaten()[0])
                assert last_draws_won(position) > last_draws_won(cleared)
                kept += 1
    assert kept


def test_a_search_that_would_go_round_in_circles_is_overruled(monkeypatch):
    (five,) = from_names("5H")

    def dither(lookahead, state):
        up, *_ = state
        return ((BIT[five], bool(up & BIT[five])),)

    monkeypatch.setattr(klondike_expert.Lookahead, "best_line", dither)
    buried = (
        " ".join(rank + suit for rank in "789TJQK" for suit in "CDHS")
        + " 6C 6D 6H 5C 5D 5S 4C 4D 3C 3D 3S 2C 2S"
    )
    position = klondike("6S", f"{buried} / 4S")
    moves = expert_moves(GAMES["klondike"], position)
    assert moves == ["fh1", "21"]


def test_a_plan_that_takes_too_long_gives_way_to_the_shortest_progress(monkeypatch):
    monkeypatch.setattr(klondike_expert, "_MOST_POSITIONS", 0)
    position, counts = start("klondike-draw3", 2)._replace(stock_seen=True), []
    assert expert_moves(GAMES["klondike-draw3"], position, counts.append) and sum(counts) == 1


def test_long_thinking_can_be_cancelled():
    position = start("klondike-draw3", 2)
    with pytest.raises(GaveUp):
        list(expert_game(GAMES["klondike-draw3"], position, position_limit(20)))


def test_each_card_with_all_of_a_patterns_traits_adds_its_weight():
    traits = {"any": 0b1111, "red": 0b0111, "low": 0b0110, "odd": 0b0101, "up": 0b0011}
    table = "100 red\n-10 red low\n1 red low odd\n1000 red any any up"
    assert patterns.compiled(table)(traits) == 2281
    # Lines that share a later trait, but not their first, are tested apart.
    assert patterns.compiled("1 odd low\n10 red low\n100 red")(traits) == 321
