"""Commits 486d831, da70e14, 789ee24, 4f97ff6 and d51fcf9 wrote format_1 to format_5, in order."""

import json
import shutil

import pytest

from games.play import actions, daily, endings
from games.play.preferences import Preferences
from games.registry import GAMES
from games.store import history, scores
from tests.support import (
    ROOT,
    contents,
    do,
    follow_hints,
    greedy_moves,
    moves_saved,
    past_games,
    play,
    run,
    save_game,
    saved,
    sit,
)

# The figures that that release printed for them.
KLONDIKE_STATS = "Klondike 2 1 0 1 50% 26.0", "Klondike 52 - - 0 1"
ACES_HIGH_SCORES = """\
Aces High: fewest cards left
 #  Left Score  Date             Deal  Name
 1   13*    39  2026-12-26          2  =1+1
 2   15     37  2026-12-26          1  Zoë
* with help
"""


def test_the_reports_are_as_they_were_and_reading_changes_no_file(old_home):
    before = contents(old_home)
    assert all(row in " ".join(run("klondike", "--stats").stdout.split()) for row in KLONDIKE_STATS)
    assert run("aces-high", "--scores").stdout == ACES_HIGH_SCORES
    first = json.loads(run("--history", "--json").stdout)[0]
    assert first == dict.fromkeys(first) | {
        "game": "aces-high",
        "ending": "lost",
        "score": 37,
        "helped": False,
    }
    assert [saved(name).at for name in ("klondike", "accordion", "klondike-draw3")] == [2, 52, 2]
    assert moves_saved("klondike") == ["6f", "7f", "d"] and saved("klondike").helped
    assert contents(old_home) == before


def test_the_first_new_score_keeps_every_old_one_and_defuses_formulas(old_home):
    old_scores, old_games = scores.read()[0], past_games()
    save_game("aces-high", 7, greedy_moves("aces-high", 7), "New")
    assert scores.read()[0][:-1] == old_scores and past_games()[:-1] == old_games
    text = (old_home / "highscores.txt").read_text("utf-8")
    assert text.startswith(scores.HEADER) and "\t'=1+1\t" in text


def test_a_game_that_was_counted_is_not_counted_again(old_home):
    do(sit("aces-high"), actions.redo)
    do(
        sit("accordion"), actions.leave, answer="f"
    )  # It was killed at the name prompt, with no score yet.
    assert len(past_games()) == 5
    assert [entry.game for entry in scores.read()[0]].count("aces-high") == 2
    assert scores.read()[0][-1][:2] == ("accordion", 52)


def test_an_old_game_has_no_time(old_home):
    do(sit("klondike-redeal"), actions.new_deal, answer="y")
    assert past_games()[-1][5:11] == (3, past_games()[-1].date, None, "", "", "d d d")


def test_every_save_of_version_2_opens_whole(install):
    install(2)
    undone, practice, laid_out = map(saved, ("klondike", "klondike-redeal", "klondike-draw3"))
    assert (undone.deal, undone.moves, undone.at, undone.helped) == (3, ("d",) * 3, 2, True)
    assert (practice.standing.result, practice.at, practice.redo().position.won) == (
        "won",
        122,
        True,
    )
    assert (laid_out.layout.score, laid_out.moves) == (1, ("d",))
    assert [game.name for game in GAMES.values() if Preferences().level(game) == "easy"] == [
        "klondike-redeal"
    ]


def test_an_ending_that_version_2_left_unrecorded_is_recorded_once_with_its_name(install):
    install(2)
    for _ in range(2):
        games = json.loads(run("aces-high", "--history", "--json").stdout)
        assert [game["score"] for game in games] == [39, 37]
    assert [(e.score, e.name) for e in scores.read()[0][9:]] == [(37, "Ada")]


@pytest.mark.parametrize("first", ["daily", "another deal"])
def test_a_daily_game_of_version_2_is_resumed_and_extends_its_streak(install, monkeypatch, first):
    install(2)
    monkeypatch.setattr(daily, "today", lambda: "2026-12-26")
    if first == "another deal":
        save_game("accordion", 1, "d")
    session = sit("accordion", daily="2026-12-26")
    assert (session.record.deal, session.record.at, daily.Results().streak) == (1679020223, 3, 3)
    follow_hints(session)
    assert daily.Results().streak == 4


def test_help_before_any_move_in_version_2_still_makes_a_second_try(install):
    install(2)
    assert sit("klondike", 11).record.helped and not sit("klondike", 12).record.helped


