import json
from functools import cache

import pytest

from games import cards, players
from games.cards import from_names
from games.play.coach import advice, better_move, review
from games.play.record import Record
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, Solution, position_limit, solve
from games.registry import GAMES
from tests.support import greedy_moves, klondike, record_after, run, start

LOST = [("klondike", 1), ("klondike", 3), ("klondike", 11), ("aces-high", 2), ("accordion", 1)]
LOST += [("klondike-redeal", 5), ("klondike-draw3", 4)]


def greedy_game(name, deal):
    return record_after(name, deal, greedy_moves(name, deal))


def whole(record, **options):
    return list(review.stages(record, **options))[-1]


@cache
def reviewed(name, deal):
    return whole(greedy_game(name, deal), seconds=0.3 if name == "accordion" else 30)


def words(found):
    return " ".join(lesson.text for lesson in found.lessons(cards.name))


def expert_score(record, at):
    return [position for _, position in players.expert_game(record.game, record.positions[at])][
        -1
    ].score


@pytest.mark.parametrize("name, deal", LOST)
def test_all_that_it_says_of_a_lost_game_is_true(name, deal):
    found = reviewed(name, deal)
    record, result = found.record, found.as_json()
    before = record.shown_at(result["lost_at"] - 1)

    def verdict(*moves):
        return solve(record.game, before.play(*moves).position, position_limit(300_000)).verdict

    *draws, move = result["better"]
    assert set(draws) <= {"d"} and move != "d" and verdict(*result["better"]) == WINNABLE
    assert result["played"] == record.moves[before.at] != result["instead"] == result["better"][0]
    assert not result["certain"] or verdict(result["played"]) == UNWINNABLE
    assert result["expert"] == players.expert_plan(record.game, before.position)[0].move
    assert result["expert_score"] == expert_score(record, 0)
    wins_from = result["expert_wins_from"]
    if wins_from is None:
        assert result["expert_score"] != record.game.winning_score
    else:
        assert expert_score(record, wins_from) == record.game.winning_score
    is_praised = "would have found" in words(found) or "wins from here" in words(found)
    assert is_praised == (wins_from == before.at)
    assert "Better: " in words(found) and result["why"] in words(found)
    assert words(found).count(f"move {result['lost_at']}:") == 1


def test_the_experts_last_win_is_shown_where_the_player_left_its_way():
    found = reviewed("klondike-redeal", 5)
    loss, _, last, _ = found.lessons(cards.name)
    assert last.at == found.expert_wins_from < loss.at and "would still have won" in last.text
    assert expert_score(found.record, last.at + 1) < 52
    assert (
        last.move == players.expert_plan(found.record.game, found.record.positions[last.at])[0].move
    )


def test_an_expert_that_draws_and_then_makes_the_same_move_is_not_praised():
    moves = "46 54 64 d d wf w3 13 w4 d w5 25 24 74 71 7f wf w3 53 d d w1 31 w2 w4 64"
    found = whole(record_after("klondike-draw3", 7010070, moves.split()))
    assert found.lost_at and "would have found" not in words(found)


def test_each_stage_only_adds_to_the_lessons():
    stages = review.stages(greedy_game("klondike", 1))
    known = next(stages).lessons(cards.name)
    assert known[0].text.startswith(
        "Lost at move 9: QH onto KS. The KS was wanted for the QD. Better: "
    )
    for stage in stages:
        assert stage.lessons(cards.name)[: len(known)] == known != stage.lessons(cards.name)
        known = stage.lessons(cards.name)


@pytest.mark.parametrize(
    "position, move, involved",
    [
        (start("aces-high", 2), "2", "QC KC"),  # The piles are QD QC KC 3C.
        (start("aces-high", 2), "4", "3C QC KC"),
        (start("aces-high", 2).play("2"), "m1", "QD"),
        (klondike("KS", "KH QS", "KD"), "23", "QS KD"),
        (klondike("KS"), "1f", "KS QS"),
        (GAMES["accordion"].start(from_names("2H 3H")).play("d").play("d"), "2-1", "3H 2H"),
    ],
)
def test_a_lesson_is_told_the_moved_card_and_those_it_depends_on(position, move, involved):
    assert position.cards_in(move) == from_names(involved)


