import json
import re
from functools import cache

import pytest

from games import cards, players
from games.cards import from_names
from games.play.coach import advice, lessons
from games.play.coach.review import Review
from games.play.record import Record
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, Solution, position_limit, solve
from games.players.unseen import hidden_cards
from games.registry import GAMES
from tests.play.lost_games import lost_game
from tests.support import greedy_moves, klondike, record_after, run, start

LESSONS = {
    "took a twin's place": "Move 55 was a mistake: JD onto QC cut your chances from .* to . in 10. "
    "The QC was needed for the hidden JH.",
    "sent up too soon": "Move 81 was a mistake: JH to its foundation threw away a sure win. "
    "The JH was needed as a place for the TS in the waste.",
    "changed the draws": "Move 41 was a mistake: 7H onto 8C .* to almost none. "
    "Taking it changed the draws, and put the 2C out of reach.",
    "filled the gap wrongly": "Move 31 was a mistake: AS to empty pile 1 .* from 1. in 100 to .*. "
    "The gap was needed for the 9C, to free the JS.",
    "skipped a discard": "Move 25 was a mistake: drawing cost you [4-6] cards of your score, on "
    "average. It buried the TH, which could have been discarded.",
    "covered a sweeper": "Move 93 was a mistake: 6H onto 6D threw away a sure win. "
    "A win keeps the 6D uncovered, to sweep up the last piles.",
    "a hidden twin": "Bad luck. Move 5, QD onto KS, was sound, but "
    "the KS was needed for the hidden QH.",
    "a discard to hold": "Bad luck. Move 37, discarding JS, was sound, but "
    "the JS was needed to beat the hidden 7S.",
    "moved too soon": f"{lessons.DEAL_FIRST} Move 57, KS onto 7S, was too soon, and lost the game.",
}


@cache
def reviewed(label):
    return Review(lost_game(label), seconds=60).as_json()


def greedy_game(name, deal):
    return record_after(name, deal, greedy_moves(name, deal))


def expert_game(record, at):
    return advice.played_by_expert(record.shown_at(at))


@pytest.mark.parametrize("label", LESSONS)
def test_all_that_it_says_of_a_lost_game_is_true(label):
    record, result = lost_game(label), reviewed(label)
    before = record.shown_at(result["lost_at"] - 1)

    def verdict(*moves):
        return solve(record.game, before.play(*moves).position, position_limit(10**7)).verdict

    assert re.fullmatch(LESSONS[label], result["lesson"])
    assert result["cause"] == ("luck" if "luck" in result["lesson"] else "mistake")
    assert (verdict(result["played"]), verdict(*result["better"])) == (UNWINNABLE, WINNABLE)
    assert (result["played"], result["instead"]) == (record.moves[before.at], result["better"][0])
    experts_moves = list(expert_game(record, before.at).moves[before.at :])
    assert result["expert"] == experts_moves[0]
    assert result["expert_score"] == expert_game(record, 0).position.score
    if (wins_from := result["expert_wins_from"]) is None:
        assert result["expert_score"] != record.game.winning_score
    else:
        assert expert_game(record, wins_from).position.won
    if result["cause"] == "luck":
        assert result["advice"] is None
        assert result["chances"]["before"] - result["chances"]["after"] < 0.1
    else:
        *foreseen, _ = moves = result["advice"]
        assert moves == experts_moves[: len(moves)]
        assert hidden_cards(before.play(*foreseen).position) == hidden_cards(before.position)
        assert before.play(*moves).position not in record.positions


def test_with_no_card_unseen_there_is_one_table():
    assert reviewed("sent up too soon")["chances"] == {"before": 1, "after": 0, "samples": 1}
    assert reviewed("sent up too soon")["advice"][-1] == "w5"


def test_the_losing_move_is_shown_before_it_is_judged(monkeypatch):
    monkeypatch.delattr("games.play.coach.rollouts.judge")
    first = next(Review(lost_game("a hidden twin")).lessons(cards.name))
    assert first[:3] == (4, "No win was left after move 5, QD onto KS.", "37")


