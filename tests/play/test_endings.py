import pytest

from games import players
from games.cards import from_names
from games.play import actions, clock, endings, events
from games.store import files, history, scores
from tests.support import (
    follow_hints,
    greedy_moves,
    klondike,
    play,
    record_after,
    save_game,
    sit,
    texts,
)


def add_score(name, deal, score):
    key = f"k{len(scores.read()[0])}"
    entry = "aces-high", 52 - score, score, name, "2026-01-01", deal, False, 9, 60, key
    scores.add(scores.as_row(scores.Score(*entry)))


@pytest.mark.parametrize(
    "name, deal, words",
    [
        ("aces-high", 1, "Par is {expert.position.score}."),
        ("klondike", 80, "You took {record.at} moves, and the expert {expert.at}."),
        ("klondike", 206, "You took {record.at} moves, and the expert loses this deal."),
    ],
)
def test_a_loss_is_set_against_par_and_a_win_against_the_experts_moves(name, deal, words):
    record = record_after(name, deal, greedy_moves(name, deal))
    moves = [move for move, _ in players.expert_game(record.game, record.positions[0])]
    said = endings.against_the_expert(record, players.unmetered)
    assert said == words.format(record=record, expert=record_after(name, deal, moves))


@pytest.mark.parametrize(
    "earlier, words",
    [
        ([], "Your time is 1:30."),
        ([(48, 100, False), (47, 5, False)], "1:30 is your best time, by 0:10."),
        ([(48, 90, False), (48, 5, True)], "Your time is 1:30, and your best 1:30."),
        ([(48, 5, True)], "Your time is 1:30, and your best 1:30."),
    ],
)
def test_a_wins_time_is_set_against_the_best(monkeypatch, earlier, words):
    for key, (score, seconds, helped) in enumerate(earlier):
        result = "won" if score == 48 else "lost", score, helped
        entry = history.PastGame(f"k{key}", "aces-high", *result, 9, "2026-01-01", seconds)
        history.add(history.as_row(entry))
    monkeypatch.setattr(clock, "monotonic", lambda: 0)
    session = sit("aces-high", 611)
    session.clock = clock.Clock(90.5)
    assert endings.against_best_time(play(session, greedy_moves("aces-high", 611)).record) == words


def won_from_a_layout():
    return follow_hints(sit("klondike", layout=klondike("KS QH", "KH", stock="QS")))


def won_with_a_short_pack():
    return follow_hints(sit("accordion", 1, pack=from_names("AS 2S 3S")))


def won_with_help():
    return follow_hints(sit("klondike", 80))


@pytest.mark.parametrize("win", [won_from_a_layout, won_with_a_short_pack, won_with_help])
def test_a_time_that_the_statistics_pass_over_is_not_called_the_best(monkeypatch, win):
    monkeypatch.setattr(clock, "monotonic", lambda: 0)
    for name in "klondike", "accordion":
        history.add(
            history.as_row(history.PastGame(name, name, "won", 1, False, 9, "2026-01-01", 99))
        )
    assert endings.against_best_time(win().record) == "Your time is 0:00."


def test_the_place_that_is_offered_counts_the_scores_that_stand():
    add_score("Ada", 1, 40)
    session = save_game("aces-high", 1, greedy_moves("aces-high", 1))
    assert (
        endings.EndingWords(session, events.GameOver(unnamed=True))
        .offer()
        .endswith("takes 2nd place.")
    )


def test_a_name_is_asked_for_on_a_full_disk_and_kept_once_there_is_room(monkeypatch):
    def full_disk(*arguments):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files, "force_to_disk", full_disk)
        session = save_game("aces-high", 1, greedy_moves("aces-high", 1))
        ending = endings.EndingWords(session, events.GameOver(unnamed=True))
        assert (ending.offer(), ending.outcome("")) == ("Your game takes 1st place.", "")
        session.name_score("Ada")
    session.news()
    assert ending.outcome("Rename.") == "Recorded in 1st place, as Ada. Rename."


def test_the_face_down_cards_are_not_shown_during_play():
    assert "once the game has ended" in texts(sit("klondike", 1).do(actions.show_face_down))


def test_a_win_that_was_left_out_of_the_low_scores_still_holds_the_best_time():
    quick = save_game("klondike", 80, greedy_moves("klondike", 80))
    quick.decline_score()
    slow = save_game("klondike", 206, greedy_moves("klondike", 206)).record._replace(seconds=600.0)
    assert [entry.deal for entry in scores.read()[0]] == [206]
    assert endings.against_best_time(slow).startswith("Your time is 10:00, and your best 0:")


def test_a_win_is_compared_with_those_of_its_own_level(monkeypatch):
    monkeypatch.setattr(clock, "monotonic", lambda: 0)
    for level, seconds in ("easy", 27), (None, 20), ("medium", 50):
        entry = history.PastGame(
            f"k{seconds}", "klondike", "won", 52, False, 9, "2026-01-01", seconds
        )
        history.add(history.as_row(entry._replace(level=level)))
    won = record_after("klondike", 80, greedy_moves("klondike", 80))._replace(seconds=61.0)
    said = [endings.against_best_time(won._replace(level=level)) for level in ("hard", "medium")]
    assert said == ["Your time is 1:01.", "Your time is 1:01, and your best 0:50."]
