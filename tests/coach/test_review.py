import json
import re
from functools import cache

import pytest

from games import cards, players
from games.cards import from_names
from games.coach import advice, lessons, review, review_json
from games.coach.families import coach_of
from games.coach.mistakes import Habit
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, Solution, position_limit, solve
from games.players.unseen import hidden_cards
from games.record import Record
from games.registry import GAMES
from tests.coach.lost_games import lost_game
from tests.support import every_game, greedy_moves, klondike, record_after, run, start

LESSONS = {
    "took a twin's place": "Move 55, JD onto QC, cut your chances from .* to . in 10: it used up "
    "the QC, which the other red jack might need. Better: turn the stock. As the cards lay.*",
    "sent up too soon": "Move 81, JH to its foundation, threw away a sure win: the JH was needed "
    "as a place for the TS. Better: play the safe cards, then TS .in the waste. onto JH.",
    "changed the draws": "Move 41, 7H onto 8C, cut .* to almost none: .* changed the draws, "
    "and put the 2C out of reach. Better: .*2C .turn the stock.* to its foundation. As the .*",
    "filled the gap wrongly": "Move 31, AS to empty pile 1, .* could have been used to "
    "get rid of the JS. Better: 9C to empty pile 1, then discard JS. As the .*",
    "skipped a discard": "Move 25, drawing, cost you about [3-6] cards: it buried the TH, which "
    "you could discard, as the .H beat it. Better: discard TH. As the .*",
    "covered a sweeper": "Move 93, 6H onto 6D, threw away a sure win: the 6D had to stay "
    "uncovered, to take the last piles. Better: .*, which wins in 11 moves.",
    "a hidden twin": "Bad luck: you made no mistake. Move 5, QD onto KS, was sound, but as the "
    "cards lay, the KS was needed for the hidden QH.",
    "a discard to hold": "Move 20, .* The game was lost by chance. Move 37, discarding JS, was "
    "sound, but as the cards lay, the JS was needed to beat the hidden 7S.",
    "moved too soon": "Move 57, KS onto 7S, lost the game: .* Better: deal every card first.",
}


def as_json(record, seconds=60):
    return review_json.as_json(review.whole(record, seconds=seconds))


@cache
def reviewed(label):
    return as_json(lost_game(label))


def greedy_game(name, deal):
    return record_after(name, deal, greedy_moves(name, deal))


def expert_game(record, at):
    return advice.played_by_expert(record.shown_at(at))


def assert_no_mistake_names_an_unseen_card(record, mistakes):
    assert mistakes == sorted(mistakes, key=lambda each: each["number"])
    for mistake in mistakes:
        before = record.shown_at(mistake["number"] - 1)
        unseen = hidden_cards(before.position)
        assert not set(re.findall(r"\b\w\w\b", mistake["lesson"])) & set(map(cards.name, unseen))
        assert hidden_cards(before.play(*mistake["better"][:-1]).position) == unseen


@pytest.mark.parametrize("label", LESSONS)
def test_all_that_it_says_of_a_lost_game_is_true(label):
    record, result = lost_game(label), reviewed(label)
    before = record.shown_at(result["lost_at"] - 1)

    def verdict(*moves):
        return solve(record.game, before.play(*moves).position, position_limit(10**7)).verdict

    assert re.fullmatch(LESSONS[label], result["lesson"])
    assert_no_mistake_names_an_unseen_card(record, result["mistakes"])
    assert result["cause"] == ("luck" if "was sound" in result["lesson"] else "mistake")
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
        (named,) = (each for each in result["mistakes"] if each["number"] == result["lost_at"])
        assert named["better"] == moves
        assert moves == experts_moves[: len(moves)] or result["chances"]["samples"] == 1
        assert hidden_cards(before.play(*foreseen).position) == hidden_cards(before.position)
        assert before.play(*moves).position not in record.positions


def test_with_no_card_unseen_there_is_one_table():
    assert reviewed("sent up too soon")["chances"] == {"before": 1, "after": 0, "samples": 1}
    assert reviewed("sent up too soon")["advice"][-1] == "w5"


def test_mistakes_are_shown_before_the_solver_is_asked(monkeypatch):
    monkeypatch.delattr(advice, "brink")
    for label, at in ("skipped a discard", 24), ("moved too soon, unproved", 4):
        assert [each.at for each in next(review.stages(lost_game(label))).mistakes] == [at]


def test_a_player_who_stopped_is_shown_the_way_on():
    result = reviewed("stopped")
    assert (result["cause"], result["advice"], result["chances"]) == ("stopped", ["27"], None)
    assert result["lesson"].endswith("You can still win: 7D onto 8S, which frees the 8C to go up.")
    given_up = record_after("klondike", 1, ["6f"]).ended(False, "2027-01-01")
    assert "No mistake was found. You could still have won: " in as_json(given_up)["lesson"]


def test_the_way_on_is_the_solvers_where_the_experts_would_lose():
    record = next(
        point
        for point in map(expert_game(record_after("klondike", 1, []), 0).shown_at, range(99))
        if not players.wins_quickly(point.game, point.redo().position)
    ).play()
    moves = review.outcome_of(coach_of(record)).way_on.moves
    assert moves[0] != players.expert_moves(record.game, record.position)[0]
    assert players.wins_quickly(record.game, record.play(*moves).position)


