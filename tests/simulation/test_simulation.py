import itertools
import json
import multiprocessing
import re
import signal
from collections import Counter
from random import Random

import pytest

from games.simulation import figures, intervals, workers
from games.simulation import run as running
from games.simulation.batches import WorkerDied
from games.simulation.plan import Simulation
from tests.support import every_game, greedy_moves, run


def test_the_default_report():
    text = run("--simulate", "--deal", 1).stdout
    rows = re.findall(r"^ +(\d+) +(\d+) +[\d.]+%", text, re.MULTILINE)
    assert [int(score) for score, _ in rows] == list(range(53))
    assert sum(int(count) for _, count in rows) == 1000
    for expected in (
        "deals 1 to 1000",
        "initial position",
        "final position",
        "Score: 17",
        "95% interval",
    ):
        assert expected in text


@every_game
def test_json_and_csv_tell_the_same_story(game):
    arguments = (game.name, "--simulate", 40, "--deal", 1)
    result = json.loads(run(*arguments, "--json").stdout)
    header, *rows = [line.split(",") for line in run(*arguments, "--csv").stdout.splitlines()]
    scores = [int(row[1]) for row in rows]
    assert header == ["deal", "score", "moves"]
    assert [int(row[0]) for row in rows] == list(range(1, 41))
    assert rows[0][2].split() == greedy_moves(game.name, 1)
    assert result["counts"] == {str(score): scores.count(score) for score in game.scores(52)}
    assert (result["mean"], result["wins"]) == (sum(scores) / 40, scores.count(game.winning_score))
    assert (result["game"], result["player"], result["first_deal"], result["games"]) == (
        game.name,
        "greedy",
        1,
        40,
    )


def test_the_solver_is_counted_by_verdict():
    solver = ("--deal", 1, "--player", "solver")
    arguments = ("--simulate", 3, *solver, "--timeout", 1000)
    assert json.loads(run(*arguments, "--json").stdout)["counts"] == {
        "winnable": 2,
        "unwinnable": 1,
        "unknown": 0,
    }
    assert run(*arguments, "--csv").stdout.startswith("deal,verdict,moves\n1,winnable,")
    assert "0.00% to 100.00%" in run("--simulate", 1, *solver, "--timeout", 1e-9).stdout


def test_wilson_interval():
    assert intervals.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    "freedom, t", [(1, 12.706), (2, 4.303), (6, 2.447), (29, 2.045), (999, 1.962)]
)
def test_student_t(freedom, t):
    assert intervals.student_t(freedom) == pytest.approx(t, abs=1.5e-3)


def test_the_mean_of_few_games_has_a_wide_interval_and_that_of_one_has_none():
    assert "14.00 (95% interval 0.00 to 31.39)" in run("--simulate", 3, "--deal", 1).stdout
    assert run("--simulate", 1, "--deal", 1).stdout.endswith("Mean score: 17.00\n")


def tallied(name, players, outcomes):
    """A run in which each deal had one of these tuples of outcomes."""
    done = running.Run(Simulation(name, players, range(len(outcomes))))
    done.counts.update(outcomes)
    return done


@pytest.mark.parametrize(
    "name, scores, line",
    [
        ("klondike", (6, 17), "11.50 (95% interval 0.00 to 52.00)"),
        ("aces-high", (30, 40), "35.00 (95% interval 0.00 to 48.00)"),
        ("accordion", (6, 17), "11.50 (95% interval 1.00 to 52.00)"),
        ("klondike", (6, 6), "6.00"),
    ],
)
def test_the_interval_of_a_mean_claims_only_what_can_be(name, scores, line):
    done = tallied(name, ["greedy"], list(zip(scores)))
    assert figures.Figures(done).summary()[-1] == f"Mean score: {line}"


@pytest.mark.parametrize(
    "name, pairs, verdict",
    [
        ("klondike", [(52, 9)] * 4, "wins could be chance. The difference in score could be"),
        ("klondike", [(10, 9)] * 5 + [(9, 9)] * 999, "wins could be chance. The difference in"),
        ("klondike", [(52, 9)] * 6, "a wins more often, by more than chance. a scores more, by"),
        ("klondike", [(0, 9)] * 6, "wins could be chance. b scores more, by more than chance."),
        ("klondike", [(52, 42), (0, 10)] * 6, "a wins more often, by more than chance. The"),
        ("klondike", [(52, 42), (0, 40)] * 20, "a wins more often, by more than chance. b scores"),
        ("accordion", [(52, 9)] * 6, "could be chance. b leaves fewer piles, by more than chance."),
        ("accordion", [(1, 9)] * 6, "a wins more often, by more than chance. a leaves fewer piles"),
    ],
)
def test_a_comparison_ends_with_wins_and_scores(name, pairs, verdict):
    done = tallied(name, ["a", "b"], pairs)
    assert verdict in figures.Comparison(done).lines(done)[-1]


