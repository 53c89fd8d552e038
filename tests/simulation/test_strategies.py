import json

import pytest

from games.players import expert_game, greedy_game
from games.registry import GAMES
from games.simulation import intervals
from games.simulation import run as running
from games.simulation.batches import Simulation
from tests.support import every_game, run, start

NOISY_AND_RANDOM = """
import os, random
print("loading")
def choose(position):
    print("thinking")
    os.write(1, b"hard")
    assert set(position.undealt) <= {52}
    for move in position.moves():
        ahead = position.play(move)
        ahead.moves(), ahead.over, ahead.score
    if random.random() < 0.03:
        return None
    return random.choice(position.moves())
"""
GIVES_UP_ON_A_RED_START = """
from games.cards import is_red
from games.players.klondike import greedy
def choose(position):
    if len(position.undealt) == 24 and len(position.down[6]) == 6 and is_red(position.up[6][0]):
        return None
    return greedy.choose(position)
"""


@pytest.fixture
def strategy(tmp_path):
    def write(code):
        (tmp_path / "mine.py").write_text(code)
        return str(tmp_path / "mine.py")

    return write


@every_game
def test_what_a_strategy_prints_stays_out_of_the_results(game, strategy):
    path = strategy(NOISY_AND_RANDOM)
    done = run(game.name, "--simulate", 3, "--deal", 1, "--player", path, "--json")
    assert json.loads(done.stdout)["games"] == 3 and "thinking" in done.stderr


def test_a_strategy_plays_alike_in_spawned_workers(strategy, always_shared):
    simulation = Simulation(
        "aces-high", [strategy(NOISY_AND_RANDOM)], range(1, 40), with_moves=True
    )
    rows = {1: [], 2: []}
    for jobs in rows:
        running.Run(simulation).play(lambda: None, rows[jobs].extend, jobs)
    assert rows[1] == rows[2] and len({moves for _, _, moves in rows[1]}) > 20


@pytest.mark.parametrize(
    "code, status, cause",
    [
        (
            "def choose(p):\n  return 'd' if p.score == len(p.waste) else 1 / 0",
            1,
            "deal 5, move 2: {}, line 2: ZeroDiv",
        ),
        ("def choose(p):\n  raise SystemExit", 1, "deal 5, move 1: {}, line 2"),
        ("def choose(p): return '11'", 1, "deal 5, move 1: {} returned the illegal move '11'"),
        ("def choose(p): return 3", 1, "a move is a string"),
        ("def choose(p): return 'd'", 1, "deal 5, move 5001: {} passed 5,000 moves"),
        ("\ndef choose(p) return", 2, "{}, line 2: SyntaxError"),
        ("pick = 1", 2, "must define choose(position)"),
    ],
    ids=range(7),
)
def test_a_strategy_that_goes_wrong_is_named_in_one_line(strategy, code, status, cause):
    path = strategy(code)
    done = run("klondike-redeal", "--simulate", 2, "--deal", 5, "--player", path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert cause.format(path) in done.stderr


def test_a_comparison_is_paired_deal_by_deal(strategy):
    path = strategy(GIVES_UP_ON_A_RED_START)
    arguments = ["klondike-redeal", "--simulate", 12, "--deal", 1, "--against", path]
    header, *rows = [line.split(",") for line in run(*arguments, "--csv").stdout.splitlines()]
    assert header == ["deal", "score", "moves", "against_score", "against_moves"]
    pairs = [(row[1] == "52", row[3] == "52") for row in rows]
    against = json.loads(run(*arguments, "--json").stdout)["against"]
    counts = [pairs.count(pair) for pair in [(True, True), (True, False), (False, True)]]
    assert len(set(counts)) == 3  # So that no two can be mixed up.
    assert [against[key] for key in ("both", "only_first", "only_second")] == counts
    assert against["mean"] == sum(int(row[3]) for row in rows) / 12
    assert against["difference_interval"] == list(intervals.paired(*counts[1:], 12))


@pytest.mark.parametrize("option", ["--player", "--against"])
def test_the_better_player_is_named_on_either_side(strategy, option):
    other = "--against" if option == "--player" else "--player"
    players = [option, "greedy", other, strategy("def choose(position): return None")]
    report = run("klondike-redeal", "--simulate", 24, "--deal", 1, *players).stdout
    assert "greedy wins more often, by more than chance" in report


def test_each_built_in_player_plays_its_own_game():
    game, rows = GAMES["aces-high"], []
    simulation = Simulation(game.name, ["greedy", "expert"], range(1, 4), with_moves=True)
    running.Run(simulation).play(lambda: None, rows.extend, jobs=1)
    assert [row[0] for row in rows] == [1, 2, 3]
    for deal, *cells in rows:
        for result, player in (cells[:2], greedy_game), (cells[2:], expert_game):
            moves, positions = zip(*player(game, start(game.name, deal)))
            assert result == [positions[-1].score, " ".join(moves)]


def test_equals_and_single_games_show_no_difference():
    assert run("--simulate", 200, "--against", "greedy").stdout.endswith("could be chance.\n")
    one = json.loads(run("--simulate", 1, "--against", "greedy", "--json").stdout)
    assert one["against"]["difference_interval"] is None
    assert intervals.paired(40, 3, 1000) == pytest.approx((0.0240, 0.0498), abs=1e-4)