def test_accordion_gets_a_lesson_where_the_solver_cannot_prove_the_losing_move():
    result = as_json(lost_game("moved too soon, unproved"), seconds=0.05)
    assert (result["lost_at"], result["mistakes"][0]["kind"]) == (None, "moved-too-soon")
    dealt = record_after("accordion", 1651911165, "d" * 52)
    record = dealt.play(*(move for move, _ in players.greedy_game(dealt.game, dealt.position)))
    assert as_json(record, seconds=0.05)["lesson"].startswith(
        "Move 64, 3H onto JH, gave up the easiest way to win: the jacks were the rank to keep"
    )


@pytest.mark.parametrize(
    "pack, moves, lesson",
    [
        (
            "6D 6S 4S",
            "d d d 3-2",
            "make those first. Better: 6S onto 6D, which wins in 2 moves.",
        ),
        ("6D 6S 4S 4S", "d d d d 3-2", "4S onto 6S (pile 3 onto pile 2), threw away a sure win"),
    ],
)
def test_accordions_better_move_wins(pack, moves, lesson):
    record = Record.dealt(GAMES["accordion"], 0, from_names(pack)).play(*moves.split())
    assert lesson in as_json(record)["lesson"]


def test_a_pack_with_repeats_is_reviewed():
    pack = from_names("3S 2H 2H AS 2H 2H 2D 2H AD AD 2H")
    record = Record.dealt(GAMES["accordion"], 347, pack).play_list("d d d 2-1 2-1 d 2-1 d 2-1 d")
    assert [each["number"] for each in as_json(record)["mistakes"]] == [4, 7]


@pytest.mark.parametrize(
    "name, deal, moves, numbers, kind",
    [
        ("klondike", 570, "d " * 14, [2, 14], Habit.DREW_TOO_SOON),
        ("aces-high", 4717, "d " * 12, [2, 5, 6, 10, 12], Habit.PASSED_UP_A_DISCARD),
        (
            "aces-high",
            80,
            "2 d 3 4 d 2 4 3 d 1 1 1 2 1 m4 4 d 2 3 1 d 2 3 3 3 m4 3 d 2 3 1 1 d 2 3 4 1 d 1 d",
            [40],
            Habit.PASSED_UP_A_DISCARD,
        ),
        (
            "aces-high",
            822781,
            "3 d 2 3 m4 3 m1 d 4 4 m1 2 3 d 4 3 d 3 1 4 4 m1 4 m2 d 2 1 d 4 2 2 2 m1 1 m3 d 4 "
            "1 1 m3 2 d 3 4 1 d 2 2 3 d 1 2 3 4 d 4 4 1 4 4 m1 3 3 3 "
            "m2 d 1 3 4 2",
            [65],
            Habit.WASTED_AN_EMPTY_PILE,
        ),
    ],
    ids=["buried aces", "a deal with no win", "a two", "a late gap"],
)
def test_every_decision_is_judged(name, deal, moves, numbers, kind):
    result = as_json(record_after(name, deal, moves.split()))
    assert [(each["number"], each["kind"]) for each in result["mistakes"]] == [
        (number, kind.value) for number in numbers
    ]
    assert result["lesson"].startswith("Move ") and "luck" not in result["lesson"]


def test_a_won_game_has_its_mistakes_too():
    result = as_json(lost_game("won after a risk"))
    (mistake,) = result["mistakes"]
    assert (result["cause"], mistake["number"], mistake["better"]) == (None, 65, ["d"])
    assert (
        mistake["chances"]["before"] - mistake["chances"]["after"] > 0.3 and mistake["points"] > 0
    )
    assert result["lesson"] == f"{mistake['lesson']} You won all the same."


@every_game
def test_the_experts_own_games_have_no_mistake(game):
    for deal in range(1, 3):
        record = expert_game(record_after(game.name, deal, []), 0)
        assert list(coach_of(record).mistakes())[-1] == []


@pytest.mark.parametrize(
    "deal, moves, verdict, cause, text",
    [
        (2, "", UNWINNABLE, "deal", "could never have been won"),
        (1, "6f", WINNABLE, "stopped", "can still win"),
        (
            80,
            " ".join(expert_game(record_after("klondike", 80, []), 0).moves),
            WINNABLE,
            None,
            "You won, with no mistake.",
        ),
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
    text = as_json(Record.dealt(game, 0, layout=position))["lesson"]
    assert all(cards.name(card) in text for card in players.stuck_cards(game, position))


def test_only_a_proved_move_is_named(monkeypatch):
    record = greedy_game("aces-high", 2)
    unknown = {"verdict": UNKNOWN, "certain": False, "cause": None}
    assert as_json(record, seconds=1e-9).items() >= unknown.items()

    def only_the_start(game, position, meter):
        is_start = position == record.positions[0]
        return solve(game, position, meter) if is_start else Solution(UNKNOWN, [])

    monkeypatch.setattr(players, "solve", only_the_start)
    result = as_json(record)
    assert (result["lost_at"], result["played"], result["cause"]) == (None,) * 3
    assert "The last win that the solver could find began at move " in result["lesson"]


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


def test_a_deal_is_called_unwinnable_only_with_a_proof():
    assert "never" in lessons.why_no_win(True, (), cards.name)
    assert "ran out of time" in lessons.why_no_win(False, (), cards.name)
