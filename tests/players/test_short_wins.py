from contextlib import suppress
from functools import cache, reduce
from statistics import median

import pytest

from games import players
from games.base import MoveError
from games.coach import solving
from games.players import GaveUp, expert_game, position_limit, shortened, solve, unmetered
from games.players.klondike.shortening import shorter_wins
from games.players.trimming import trimmed
from games.registry import GAMES
from tests.benchmarks.solvers import ksolve_deal
from tests.support import every_game, klondike, start


def wins(position, moves):
    try:
        position = reduce(lambda position, move: position.play(move), moves, position)
    except MoveError:
        return False
    return position.won and not position.finish()


@cache
def found_win(name, deal):
    position = start(name, deal)
    return position, solve(GAMES[name], position, position_limit(20_000)).moves


def found_wins(game, deals):
    found = (found_win(game.name, deal) for deal in deals)
    return [(position, moves) for position, moves in found if moves]


@every_game
@pytest.mark.parametrize("effort", [0, 1000])
def test_no_move_of_a_shown_win_can_be_left_out_however_soon_time_runs_out(game, effort):
    found = found_wins(game, [1, 3, 11])
    assert found
    for position, moves in found:
        shown = shortened(game, position, moves, position_limit(effort))
        assert wins(position, shown) and len(shown) <= len(moves)
        assert not any(wins(position, shown[:i] + shown[i + 1 :]) for i in range(len(shown)))


def searched_wins(position, effort, like=None):
    found = []
    with suppress(GaveUp):
        for moves in shorter_wins(position, position_limit(effort), like):
            found.append(moves)
    return found


@pytest.mark.parametrize(
    "name, deals, most",
    [
        ("klondike", [1, 3, 11], 120),
        ("klondike-redeal", [1, 3, 14], 145),
        ("klondike-draw3", [1, 3, 8], 125),
    ],
)
def test_the_search_finds_short_wins_and_then_shorter_ones(name, deals, most):
    gains = []
    for deal in deals:
        found = searched_wins(start(name, deal), 2000)
        assert all(wins(start(name, deal), moves) for moves in found)
        assert len(found[-1]) <= most
        gains.append(len(found[0]) - len(found[-1]))
    assert median(gains) > 0


@pytest.mark.parametrize("name, deal", [("klondike-redeal", 14), ("klondike-draw3", 1)])
def test_with_no_time_to_search_a_shown_win_is_still_no_longer_than_the_experts(name, deal):
    position, moves = found_win(name, deal)
    experts = list(expert_game(GAMES[name], position))
    assert experts[-1][1].won and len(trimmed(position, moves)) > len(experts)
    assert len(shortened(GAMES[name], position, moves, unmetered, seconds=0)) <= len(experts)


def test_a_longer_timeout_gives_the_search_longer(monkeypatch):
    given = []
    monkeypatch.setattr(solving, "monotonic", lambda: 0)
    monkeypatch.setattr(players, "shortened", lambda *arguments: given.append(arguments[-1]))
    for timeout in 10, 60:
        solving.short_solution(GAMES["klondike"], klondike("KS"), timeout)
    assert given == [1.1, 6]


def test_needless_draws_are_left_out_even_with_no_time_to_search():
    position = klondike("KS", stock="KH", redeals=True, stock_seen=True)
    padded = ["1f", "d", "d", "d", "wf"]
    assert shortened(GAMES["klondike-redeal"], position, padded, position_limit(0)) == [
        "1f",
        "d",
        "wf",
    ]


def test_moves_after_the_win_are_left_out():
    assert trimmed(klondike("KS"), ["1f", "fs2", "d"]) == ["1f"]


def test_moves_that_go_round_in_a_circle_are_left_out():
    position = klondike("KS", "KH QS", "KD")
    assert trimmed(position, ["23", "32", "2f", "1f", "2f", "3f"]) == ["2f", "1f", "2f", "3f"]


def test_a_deal_too_hard_for_the_search_is_shortened_along_the_solvers_win():
    game = GAMES["klondike-redeal"]
    position = ksolve_deal(game, 13)
    found = solve(game, position, unmetered).moves
    assert not searched_wins(position, 3000)
    close, *_, freer = searched_wins(position, 3000, like=found)
    assert wins(position, close) and len(close) < 0.7 * len(found)
    assert wins(position, freer) and len(freer) < len(close)


def test_the_search_comes_close_to_a_published_shortest_win():
    position = ksolve_deal(GAMES["klondike-redeal"], 4)
    assert len(searched_wins(position, 3000)[-1]) <= 1.06 * 104