@pytest.mark.parametrize(
    "position, win, what, why",
    [
        (klondike("KH / QS", "KS", "KD"), "13", "QS onto KD", "to uncover the KH"),
        (klondike("QS", "KS", "KD"), "13", "QS onto KD", "to leave pile 1 empty"),
        (klondike("KS", waste="QS KD"), "w2 w2", "KD to empty pile 2", "to make room for the QS"),
        (
            klondike("KS", "KH", waste="QH"),
            "fd3 w1",
            "KD to empty pile 3",
            "with QH onto KS to follow",
        ),
        (
            klondike("KS", stock="KD QS"),
            "d d wf 1f",
            "draw and wait for the QS, then QS to its foundation",
            "to make room for the KS",
        ),
        (klondike(waste="KS"), "wf", "KS to its foundation", "to win"),
        (
            GAMES["accordion"].start(from_names("2H 3H")),
            "d d 2-1",
            "draw and wait for the 3H, then 3H onto 2H",
            "to win",
        ),
        (start("aces-high", 1), "d 4", "draw and wait for the 5H, then discard 5H", None),
    ],
)
def test_advice_names_the_card_and_the_point(position, win, what, why):
    given = better_move.from_win(position, win.split(), cards.name)
    assert given.what == what and why in (given.why, None)


@pytest.mark.parametrize(
    "deal, moves, verdict, text",
    [
        (2, "d d", UNWINNABLE, "could never have been won"),
        (1, "6f", WINNABLE, "could still be won"),
    ],
)
def test_a_game_that_no_move_lost(deal, moves, verdict, text):
    arguments = "--review", "--deal", deal, "--moves", moves
    result = json.loads(run(*arguments, "--json").stdout)
    assert (result["verdict"], result["certain"]) == (verdict, True)
    assert not any(result[key] is not None for key in ("lost_at", "played", "better", "why"))
    printed = run(*arguments).stdout
    assert text in printed and f"from the start, is {result['expert_score']}." in printed


def test_a_deal_that_never_had_a_win_names_the_cards_that_cannot_move():
    position = next(
        position
        for position in map(start, ["klondike"] * 40, range(1, 41))
        if players.stuck_cards(GAMES["klondike"], position)
    )
    found = whole(Record.dealt(GAMES["klondike"], 0, layout=position))
    stuck = players.stuck_cards(GAMES["klondike"], position)
    assert all(cards.name(card) in words(found) for card in stuck) and "can never move" in words(
        found
    )


def test_a_search_that_runs_out_of_time_is_owned_up_to(monkeypatch):
    record = greedy_game("klondike", 1)
    assert (
        whole(record, seconds=1e-9).as_json().items()
        >= {"verdict": UNKNOWN, "certain": False}.items()
    )

    def only_the_start(game, position, meter):
        is_start = position == record.positions[0]
        return solve(game, position, meter) if is_start else Solution(UNKNOWN, [])

    monkeypatch.setattr(players, "solve", only_the_start)
    found = whole(record)
    assert found.lost_at <= 9 and not found.certain and "ran out of time" in words(found)


def test_a_known_win_is_not_searched_for_again():
    record = record_after("klondike", 1, [])
    adviser = advice.Adviser(record.game)
    first, *rest = adviser.solution(record.position).moves
    assert adviser.solution(record.position.after(first), position_limit(-1)) == (WINNABLE, rest)


def test_a_move_that_took_another_cards_place_is_told_so():
    position = klondike("KS", "QH", "QD", waste="KD KH")
    win = ["w4", "31"]
    assert better_move.cost(position, "21", win, cards.name) == " The KS was wanted for the QD."
    assert better_move.cost(position, "31", win, cards.name) == ""
