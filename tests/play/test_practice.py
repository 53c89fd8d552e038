import random

import pytest

from games.coach import lessons, review
from games.play import actions, practice
from games.play.practice import Practice
from games.players import unmetered
from tests.coach.lost_games import lost_game
from tests.support import contents, do, follow_hints, run, save_game, sit

LABELS = "filled the gap wrongly", "covered a sweeper", "sent up too soon"


def give_up(record):
    session = save_game(record.game.name, record.deal, record.moves)
    if not session.record.has_ended:
        do(session, actions.new_deal, answer="y")


def served(session=None):
    session = session or Practice(lambda purpose: unmetered)
    return [(record.deal, mistake.at) for record, mistake in session.positions()]


def test_it_serves_the_reviews_mistakes_once_each_and_not_always_in_one_order(home):
    for label in LABELS:
        give_up(lost_game(label))
    expected = {
        (lost_game(each).deal, mistake.at)
        for each in LABELS
        for mistake in review.whole(lost_game(each)).mistakes
    }
    before = contents(home)
    random.seed(1)
    orders = [served() for _ in range(3)]
    assert (
        all(sorted(order) == sorted(expected) for order in orders)
        and len(set(map(tuple, orders))) > 1
    )
    (home / ".saved/practice.cache").unlink()
    assert contents(home) == before


def test_it_takes_only_the_last_games_and_names_the_commonest_habit(monkeypatch):
    monkeypatch.setattr(practice, "LAST_GAMES", 2)
    give_up(lost_game("covered a sweeper"))
    give_up(lost_game("filled the gap wrongly"))
    save_game("aces-high", 4717, "d" * 12)
    assert len(served(session := Practice(lambda purpose: unmetered))) == 6
    assert lessons.after_practice(session.games, session.habits, True) == (
        "In your last 2 games, your commonest mistake is passing up a discard: 5 of 6. "
        "Before you draw, discard every card that is beaten."
    )


@pytest.mark.parametrize("cache, is_used", [(None, True), ("torn", False), ("\xff", False)])
def test_a_game_with_no_mistake_is_not_studied_twice(home, cache, is_used):
    follow_hints(sit("aces-high", 1))
    assert served() == []
    if cache:
        (home / ".saved/practice.cache").write_text(cache, "latin-1")
    effort = []
    assert served(Practice(lambda purpose: effort.append)) == [] and (not effort) == is_used


@pytest.mark.parametrize("manner", ["--text", "--spoken"])
def test_line_mode_has_it(manner):
    assert "Finish or give up a few" in run("--deal", 1, manner, typed="practice\n").stdout
    give_up(lost_game("filled the gap wrongly"))
    heard = run("--deal", 1, manner, typed="practice\nm3\n").stdout
    for text in (
        "Aces High, deal 1643:",
        "Right: ",
        "In your last game, you made no kind of mistake twice. One was wasting",
    ):
        assert text in heard
