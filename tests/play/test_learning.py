"""The page for learning, and the file of what has been solved."""

import errno

import pytest

from games import cards, players
from games.coach import citing, exercises, review, teaching
from games.coach.walkthrough import Walkthrough
from games.play import actions, learning
from games.play.learning import OWN, Course
from games.play.preferences import Notices
from games.players import unmetered
from games.registry import GAMES
from games.store import files
from tests.coach.lost_games import lost_game
from tests.support import do, every_game, run, save_game

RECORD = lost_game("filled the gap wrongly")


def opened(name="aces-high", notices=None):
    course = Course(GAMES[name], notices or Notices(), cards.name)
    course.search(lambda purpose: unmetered)
    return course


def lose(deal=RECORD.deal, moves=RECORD.moves):
    session = save_game("aces-high", deal, moves)
    if not session.record.has_ended:
        do(session, actions.new_deal, answer="y")


def solve(attempt):
    while not attempt.is_over:
        answer = attempt.mistake.answer.moves[len(attempt._moves) :]
        game = attempt.exercise.record.game
        attempt.play((answer or players.expert_moves(game, attempt.position))[0], unmetered)


def progress(course):
    return [topic.progress for topic in course.topics().values()]


@every_game
def test_each_principle_that_chooses_has_ten_fresh_exercises_that_break_it(game):
    keys = []
    for principle in players.method_of(game).principles:
        builders = exercises.of_principle(game, principle.kind)
        assert len(builders) >= 10 or principle.only_forbids, "run make exercises"
        for exercise in (build() for build in builders.values()):
            played = exercise.record.moves[exercise.at]
            assert citing.broken(game, exercise.position, played) is principle, "run make exercises"
        keys += builders
    assert len(keys) == len(set(keys))


@every_game
def test_a_newcomer_solves_a_fresh_exercise_that_the_judge_calls_a_mistake(game):
    course = opened(game.name)
    place, attempt = next(course.tries("2"))
    solve(attempt)
    assert place == "1 of 10" and attempt.mistake.size >= 8
    assert attempt.mistake.answer.principle is course.topics()["2"].principle
    assert progress(opened(game.name))[2] == "1 of 10"
    assert course.tally() == "You have solved 1 of 1 position at the first try."


def test_a_mistake_waits_until_it_is_solved_at_the_first_try():
    lose()
    lose()  # The same position, in another game.
    course = opened()
    ((place, attempt),) = course.tries(OWN)
    assert (place, attempt.mistake) == ("1 of 1", *review.whole(RECORD).mistakes)
    attempt.play(attempt.mistake.played, unmetered)
    solve(attempt)
    assert "0 of 1" in course.tally() and not course.has_waiting(OWN)
    assert next(course.tries("2"))[0] == "1 of 10"  # It is not served twice in a visit.

    for deal in range(1, 21):
        lose(deal, "d")
    course = opened()
    assert progress(course)[2] == "0 of 11"
    _, attempt = next(course.tries("2"))  # The player's own come first.
    assert attempt.exercise.position == RECORD.positions[30]
    solve(attempt)
    assert progress(opened())[2] == "1 of 11"


def test_a_game_is_searched_only_once(monkeypatch):
    lose()
    opened()
    monkeypatch.delattr(review, "whole")
    assert progress(opened())[0] == "1 waiting"


def test_what_is_solved_in_a_review_or_another_window_is_not_served():
    lose()
    course = opened()
    walk = Walkthrough(RECORD, cards.name, lambda *solved: learning.note_solved(Notices(), *solved))
    list(walk.review(unmetered))
    solve(walk.try_again())
    assert progress(course)[0] == "0 waiting" and not list(course.tries(OWN))


@pytest.mark.parametrize("separator", ["\t", ";", ","])
def test_a_damaged_row_costs_only_itself(home, separator):
    lose()
    solve(next(opened().tries("1"))[1])
    path, notices = home / ".saved/learning.txt", Notices()
    text = path.read_text().replace("\t30\n", "\t3000\n").replace("\t", separator)
    path.write_text(f"{text}torn\n", "utf-16")
    course = opened(notices=notices)
    assert progress(course)[1] == "1 of 10" and not list(course.tries(OWN))
    assert "Skipped line" in notices.warnings[0]


def test_a_full_disk_is_told_of_and_the_visit_goes_on(monkeypatch):
    def full_disk(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(files, "force_to_disk", full_disk)
    course = opened(notices=(notices := Notices()))
    solve(next(course.tries("1"))[1])
    assert progress(course)[1] == "1 of 10" and "No space" in notices.warnings[0]


@pytest.mark.parametrize("manner", ["--text", "--spoken"])
def test_line_mode_has_the_page_with_a_choice_of_game(manner):
    lose()
    typed = "practice\nm\naces-high\nm\nm3\n7\n1\nh\nq\nq\n"
    done = run("klondike", "--deal", 1, manner, typed=typed)
    for text in "Learn Klondike", "no more positions", "Learn Aces High", "1 waiting":
        assert text in done.stdout
    for text in "Position 1 of 1:", "Right: ", "Position 2 of 10", "solved 1 of 2 positions":
        assert text in done.stdout
    assert "'7' is not on the page" in done.stderr


def test_a_principles_worth_is_the_difference_of_the_figures_that_are_shown():
    game = GAMES["accordion"]
    principle = list(players.method_of(game).principles)[1]
    assert teaching.worth(game, principle).endswith("48 games in 100, and without it 30.")
    assert teaching.gain(game, principle) == "18"