def test_the_solver_is_compared_by_wins_alone():
    done = tallied("klondike", ["greedy", "solver"], [(9, "winnable")] * 6)
    comparison = figures.Comparison(done)
    assert comparison.mean_difference_interval is None
    assert comparison.lines(done)[-1] == "solver wins more often, by more than chance."


def test_the_interval_of_a_difference_in_means():
    leads = Counter(range(1, 11))
    assert intervals.paired_means(leads, 52) == pytest.approx((3.3341, 7.6659), abs=1e-3)
    done = tallied("accordion", ["a", "b"], [(40, 2), (2, 30)])
    assert figures.Comparison(done).mean_difference_interval == (-51, 51)


def exact_chance(leads):
    """That equal players end this far apart, by counting every way that the leads could go."""
    totals = Counter([0])
    for lead in leads:
        ahead = Counter({total + lead: ways for total, ways in totals.items()})
        totals = ahead + Counter({total - lead: ways for total, ways in totals.items()})
    as_far = sum(ways for total, ways in totals.items() if abs(total) >= abs(sum(leads)))
    return as_far / totals.total()


def test_no_difference_is_claimed_that_an_exact_test_would_not_bear():
    for wins, losses in itertools.product(range(25), range(12)):
        low, high = intervals.paired_win_rates(wins, losses, wins + losses + 2)
        assert low <= 0 <= high or exact_chance([1] * wins + [-1] * losses) <= 0.05
    luck, claims = Random(0), 0
    for games in [*range(2, 16)] * 20:
        leads = luck.choices([-3, -1, 0, 1, 2, 5, 5, 6, 9], k=games)
        if intervals.paired_means(Counter(leads), 52)[0] > 0:
            claims += 1
            assert exact_chance(leads) <= 0.05
    assert claims > 20


def test_progress_survives_a_clock_that_has_not_ticked(monkeypatch):
    monkeypatch.setattr(running, "perf_counter", lambda: 5.0)
    short = running.Run(Simulation("klondike", ["greedy"], range(1, 9)))
    assert figures.progress(short) == "0 of 8"
    short.play(lambda: None, jobs=1)
    assert figures.progress(short).startswith("8 of 8")


def test_workers_change_no_result(always_shared):
    results = []
    for jobs in 1, 3:
        rows, helpers = [], set()

        def take(batch, rows=rows, helpers=helpers):
            rows += batch
            helpers.update(multiprocessing.active_children())

        running.Run(Simulation("klondike", ["greedy"], range(1, 400), with_moves=True)).play(
            lambda: None, take, jobs
        )
        assert bool(helpers) == (jobs > 1)
        results.append(rows)
    assert results[0] == results[1] and len(results[0]) == 399
    assert not multiprocessing.active_children()


def test_a_short_run_starts_no_process(monkeypatch):
    milliseconds = itertools.count()
    monkeypatch.setattr(running, "perf_counter", lambda: next(milliseconds) / 1000)
    monkeypatch.delattr(workers, "play_in_workers")
    short = running.Run(Simulation("klondike", ["greedy"], range(1, 101)))
    short.play(lambda: None, jobs=4)
    assert short.games == 100


def test_a_dead_worker_is_an_error(always_shared):
    def kill_a_worker():
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    with pytest.raises(WorkerDied):
        running.Run(Simulation("klondike", ["greedy"], range(1, 10**9))).play(kill_a_worker, jobs=2)
    assert not multiprocessing.active_children()


def test_ctrl_c_reports_the_deals_finished_so_far(terminal):
    screen = terminal("--simulate", 10**8, "--deal", 1, "--jobs", 2).expect("games/s", "left")
    screen.press("\x03", "Wins: ", "Interrupted: this covers only the first")
    assert screen.exit_status() == 130
    assert b"Traceback" not in screen.output
    games = re.search(r"Games: ([\d,]+)", screen.text)[1]
    assert f"first {games} of 100,000,000" in screen.text


def test_ctrl_c_waits_until_the_pools_own_code_has_returned(monkeypatch):
    wait, calls = workers.wait, []

    def interrupted_wait(futures, timeout):
        calls.append("begun")
        signal.raise_signal(signal.SIGINT)
        calls.append("returned")
        return wait(futures, timeout)

    monkeypatch.setattr(workers, "wait", interrupted_wait)
    simulation = Simulation("klondike", ["greedy"], range(1, 99))
    handler = signal.getsignal(signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        workers.play_in_workers(
            simulation, simulation.deals, 1, 2, lambda batch: None, lambda: None
        )
    assert calls[:2] == ["begun", "returned"] and signal.getsignal(signal.SIGINT) == handler


def test_one_game_cannot_tell_two_players_apart():
    report = run("aces-high", "--simulate", 1, "--deal", 1, "--against", "expert").stdout
    assert "1: JD\n2: 2D\n" in report and report.endswith("a difference from chance.\n")
