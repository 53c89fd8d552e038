"""Trying a mistake again, and that a try, the review and the page for learning agree."""

import re
from functools import cache

import pytest

from games import cards, players
from games.base import MoveError
from games.coach import citing, lessons, lines, review
from games.coach.judge import Judge
from games.coach.tries import Exercise, Try, Verdict
from games.coach.walkthrough import Walkthrough
from games.players import unmetered
from games.players.unseen import hidden_cards
from tests.benchmarks.coach import careless_game
from tests.coach.lost_games import lost_game, reported_game
from tests.support import record_after, run

RIGHT, WRONG, UNFINISHED = Verdict


def try_of(record, number, solved=None):
    return Try(Exercise(record, number - 1), cards.name, ([] if solved is None else solved).append)


def verdicts(attempt, moves):
    return [attempt.play(move, unmetered) for move in moves.split()]


@cache
def reviewed(name, deal):
    if name == "accordion":
        dealt = record_after(name, deal, "d" * 52)
        record = dealt.play(*(move for move, _ in players.greedy_game(dealt.game, dealt.position)))
    else:
        record = careless_game(name, deal) if name == "aces-high" else reported_game(name, deal)
    return record, review.whole(record).mistakes


REVIEWED_GAMES = [
    *(("aces-high", deal) for deal in range(2, 6)),
    *(("accordion", deal) for deal in range(1, 3)),
    ("klondike", 166503039),
    ("klondike-draw3", 1100488826),
]


@pytest.mark.parametrize("name, deal", REVIEWED_GAMES)
def test_a_fresh_judge_agrees_with_the_review_on_each_mistake_and_its_answer(name, deal):
    record, mistakes = reviewed(name, deal)
    assert mistakes
    for mistake in mistakes:
        attempt = Try(Exercise(record, mistake.at, mistake.repeats), cards.name)
        question, better = attempt.lesson.text, mistake.answer.moves
        assert question == "Find the best move." and attempt.mistake == mistake
        assert attempt.play(mistake.played, unmetered) == WRONG
        assert lessons.cost_of(record.game, mistake) in attempt.lesson.text
        assert lessons.way(mistake.position, better, cards.name) not in attempt.lesson.text
        for move in better:
            assert attempt.is_over or attempt.play(move, unmetered) != WRONG
        assert attempt.is_over or attempt.lesson.text.endswith("Play on to the win.")


@pytest.mark.parametrize("name, deal", REVIEWED_GAMES)
def test_what_a_lesson_states_is_true_of_the_game_that_was_played(name, deal):
    record, mistakes = reviewed(name, deal)
    for mistake in mistakes:
        text = lessons.of_mistake(record.game, mistake, cards.name).text
        number, said = re.search(r"Move (\d+): (.*?)\. Better", text).groups()
        position, played = record.positions[int(number) - 1], record.moves[int(number) - 1]
        assert said == position.say(played)
        assert not set(re.findall(r"\w+", text)) & set(map(cards.name, hidden_cards(position)))
        last = lines.last_play(position, mistake.answer.moves)
        assert record.shown_at(mistake.at).play(*mistake.answer.moves).position == last.result
        assert last.position.unseen_count == position.unseen_count
        if "turns a card up." in text.partition("Better")[2]:
            assert last.cards and last.shows_a_card
        if following := re.search(r"and next (.*?)\.", text):
            assert following[1] in map(last.result.say, last.result.safe_moves())
        if principle := mistake.answer.principle:
            assert text.startswith("Principle") and principle.text in text
            assert citing.broken(record.game, position, played)


def test_a_harmless_move_does_not_make_the_same_mistake_right():
    attempt = try_of(reported_game("klondike-redeal", 89933), 22)
    assert verdicts(attempt, "w3 45 w3") == [WRONG, UNFINISHED, WRONG]
    assert attempt.position == attempt.exercise.position
    with pytest.raises(MoveError):
        attempt.play("11", unmetered)


