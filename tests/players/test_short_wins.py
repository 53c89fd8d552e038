from functools import cache, reduce
from statistics import median

import pytest

from games.base import MoveError
from games.players import position_limit, shortened, solve
from games.players.trimming import trimmed
from games.registry import GAMES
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


@pytest.mark.parametrize("name, most", [("klondike-redeal", 135), ("klondike-draw3", 120)])
def test_shown_klondike_wins_go_round_the_stock_little(name, most):
    game = GAMES[name]
    found = found_wins(game, range(1, 6))
    assert median(len(shortened(game, *win, position_limit(2000))) for win in found) <= most


def test_needless_draws_are_left_out_even_with_no_time_to_search():
    position = klondike("KS", stock="KH", redeals=True, stock_seen=True)
    padded = ["1f", "d", "d", "d", "wf"]
    assert shortened(GAMES["klondike-redeal"], position, padded, position_limit(0)) == [
        "1f",
        "d",
        "wf",
    ]


def test_moves_that_go_round_in_a_circle_are_left_out():
    position = klondike("KS", "KH QS", "KD")
    assert trimmed(position, ["23", "32", "2f", "1f", "2f", "3f"]) == ["2f", "1f", "2f", "3f"]
