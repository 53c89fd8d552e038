import json
from functools import reduce

import pytest

from games import cards, players
from games.play import advice
from games.play.review import review
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, Solution, position_limit, solve
from tests.support import greedy_moves, record_after, run


def greedy_game(name, deal):
    return record_after(name, deal, greedy_moves(name, deal))


@pytest.mark.parametrize(
    "name, deal",
    [("klondike", 1), ("klondike", 3), ("klondike", 11), ("aces-high", 2), ("accordion", 1)],
)
def test_it_finds_the_first_move_after_which_no_win_is_left(name, deal):
    attempt = greedy_game(name, deal)

    def verdict(position):
        return solve(attempt.game, position, position_limit(300_000)).verdict

    found = review(attempt, seconds=0.5 if name == "accordion" else 30)
    before = attempt.positions[found.lost_at - 1]
    assert found.played == attempt.moves[found.lost_at - 1] != found.instead
    assert verdict(before.play(found.instead)) == WINNABLE
    assert reduce(lambda position, move: position.play(move), found.brink.win, before).won
    assert found.expert == players.expert_plan(attempt.game, before)[0].move
    if found.certain:
        assert verdict(before.play(found.played)) == UNWINNABLE
        unlucky = verdict(before.play(found.expert)) == UNWINNABLE
        assert unlucky == ("Bad luck" in " ".join(found.sentences(cards.name)))


@pytest.mark.parametrize(
    "deal, moves, verdict, words",
    [
        (2, "d d", UNWINNABLE, "could never have been won."),
        (1, "6f", WINNABLE, "could still be won"),
    ],
)
def test_a_game_that_no_move_lost(deal, moves, verdict, words):
    arguments = "--review", "--deal", deal, "--moves", moves
    result = json.loads(run(*arguments, "--json").stdout)
    assert [result[key] for key in ("verdict", "lost_at", "played", "certain")] == [
        verdict,
        None,
        None,
        True,
    ]
    assert words in run(*arguments).stdout


def test_a_search_that_runs_out_of_time_is_owned_up_to(monkeypatch):
    attempt = greedy_game("klondike", 1)
    assert (
        review(attempt, seconds=1e-9).as_json().items()
        >= {"verdict": UNKNOWN, "certain": False}.items()
    )

    def only_the_start(game, position, meter):
        is_start = position == attempt.positions[0]
        return solve(game, position, meter) if is_start else Solution(UNKNOWN, [])

    monkeypatch.setattr(players, "solve", only_the_start)
    found = review(attempt)
    assert found.lost_at <= 9 and not found.certain
    assert "ran out of time" in found.sentences(cards.name)[-1]


def test_a_known_win_is_not_searched_for_again():
    record = record_after("klondike", 1, [])
    adviser = advice.Adviser(record.game)
    first, *rest = adviser.solution(record.position).moves
    assert adviser.solution(record.position.after(first), position_limit(-1)) == (WINNABLE, rest)


def test_an_undecided_expert_move_is_not_praised(monkeypatch):
    attempt = greedy_game("klondike", 1)
    found = review(attempt)
    other = next(
        move for move in found.position.moves() if move not in (found.played, found.brink.win[0])
    )

    def undecided_after_it(game, position, meter):
        is_after = position == found.position.after(other)
        return Solution(UNKNOWN, []) if is_after else solve(game, position, meter)

    monkeypatch.setattr(players, "expert_plan", lambda *_: [players.Hint(other, "")])
    monkeypatch.setattr(players, "solve", undecided_after_it)
    assert "would have found" not in " ".join(review(attempt).sentences(cards.name))
