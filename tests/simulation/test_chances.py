import json
from collections import Counter
from random import Random

import pytest

from games import api
from games.cards import HIDDEN, PACK, names
from games.players.unseen import sampled
from games.simulation import chances, intervals
from games.simulation import run as running
from games.simulation.plan import Simulation
from tests.support import every_game, random_walk, run, start

# The nine of spades can never move: it lies on a lower spade and on both red tens.
BLOCKED = f"""
Stock: {"?? " * 24}
1: QC
2: ?? 5D
3: ?? ?? 2H
4: <TH> <4S> <TD> 9S
5: ?? ?? ?? ?? JH
6: ?? ?? ?? ?? ?? AD
7: ?? ?? ?? ?? ?? ?? 6C
"""


def from_layout(name, layout, player="greedy", games=1):
    pack = chances.pack_of(layout)
    return Simulation(name, [player], range(1, games + 1), pack, with_moves=True, layout=layout)


def simulate(name, layout, *options):
    return run(name, "--simulate", *options, "--layout", "-", typed=layout)


@every_game
def test_each_deal_is_a_whole_pack_that_looks_as_the_layout_does(game):
    for deal in range(1, 6):
        for position in list(random_walk(game, deal))[::10]:
            layout = position.blanked()
            dealt = from_layout(game.name, layout).start(deal)
            assert dealt.blanked() == layout
            assert sorted(chances.pack_of(dealt)) == list(PACK)
            assert from_layout(game.name, position).start(deal) == position


@every_game
def test_a_move_that_a_layout_allows_is_legal_however_it_is_dealt(game):
    for deal, position in enumerate(random_walk(game, 1, 30)):
        layout = position.blanked()
        dealt = from_layout(game.name, layout).start(deal)
        for step in range(12):
            assert set(layout.moves()) <= set(dealt.moves())
            if moves := layout.moves():
                move = moves[(deal + step) % len(moves)]
                layout, dealt = layout.after(move), dealt.after(move)


def test_every_order_of_the_unknown_cards_is_as_likely():
    layout = api.layout("accordion", f"Stock: ?? ?? ?? ??\n1: {names(PACK[4:])}")
    simulation = from_layout("accordion", layout)
    counts = Counter(simulation.start(deal).stock for deal in range(1, 2401))
    assert len(counts) == 24 and all(70 < count < 130 for count in counts.values())


def test_intervals_hold_the_true_chance_when_few_cards_are_unknown():
    layout = api.layout("accordion", f"Stock: ?? ?? ?? ??\n1: {names(PACK[4:])}")
    simulation = from_layout("accordion", layout)
    stocks = [simulation.start(deal).stock for deal in range(1, 4001)]
    for place in range(4):
        hits = [stock[place] == PACK[0] for stock in stocks]
        runs = [intervals.wilson(sum(hits[at : at + 100]), 100) for at in range(0, 4000, 100)]
        assert sum(low < 1 / 4 < high for low, high in runs) >= 35


def test_a_seed_deals_the_same_cards_everywhere():
    dealt = sampled(start("klondike", 1).blanked(), 1)
    assert (names(dealt.stock[:4]), names(dealt.down[6][:2])) == ("3D QC TH 4S", "6H KS")


def test_a_strategys_luck_says_nothing_of_the_cards():
    layout = api.layout("accordion", f"Stock: ?? ??\n1: {names(PACK[2:])}")
    simulation = from_layout("accordion", layout)
    guesses = [
        simulation.start(deal).stock[0] == round(Random(deal).random()) for deal in range(200)
    ]
    assert 70 < sum(guesses) < 130


def test_a_buried_unknown_card_stays_unknown():
    layout = api.layout("accordion", f"Stock: ?? ??\n1: ?? {names(PACK[3:])}")
    dealt = from_layout("accordion", layout).start(1)
    assert dealt.blanked() == layout and HIDDEN not in dealt.stock


@pytest.mark.parametrize("redealt, knows", [("yes", True), ("no", False)])
def test_a_strategy_knows_the_stock_if_the_layout_did(tmp_path, redealt, knows):
    position = start("klondike-redeal", 3)
    text = api.show(position.blanked()._replace(stock=position.stock)) + f"\nRedealt: {redealt}"
    (tmp_path / "look.py").write_text("def choose(position): print(*position.visible()['Stock'])")
    done = simulate("klondike-redeal", text, 1, "--player", tmp_path / "look.py")
    assert done.stderr.strip() == names(position.stock if knows else position.blanked().stock)


def test_the_solver_never_wins_a_blocked_layout():
    done = simulate("klondike-draw3", BLOCKED, 10, "--player", "solver", "--deal", 1, "--json")
    assert json.loads(done.stdout)["counts"] == {"winnable": 0, "unwinnable": 10, "unknown": 0}


def test_other_moves_meet_the_same_cards(tmp_path):
    (tmp_path / "look.py").write_text(
        "def choose(position):\n"
        "    if not position.waste: return 'd'\n"
        "    print(position.score, *position.visible()['Waste'])"
    )
    options = 20, "--deal", 7, "--player", tmp_path / "look.py", "--moves"
    first, second = (
        simulate("klondike", BLOCKED, *options, moves).stderr.split() for moves in ("6F", "51 d")
    )
    assert (set(first[::2]), set(second[::2])) == ({"1"}, {"0"})
    assert first[1::2] == second[1::2] and len(set(first)) > 10


def test_a_report_counts_the_games_from_the_layout():
    options = 30, "--deal", 1, "--moves", "6f"
    rows = simulate("klondike", BLOCKED, *options, "--csv").stdout.splitlines()[1:]
    result = json.loads(simulate("klondike", BLOCKED, *options, "--json").stdout)
    assert result["mean"] == sum(int(row.split(",")[1]) for row in rows) / 30


def test_workers_deal_a_layout_alike(always_shared):
    simulation = from_layout("klondike", api.layout("klondike", BLOCKED), games=40)
    rows = {1: [], 2: []}
    for jobs in rows:
        running.Run(simulation).play(lambda: None, rows[jobs].extend, jobs)
    assert rows[1] == rows[2] and len({moves for _, _, moves in rows[1]}) > 30


def test_an_odd_pack_with_every_card_named_has_its_own_scores():
    done = simulate("accordion", "Cards: 3\nStock: AH AH\n1: 2H", 2, "--json")
    assert json.loads(done.stdout)["counts"] == {"1": 2, "2": 0, "3": 0}


@pytest.mark.parametrize(
    "name, layout, moves, cause",
    [
        ("klondike", BLOCKED, "d w1", "Move 2, 'w1'"),  # Legal on some deals.
        ("klondike", BLOCKED, "12", "Move 1, '12'"),  # And on none.
        ("accordion", "Cards: 3\nStock: AH ??\n1: 2H", "", "not the standard 52"),
        ("accordion", f"Cards: 52\nStock: ?? 2C {names(PACK[2:])}", "", "not the standard 52"),
    ],
    ids=range(4),
)
def test_what_depends_on_the_unknown_cards_is_refused_alike_on_any_deal(name, layout, moves, cause):
    first, second = (simulate(name, layout, "--moves", moves, "--deal", deal) for deal in (1, 2))
    assert (first.returncode, first.stdout, first.stderr) == (2, "", second.stderr)
    assert cause in first.stderr
