"""format_1 holds files that commit 486d831 wrote, and format_2 files that da70e14 wrote."""

import json

from games.store import scores
from tests.support import answering, contents, greedy_moves, past_games, run, save_game, saved, sit

# What that release printed for them.
KLONDIKE_STATS = """\
Klondike
  Played      2, counting 1 abandoned
  Won         1 (50.0% of all played), 0 with help
  Win streak  0 now, 1 at best (a loss or giving up ends it)
  Score       best 52, mean 26.0 (all played, won or not)

A game counts once it is finished or given up.
"""
ACES_HIGH_SCORES = """\
Aces High: fewest cards left
 #  Left Score  Date             Deal  Name
 1   13*    39  2026-12-26          2  =1+1
 2   15     37  2026-12-26          1  Zoë
* with help
"""


def test_the_reports_are_as_they_were_and_reading_changes_no_file(old_home):
    before = contents(old_home)
    assert run("klondike", "--stats").stdout.startswith(KLONDIKE_STATS)
    assert run("aces-high", "--scores").stdout == ACES_HIGH_SCORES
    first = json.loads(run("--history", "--json").stdout)[0]
    assert first == dict.fromkeys(first) | {
        "game": "aces-high",
        "ending": "lost",
        "score": 37,
        "helped": False,
    }
    assert [saved(name).at for name in ("klondike", "accordion", "klondike-draw3")] == [2, 52, 2]
    assert saved("klondike").moves == ["6f", "7f", "d"] and saved("klondike").helped
    assert contents(old_home) == before


def test_the_first_new_score_keeps_every_old_one_and_defuses_formulas(old_home):
    old_scores, old_games = scores.read()[0], past_games()
    save_game("aces-high", 7, greedy_moves("aces-high", 7), "New")
    assert scores.read()[0][:-1] == old_scores and past_games()[:-1] == old_games
    text = (old_home / "highscores.txt").read_text("utf-8")
    assert text.startswith(scores.HEADER) and "\t'=1+1\t" in text


def test_a_game_that_was_counted_is_not_counted_again(old_home):
    sit("aces-high").redo()
    answering("f", sit("accordion").leave)  # It was killed at the name prompt, with no score yet.
    assert len(past_games()) == 5
    assert [entry.game for entry in scores.read()[0]].count("aces-high") == 2
    assert scores.read()[0][-1][:2] == ("accordion", 52)


def test_an_old_game_has_no_time_and_an_old_score_makes_its_deal_a_second_try(old_home):
    answering("y", sit("klondike-redeal").new_deal)
    assert past_games()[-1][5:] == (3, past_games()[-1].date, None, "", "", "d d d")
    assert sit("klondike", 80).attempt.helped and not sit("klondike", 81).attempt.helped