def test_a_player_who_stopped_is_shown_the_way_on():
    result = reviewed("stopped")
    assert (result["cause"], result["advice"], result["chances"]) == ("stopped", ["27"], None)
    assert result["lesson"].startswith("You could still have won: 7D onto 8S, which frees the 8C")


def test_the_way_on_is_the_solvers_where_the_experts_would_lose():
    record = next(
        point
        for point in map(expert_game(record_after("klondike", 1, []), 0).shown_at, range(99))
        if not players.wins_quickly(point.game, point.redo().position)
    ).play()
    assert Review(record).advice[0] != players.expert_moves(record.game, record.position)[0]
    assert players.wins_quickly(record.game, record.play(*Review(record).advice).position)


def test_in_accordion_the_lesson_to_deal_first_comes_before_any_long_search(monkeypatch):
    review = Review(lost_game("moved too soon, unproved"), seconds=0.2)
    with monkeypatch.context() as patch:
        patch.delattr(advice, "brink")
        assert next(review.lessons(cards.name)).text == lessons.DEAL_FIRST
    result = review.as_json()
    assert result["lesson"].startswith(lessons.DEAL_FIRST) and result["lost_at"] is None


@pytest.mark.parametrize(
    "pack, moves, lesson",
    [
        ("6D 6S 4S", "3-2", "4S onto 6S threw away a sure win. 6S onto 6D would have won."),
        (
            "6D 6S 4S 4S",
            "3-2",
            "4S onto 6S (pile 3 onto pile 2) threw away a sure win. "
            "4S onto 4S (pile 4 onto pile 3) would have won.",
        ),
    ],
)
def test_accordions_reason_is_a_move_that_wins(pack, moves, lesson):
    pack = from_names(pack)
    record = Record.dealt(GAMES["accordion"], 0, pack).play(*"d" * len(pack), *moves.split())
    assert Review(record).lesson(cards.name).text.endswith(lesson)


@pytest.mark.parametrize(
    "deal, moves, verdict, cause, text",
    [
        (2, "d d", UNWINNABLE, "deal", "could never have been won"),
        (1, "6f", WINNABLE, "stopped", "could still have won"),
        (80, " ".join(greedy_moves("klondike", 80)), WINNABLE, None, "This game was won."),
    ],
    ids=range(3),
)
def test_a_game_that_no_move_lost(deal, moves, verdict, cause, text):
    arguments = "--review", "--deal", deal, "--moves", moves
    result = json.loads(run(*arguments, "--json").stdout)
    assert (result["verdict"], result["certain"], result["cause"]) == (verdict, True, cause)
    assert not any(result[key] is not None for key in ("lost_at", "played", "better", "why"))
    assert text in result["lesson"]
    assert run(*arguments).stdout.endswith(
        f"{result['lesson']}\n\nPar is {result['expert_score']}.\n"
    )


def test_a_deal_that_never_had_a_win_names_the_cards_that_cannot_move():
    game = GAMES["klondike"]
    starts = map(start, ["klondike"] * 40, range(1, 41))
    position = next(position for position in starts if players.stuck_cards(game, position))
    text = Review(Record.dealt(game, 0, layout=position)).lesson(cards.name).text
    assert all(cards.name(card) in text for card in players.stuck_cards(game, position))


def test_only_a_proved_move_is_named(monkeypatch):
    record = greedy_game("klondike", 1)
    unknown = {"verdict": UNKNOWN, "certain": False, "cause": None}
    assert Review(record, seconds=1e-9).as_json().items() >= unknown.items()

    def only_the_start(game, position, meter):
        is_start = position == record.positions[0]
        return solve(game, position, meter) if is_start else Solution(UNKNOWN, [])

    monkeypatch.setattr(players, "solve", only_the_start)
    result = Review(record).as_json()
    assert (result["lost_at"], result["played"], result["cause"]) == (None,) * 3
    assert re.fullmatch(
        "It could still be won .*. The solver could not tell after that.", result["lesson"]
    )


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


def test_a_known_win_is_not_searched_for_again():
    record = record_after("klondike", 1, [])
    adviser = advice.Adviser(record.game)
    first, *rest = adviser.solution(record.position).moves
    assert adviser.solution(record.position.after(first), position_limit(-1)) == (WINNABLE, rest)
