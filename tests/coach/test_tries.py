"""Trying a mistake again."""

from functools import cache

import pytest

from games import cards
from games.base import MoveError
from games.coach import lessons, review
from games.coach.mistakes import Verdict, costliest
from games.coach.tries import Try
from games.players import position_limit, solve, unmetered
from tests.coach.lost_games import lost_game
from tests.support import run

RIGHT, WRONG, SO_FAR = Verdict


@cache
def costliest_of(label):
    return costliest(review.whole(lost_game(label)).mistakes)[0]


def verdicts(label, moves):
    attempt = Try(lost_game(label), costliest_of(label), cards.name)
    return [attempt.play(move, unmetered) for move in moves.split()]


LABELS = [
    "sent up too soon",
    "filled the gap wrongly",
    "won after a risk",
    "covered a sweeper",
    "moved too soon",
]


@pytest.mark.parametrize("label", LABELS)
def test_the_mistake_is_wrong_again_and_the_better_moves_are_right(label):
    mistake = costliest_of(label)
    found = verdicts(label, " ".join([mistake.played, mistake.better.moves[0]]))
    assert found[0] == WRONG != found[1]
    attempt = Try(lost_game(label), mistake, cards.name)
    assert any(attempt.play(move, unmetered) == RIGHT for move in mistake.better.moves)


@pytest.mark.parametrize("label", LABELS)
def test_neither_the_task_nor_a_wrong_try_gives_the_answer_away(label):
    mistake = costliest_of(label)
    judged = Try(lost_game(label), mistake, cards.name)._judged(mistake.played, unmetered)
    for lesson in lessons.task(mistake, cards.name), lessons.of_try(judged, mistake, cards.name):
        assert lessons.way(mistake.table, mistake.better, cards.name) not in lesson.text
        assert not (lesson.move or lesson.cards)
    assert " would " in lesson.text and lessons.cost(mistake).split(" ", 1)[1] in lesson.text


def test_a_harmless_move_goes_on_and_a_wrong_one_puts_the_table_back():
    attempt = Try(
        lost_game("sent up too soon"), mistake := costliest_of("sent up too soon"), cards.name
    )
    with pytest.raises(MoveError):
        attempt.play("12", unmetered)
    assert attempt.play("14", unmetered) == SO_FAR and attempt.position != mistake.table
    assert attempt.play("5f", unmetered) == WRONG and attempt.position == mistake.table


def test_another_move_that_is_about_as_good_is_right_and_another_bad_one_is_wrong():
    assert verdicts("filled the gap wrongly", "d m4") == [WRONG, RIGHT]


def test_in_accordion_every_move_that_keeps_a_win_is_right():
    record, table = lost_game("covered a sweeper"), costliest_of("covered a sweeper").table
    wins = [
        solve(record.game, table.after(move), position_limit(10**6)).verdict == "winnable"
        for move in table.moves()
    ]
    assert [verdicts("covered a sweeper", move) == [RIGHT] for move in table.moves()] == wins
    assert len(set(wins)) == 2


@pytest.mark.parametrize("manner", ["--text", "--spoken"])
def test_line_mode_tries_a_mistake_and_changes_nothing(home, manner):
    moves = " ".join(lost_game("filled the gap wrongly").moves)
    typed = "try\nreview\ntry 2\ntry 31\nm2\nmoves\n1?\nx\nh\ntry\nm3\n"
    done = run("aces-high", "--deal", 1643, "--moves", moves, manner, typed=typed)
    for text in (
        "Find a better one",
        "No: ",
        "Moves: d",
        "Pile 1: empty",
        "Better: ",
        "Right: ",
        "Back at your game.",
    ):
        assert text in done.stdout.partition("Type try 31")[2]
    for text in "No game is under review", "are at moves 31.", "'x' is not a move":
        assert text in done.stderr


def test_a_good_move_that_is_not_the_experts_is_told_the_experts():
    record, mistake = lost_game("covered a sweeper"), costliest_of("covered a sweeper")
    other = next(move for move in mistake.table.moves() if move not in mistake.better.moves)
    judged = (
        Try(record, mistake, cards.name)
        ._judged(other, unmetered)
        ._replace(verdict=RIGHT, fault=None)
    )
    experts = lessons.way(mistake.table, mistake.better, cards.name)
    assert lessons.of_try(judged, mistake, cards.name).text.endswith(f"choice: {experts}.")