def test_a_move_that_is_as_bad_as_the_mistake_is_wrong():
    assert verdicts(try_of(reported_game("aces-high", 30384), 24), "d") == [WRONG]


def test_a_try_that_ends_with_the_answer_unfound_says_what_was_missed():
    attempt = try_of(reported_game("klondike", 1929920230), 20)
    (verdict,) = verdicts(attempt, "d")
    assert verdict == WRONG or "Better: TD onto JS" in attempt.lesson.text


def test_a_sure_win_of_a_few_moves_is_played_to_its_end():
    record, solved = reported_game("aces-high", 898496745), []
    attempt = try_of(record, 63, solved)
    found = []
    while not attempt.is_over:
        found += verdicts(attempt, players.expert_moves(record.game, attempt.position)[0])
    assert found[-1] == RIGHT and set(found[:-1]) == {UNFINISHED} and len(found) > 5
    assert attempt.lesson.text.startswith("Right") and solved == ["wasted-an-empty-pile"]


@pytest.mark.parametrize("first, is_solved", [("", True), ("d", False), ("answer", False)])
def test_it_is_solved_only_at_the_first_try(first, is_solved):
    solved = []
    attempt = try_of(lost_game("filled the gap wrongly"), 31, solved)
    attempt.show_answer(unmetered) if first == "answer" else verdicts(attempt, first)
    attempt.start_again()
    assert verdicts(attempt, "m3") == [RIGHT] and bool(solved) == attempt.is_solved == is_solved


def test_another_move_that_the_judge_cannot_tell_from_the_answer_is_about_as_good():
    attempt = try_of(lost_game("filled the gap wrongly"), 31)
    assert verdicts(attempt, "m4 4 1 d") == [UNFINISHED] * 3 + [WRONG]
    attempt = try_of(lost_game("covered a sweeper"), 93)
    others = set(attempt.position.moves()) - {attempt.mistake.played, *attempt.mistake.answer.moves}
    assert any(
        attempt.play(move, unmetered) == RIGHT and "about as good" in attempt.lesson.text
        for move in sorted(others)
    )


def test_a_position_in_which_most_moves_are_right_is_no_exercise():
    walk = Walkthrough(reported_game("accordion", 30001), cards.name, print)
    list(walk.review(unmetered))
    (covering,) = (each for each in walk.mistakes if each.kind == "covered-the-kept-rank")
    with pytest.raises(MoveError, match="try"):
        walk.try_again(str(covering.at + 1))


def test_a_review_judges_every_other_move_only_where_that_needs_no_sampling(monkeypatch):
    monkeypatch.setattr(Judge, "most_moves_are_right", lambda judge, mistake: True)
    for record, number, is_offered in (
        (reported_game("aces-high", 898496745), 63, False),
        (lost_game("filled the gap wrongly"), 31, True),
    ):
        walk = Walkthrough(record, cards.name, print)
        list(walk.review(unmetered))
        assert number in [mistake.at + 1 for mistake in walk.mistakes]
        assert (str(number) in walk.tries) == is_offered


@pytest.mark.parametrize("manner", ["--text", "--spoken"])
def test_line_mode_tries_a_mistake(manner):
    moves = " ".join(lost_game("filled the gap wrongly").moves)
    typed = "try\nreview\ntry 2\ntry 31\nm2\nmoves\n1?\n?\nx\nh\ntry\nm3\n"
    done = run("aces-high", "--deal", 1643, "--moves", moves, manner, typed=typed)
    for text in "Find the best", "\nNo, ", "Moves: d", "Pile 1: empty", "Better: ", "\nRight: ":
        assert text in done.stdout.partition("Type try 31")[2]
    assert "u starts again" in done.stdout
    for text in "No game is under review", "can try move 31.", "'x' is not a move":
        assert text in done.stderr


def test_line_mode_names_the_kept_rank_in_a_review():
    moves = " ".join(reported_game("accordion", 30001).moves)
    assert (
        "\nKeep the 7s uncovered"
        in run("accordion", "--review", "--deal", 30001, "--moves", moves).stdout
    )
