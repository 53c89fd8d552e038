import json
import re
import subprocess
from collections import Counter

import pytest

from games.players import expert_game, greedy_game
from games.players import strategy as strategies
from games.registry import GAMES
from games.simulation import intervals
from games.simulation import run as running
from games.simulation.plan import Simulation
from tests.support import PROGRAM, ROOT, every_game, run, start, the_manuals_strategy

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
UNPRINTABLE = "class Odd(BaseException):\n  __str__ = __repr__ = lambda self: 1 / 0\n"
STUCK_IN_A_WORKER = """import multiprocessing, sys, time
def choose(position):
    time.sleep(0.05)
    if multiprocessing.parent_process() or sys.argv[-1] == "1":
        while print("stuck") or True: time.sleep(0.2)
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
        ("def choose(p): raise GeneratorExit", 1, "deal 5, move 1: {}, line 1: GeneratorExit"),
        (UNPRINTABLE + "def choose(p): raise Odd", 1, "deal 5, move 1: {}, line 3: Odd"),
        (UNPRINTABLE + "def choose(p): return Odd()", 1, "a move is a string"),
        ("raise BaseException('two\\nlines')", 2, "{}, line 1: BaseException: two lines"),
        ("\ndef choose(p) return", 2, "{}, line 2: SyntaxError"),
        ("pick = 1", 2, "must define choose(position)"),
    ],
    ids=range(10),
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
    assert against["difference_interval"] == list(intervals.paired_win_rates(*counts[1:], 12))
    leads = Counter(int(row[1]) - int(row[3]) for row in rows)
    assert against["mean_difference_interval"] == pytest.approx(intervals.paired_means(leads, 52))


@pytest.mark.parametrize("option", ["--player", "--against"])
def test_the_better_player_is_named_on_either_side(strategy, option):
    other = "--against" if option == "--player" else "--player"
    players = [option, "greedy", other, strategy("def choose(position): return None")]
    report = run("klondike-redeal", "--simulate", 24, "--deal", 1, *players).stdout
    assert "greedy wins more often, by more than chance. greedy scores more, by" in report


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
    assert one["against"]["mean_difference_interval"] is None
    assert intervals.paired_win_rates(40, 3, 1000) == pytest.approx((0.0240, 0.0498), abs=1e-4)


@every_game
def test_the_manuals_strategy_plays_every_game(game, strategy):
    path = strategy(the_manuals_strategy())
    done = run(game.name, "--simulate", 6, "--deal", 1, "--player", path, "--csv")
    rows = [line.split(",") for line in done.stdout.splitlines()[1:]]
    assert (done.returncode, len(rows)) == (0, 6)
    circled = []
    for deal, score, moves in rows:
        position = start(game.name, int(deal))
        for move in moves.split():
            position = position.play(move)
        assert position.score == int(score) and len(moves.split()) < 600
        if moves.endswith(" d" * 100):
            circled.append(deal)
    assert bool(circled) == bool(done.stderr) == ("klondike-" in game.name)
    if circled:
        assert done.stderr.count("\n") == 1
        assert f"lost: {len(circled)}. The first was deal {circled[0]}." in done.stderr


@pytest.mark.parametrize(
    "choice, fewest, most, has_circled",
    [
        ("'d'", 50, 300, True),
        ("'d' if next(calls) < 275 else None", 275, 275, False),  # It counts its passes.
        ("'d' if random.random() < 2 and next(calls) < 900 else None", 900, 900, False),
        ("random.choice('d')", 1000, 1050, True),
    ],
)
def test_a_circle_ends_soon_but_not_at_once(strategy, choice, fewest, most, has_circled):
    code = f"import itertools, random\ncalls = itertools.count()\ndef choose(p): return {choice}"
    _, moves, circled = strategies.game(strategy(code), start("klondike-redeal", 5), 5)
    assert fewest <= len(moves) <= most and circled == has_circled


def test_no_game_passes_the_most_moves(strategy, monkeypatch):
    monkeypatch.setattr(strategies, "MOST_MOVES", 9)
    path = strategy("def choose(p): return 'd'")
    assert strategies.game(path, start("klondike", 1), 1) == (0, ["d"] * 9, True)


def test_circles_are_counted_over_all_workers(strategy, always_shared):
    path = strategy("def choose(p): return 'd'")
    circling = running.Run(Simulation("klondike-redeal", ["greedy", path], range(3, 13)))
    circling.play(lambda: None, jobs=2)
    assert circling.circling_deals == list(range(3, 13))


def test_each_strategy_has_its_own_folder_and_modules(tmp_path, monkeypatch, always_shared):
    for name, draws in ("one", 1), ("two", 2):
        (tmp_path / name / "games").mkdir(parents=True)
        (tmp_path / name / "draws.txt").write_text(str(draws))
        for module in "games/__init__", "games/cards", "solitaire", "random", "queue", "helper":
            (tmp_path / name / f"{module}.py").write_text(f"DRAWS = {draws}")
        (tmp_path / name / "mine.py").write_text(
            f"import os, random, helper\nos.chdir({name!r})\n"
            "def choose(position):\n"
            "    import games.cards, queue, solitaire\n"
            "    draws = int(open('draws.txt').read())\n"
            "    for module in random, helper, games, games.cards, queue, solitaire:\n"
            "        assert module.DRAWS == draws\n"
            "    return 'd' if len(position.waste) < draws else None"
        )
    monkeypatch.chdir(tmp_path)
    rows = []
    simulation = Simulation("klondike", ["one/mine.py", "two/mine.py"], range(1, 9))
    running.Run(simulation).play(lambda: None, rows.extend, jobs=2)
    assert rows == [(deal, 0, "d", 0, "d d") for deal in range(1, 9)]


@pytest.mark.parametrize("name", ["mine.py", "games.py", "random.py"])
def test_neither_its_own_name_nor_a_copy_of_the_program_hides_what_it_imports(tmp_path, name):
    if name == "mine.py":
        (tmp_path / "games").symlink_to(ROOT / "games")
    (tmp_path / name).write_text(
        "import random\nfrom games import api\ndef choose(p): random.choice(api.show(p))"
    )
    command = [*PROGRAM, "--simulate", "1", "--player", name]
    assert b"Games: 1" in subprocess.check_output(command, cwd=tmp_path)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_names_the_deal_and_the_line_of_an_endless_loop(terminal, strategy, jobs):
    path = strategy(STUCK_IN_A_WORKER)
    options = "--simulate", "--deal", 1, "--json", "--player", path, "--jobs", jobs
    screen = terminal(*options, size=(400, 60)).expect("stuck").settle(0.05)
    screen.until(lambda: screen.text.count("stuck") > 3, "the loop go round").press("\x03")
    assert screen.exit_status() == 130 and b"Traceback" not in screen.output
    finished = int(re.search(r"only the first (\d+) of", screen.text)[1])
    assert f"stopped at deal {finished + 1}, move 1: {path}, line 5" in screen.text
