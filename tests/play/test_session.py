import csv
import json

import pytest

from games.base import MoveError
from games.cards import PACK
from games.play import clock, reports
from games.play.session import CaughtUp
from games.registry import GAMES
from games.store import scores
from tests.support import (
    answering,
    contents,
    greedy_moves,
    past_games,
    run,
    save_game,
    saved,
    sit,
    until_it_finishes_itself,
)


def endings():
    return [(entry.ending, entry.score, entry.helped) for entry in past_games()]


def statistics_row(name):
    return reports.statistics([GAMES[name]])[0][3].split()[-7:]


def lose(deal=1):
    return save_game("aces-high", deal, greedy_moves("aces-high", deal))


def win(deal=80):
    return save_game("klondike", deal, until_it_finishes_itself(deal))


def test_a_given_up_game_does_not_come_back():
    session = save_game("klondike", 1, "dd")
    answering("y", session.new_deal)
    session.leave()
    assert saved("klondike") is None and endings() == [("abandoned", 0, False)]
    assert scores.read()[0] == []


def test_a_save_is_replaced_only_by_a_move_and_then_goes_to_the_history():
    save_game("aces-high", 1, "2")
    other = sit("aces-high", 2)
    other.hint(str)
    assert (saved("aces-high").deal, endings()) == (1, [])
    other.play("d")
    assert saved("aces-high").deal == 2
    assert [(e.ending, e.deal, e.moves) for e in past_games()] == [("abandoned", 1, "2")]


@pytest.mark.parametrize("again", ["start over", "number", "flag", "variant", "after a hint alone"])
def test_only_a_first_try_is_unhelped(again):
    session = save_game("klondike", 1, "" if "hint" in again else "d")
    assert not session.attempt.helped
    if again == "start over":
        answering("y", session.start_over)
    elif again == "number":
        answering("y", lambda: session.numbered_deal("1"))
    elif again == "flag":
        answering("y", session.new_deal)
        session.play("d")
        session = sit("klondike", 1)
    elif again == "variant":
        session = sit("klondike-redeal", 1)
    else:
        session.hint(str)
        session = sit("klondike", 1)
    assert session.attempt.helped and not sit("aces-high", 1).attempt.helped


def test_a_try_is_not_first_if_another_window_got_there_first():
    waiting = sit("aces-high", 1)
    lose()
    waiting.play("d")
    assert waiting.attempt.helped


@pytest.mark.parametrize(
    "take", ["undo", "play_for_me", "can_i_win", "rewind", "review", "look_at_pack"]
)
def test_what_counts_as_help(take):
    getattr(save_game("accordion", 1, "dd"), take)()
    assert saved("accordion").helped


def test_given_moves_count_as_help():
    assert sit("klondike", 1, moves='["6f", "d"]').attempt.helped


def test_the_first_ending_stands():
    session = win()
    session.undo()
    session.redo()
    session.undo()
    session.new_deal()
    session = lose(2)
    session.rewind()
    while not session.attempt.closed:
        session.step()
    assert session.attempt.position.won and "practice" in session.standing()
    assert endings() == [("won", 52, False), ("lost", 39, False)]
    assert [(entry.score, entry.helped) for entry in scores.read()[0]] == [(52, False), (39, False)]


def test_a_watched_win_starts_no_streak_and_ranks_below_a_played_one():
    session = sit("klondike", 1)
    session.can_i_win()
    while not session.attempt.closed:
        session.step()
    assert statistics_row("klondike")[3] == "0/0"
    moves = win().attempt.at
    *counts, time, length = statistics_row("klondike")
    assert (counts, length) == (["2", "2", "100%", "1/1", "52"], str(moves)) and "*" not in time
    assert [e.deal for e in reports.score_table(scores.read()[0], GAMES["klondike"])] == [80, 1]


def test_only_the_52_enter_the_scores_and_the_statistics():
    for pack in PACK[::-1], PACK[:26] * 2, PACK[:9]:
        answering("f", save_game("accordion", 0, "d" * len(pack), pack=pack).leave)
    assert (len(scores.read()[0]), len(past_games())) == (1, 3)
    assert "Played      2," in run("accordion", "--stats").stdout


def test_a_window_that_is_behind_catches_up_and_does_nothing_else(home):
    behind = save_game("klondike", 1, "d")
    save_game("klondike", None, "dd")
    before = contents(home)
    behind.leave()
    with pytest.raises(CaughtUp, match="caught up"):
        behind.undo()
    assert behind.attempt.at == 3 and contents(home) == before


@pytest.mark.parametrize("command", ["undo", "new_deal", "start_over"])
def test_a_window_left_on_a_win_spares_the_next_game(command):
    left = win()
    save_game("klondike", 2, "d")
    with pytest.raises(CaughtUp):
        getattr(left, command)()
    assert saved("klondike").deal == left.attempt.deal == 2 and len(endings()) == 1


def test_the_clock_counts_only_play(monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    session = sit("klondike", 1)
    for gap in 5, 3000:
        now[0] += gap
        session.play("d")
    now[0] += 10**6
    session = sit("klondike")
    now[0] += 7
    answering("y", session.new_deal)
    assert past_games()[0].seconds == 5 + clock.AWAY_SECONDS + 7


def test_a_paste_is_played_whole_or_not_at_all():
    session = sit("klondike", 1)
    with pytest.raises(MoveError, match="Move 2"):
        session.paste("6f 12")
    assert session.attempt.moves == []


def test_the_history_as_json_and_csv_pastes_back():
    moves = lose().attempt.moves
    (game,) = json.loads(run("--history", "--json").stdout)
    (row,) = csv.DictReader(run("aces-high", "--history", "--csv").stdout.splitlines())
    assert list(game) == list(row)
    assert list(game.items())[1:8] == [
        ("game", "aces-high"),
        ("deal", 1),
        ("ending", "lost"),
        ("score", 37),
        ("helped", False),
        ("seconds", past_games()[0].seconds),
        ("moves", moves),
    ]
    for cell in row["moves"], json.dumps(game["moves"]):
        assert run("aces-high", "--deal", 1, "--moves", cell).stdout.endswith("score is 37\n")


def test_statistics_of_version_1_count_each_game_once(home):
    (home / ".saved").mkdir()
    rows = "a won 48 no,b lost 40 no,b won 48 yes,b abandoned 9 yes,c abandoned 0 no,d won 48 no"
    text = "".join(row.replace(" ", " aces-high ", 1) + "\n" for row in rows.split(","))
    (home / ".saved" / "statistics.txt").write_text(f"# Solitaire statistics, format 1.\n{text}???")
    lines, (warning,) = reports.statistics([GAMES["aces-high"]], in_full=True)
    assert [" ".join(line.split()) for line in lines[1:5]] == [
        "Played 4, counting 1 abandoned",
        "Won 3 (75.0% of all played), 1 with help",
        "Win streak 1 now, 2 at best (a loss or giving up ends it)",
        "Score best 48, mean 36.0 (all played, won or not)",
    ]
    assert "line 8 " in warning


def test_a_paste_of_several_moves_is_help():
    session = sit("klondike", 1)
    session.paste("6f")
    assert not session.attempt.helped
    session.paste("7f d")
    assert saved("klondike").helped


def test_a_chosen_deal_does_not_yield_to_another_window():
    chosen, unchosen = sit("klondike", 2), sit("klondike")
    save_game("klondike", 1, "d")
    with pytest.raises(CaughtUp):
        unchosen.play("d")
    chosen.play("d")
    assert (unchosen.attempt.deal, saved("klondike").deal) == (1, 2)