def test_a_daily_game_of_version_2_stays_the_ordinary_one_if_its_day_is_taken(home):
    save_game("accordion", None, "d", daily="2026-12-26")
    shutil.copy(ROOT / "tests/store/format_2/saved/accordion.json", home / ".saved")
    assert [play(sit("accordion"), "d").record.at for _ in range(3)] == [4, 5, 6]
    assert (saved("accordion", "2026-12-26").at, past_games()) == (1, [])


@pytest.fixture
def third_home(install, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: "2026-12-29")
    return install(3)


def test_every_save_of_version_3_opens_whole(third_home):
    undone, practice, laid_out = map(saved, ("klondike", "klondike-redeal", "klondike-draw3"))
    assert (undone.deal, undone.moves, undone.at, undone.aids) == (3, ("d",) * 3, 2, {"undo"})
    assert (practice.standing.result, practice.redo().position.won) == ("won", True)
    assert (laid_out.layout.score, laid_out.moves, len(saved("accordion").pack)) == (1, ("d",), 5)
    begun = sit("accordion", daily="2026-12-28").record
    assert (begun.deal, begun.at, begun.is_open) == (383878014, 3, True)
    assert [(e.score, e.name) for e in scores.read()[0][6:]] == [(37, "Bo")]  # It was still due.


def test_what_version_3_wrote_and_could_not_read_draws_no_warning(third_home):
    assert len(past_games()) == 7 and not daily.Results().warnings
    closed_with_no_ending = sit("aces-high", daily="2026-12-28").record
    assert (closed_with_no_ending.deal, closed_with_no_ending.is_open) == (1589878617, True)


def test_the_daily_wins_of_version_3_all_count_and_are_shown_again(third_home):
    def line(name, date):
        return endings.share_line(sit(name, daily=date).record).partition(": ")[2]

    assert line("klondike", "2026-12-28") == "won, 113 moves, 0:00, with hints; streak 3"
    assert line("accordion", "2026-12-27").startswith(
        "won after its day, 103 moves, 0:00, with help"
    )


def test_all_that_version_4_wrote_opens_whole(install):
    install(4)
    undone, practice, followed = map(saved, ("klondike", "klondike-redeal", "klondike-draw3"))
    assert (undone.deal, undone.moves, undone.at, undone.aids) == (3, ("d",) * 3, 2, {"undo"})
    assert (practice.standing.result, practice.redo().position.won) == ("won", True)
    assert (followed.at, followed.undo().at, len(saved("accordion").pack)) == (3, 0, 5)
    assert saved("aces-high", "2026-12-29").moves == ("d",)
    assert sit("accordion", daily="2026-12-28").record.aids == {"hints"}
    names = [entry.name for entry in scores.read()[0]]
    assert names == ["Ada", "=Zoë", "Ada", "Ada", "Ada", "Ada", "Bo"]  # The last was still due.
    assert [entry.score for entry in past_games()] == [37, 39, 52, 1, 52, 0, 1, 52, 44]
    assert (Preferences().values.four_colours, daily.Results().best_streak) == (True, 2)


def test_all_that_the_fifth_release_wrote_opens_whole(install):
    install(5)
    undone, practice = saved("klondike"), saved("klondike-redeal")
    assert (undone.deal, undone.moves, undone.at, undone.aids) == (3, ("d",) * 3, 2, {"undo"})
    assert (practice.standing.result, practice.redo().position.won) == ("won", True)
    assert sit("accordion", daily="2026-12-31").record.deal == 201022105
    assert sit("accordion", daily="2026-12-30").record.aids == {"hints"}
    assert [entry.name for entry in scores.read()[0]] == ["=Zoë", "Ada", "Ada"]
    games = [(entry.score, entry.level) for entry in past_games()]
    assert games == [(37, None), (0, "medium"), (1, "medium"), (52, None)]
    values = Preferences().values
    assert (values.name, values.mouse, values.levels["klondike-draw3"]) == (
        "Ada",
        False,
        "hard",
    )


@pytest.mark.parametrize("release", [2, 3, 4])
def test_the_history_becomes_version_2_with_its_first_level(install, release):
    path = install(release) / ".saved/history.txt"
    before = json.loads(run("--history", "--json").stdout)
    assert {game["level"] for game in before} == {None}
    session = save_game("klondike", 500, "d", level="medium")
    do(session, actions.new_deal, answer="y")
    *old, new = json.loads(run("--history", "--json").stdout)
    assert old[: len(before)] == before and (new["level"], new["deal"] > 500) == ("medium", True)
    assert path.read_text().startswith(history.HEADER) and path.read_text().count("#") == 2
    assert run("--history", "--csv").stdout.endswith(",medium\n")
