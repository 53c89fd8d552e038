import json

import pytest

from games.play import actions
from games.play.reports import statistics
from games.registry import GAMES
from games.store import history
from tests.support import do, past_games, play, run, save_game, sit

RESULTS = {
    "W": ("won", 52, False),
    "h": ("won", 52, True),
    "l": ("lost", 9, False),
    "g": ("abandoned", 0, True),
}


@pytest.fixture(autouse=True)
def played():
    games = [("medium", each) for each in "WWW" + "Wlhl" * 5 + "WWhlg" * 4] + [
        ("easy", "W"),
        (None, "l"),
    ]
    for number, (level, result) in enumerate(games):
        entry = history.PastGame(f"k{number}", "klondike", *RESULTS[result], 1, "2027-01-01", 60)
        history.add(history.as_row(entry._replace(moves="d", level=level)))


def test_the_last_twenty_stand_beside_the_twenty_before():
    assert run("--stats").stdout.splitlines()[:11] == [
        "Game              Level    Last 20, oldest first    Won unhelped  Previous 20",
        "Klondike          easy     W                        1 of 1        -",
        "Klondike          medium   WWh.. WWh.. WWh.. WWh..  8 of 20       5 of 20",
        "Klondike          no level .                        0 of 1        -",
        "W won   h won with help   . not won",
        "",
        "Game               Played  Won  With help  Given up  Win rate  Mean score",
        "Klondike               45   26          9         4       58%        33.0",
        "",
        "Game               Best score  Best time  Fewest moves  In a row  Longest run",
        "Klondike                   52       1:00             1         0            4",
    ]


def test_it_reads_aloud():
    assert (
        run("klondike", "--stats", "--spoken")
        .stdout.splitlines()[1]
        .startswith(
            "Klondike, medium: won 8 of the last 20 games without help, and 5 of the 20 before. "
            "Oldest first: 2 won, 1 won with help, 2 not won, 2 won"
        )
    )


def test_it_fits_the_smallest_screen():
    lines = statistics.report([GAMES["klondike"]]).lines(True)
    assert "  Unhelped 8 of 20; before, 5 of 20" in lines and max(map(len, lines[:-3])) < 40


def test_the_json_has_the_levels():
    assert json.loads(run("--stats", "--json").stdout)[0]["levels"] == {
        "easy": {"played": 1, "won": 1, "won_with_help": 0},
        "medium": {"played": 43, "won": 25, "won_with_help": 9},
    }


@pytest.mark.parametrize(
    "wins, games, rate", [(1, 250, "0.4%"), (1, 2500, "0.04%"), (249, 250, "99.6%"), (0, 9, "0%")]
)
def test_a_rare_result_does_not_vanish_from_the_win_rate(wins, games, rate):
    endings = ["won"] * wins + ["lost"] * (games - wins)
    entries = [history.PastGame("k", "klondike", ending, 1, False) for ending in endings]
    assert statistics.tallies(GAMES.values(), entries)["klondike"].cells()["Win rate"] == rate


@pytest.mark.parametrize("moves", ["", "d"])
def test_a_second_try_by_number_keeps_its_deals_level(moves):
    session = save_game("aces-high", 500, "d", level="medium")
    deal = session.record.deal
    do(session, actions.new_deal, answer="y")
    do(play(sit("aces-high", deal, moves=moves), "d"), actions.new_deal, answer="y")
    assert [(entry.level, entry.helped) for entry in past_games()[-2:]] == [
        ("medium", False),
        ("medium", True),
    ]
