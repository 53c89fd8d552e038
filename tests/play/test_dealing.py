from dataclasses import replace
from random import Random

import pytest

from games import players
from games.base import MoveError
from games.cards import from_names, shuffled
from games.play import actions, dealing, levels
from games.play.dealing import Start
from games.play.levels import deal_at_level
from games.play.preferences import LEVELS, Preferences, level_words
from games.players import PLAYERS
from games.players.aces_high.solver import search
from games.registry import GAMES
from tests.benchmarks.levels import judge_wins
from tests.support import NAMES, do, run, sit, start


def wins(play, game, deal):
    return any(position.won for _, position in play(game, game.start(shuffled(deal))))


# Each search starts just before a deal that fits, to be quick.
@pytest.mark.parametrize(
    "name, firsts",
    [
        ("klondike", (320, 470, 100)),
        ("accordion", (1600, 100, 103)),
        ("aces-high", (2500, 950, 100)),
        ("klondike-redeal", (100, 100, 105)),
        ("klondike-draw3", (100, 170, 105)),
    ],
)
def test_each_level_is_what_it_says(name, firsts):
    game = GAMES[name]
    easy, medium, hard = (
        deal_at_level(game, level, first)
        for level, first in zip(("easy", "medium", "hard"), firsts)
    )
    assert wins(players.greedy_game, game, easy) and wins(players.expert_game, game, easy)
    assert wins(players.expert_game, game, medium) and not wins(players.greedy_game, game, medium)
    position = start(name, hard)
    assert players.wins_quickly(game, position, plainly=True)
    assert not wins(players.greedy_game, game, hard)
    assert wins(players.expert_game, game, hard) == (name == "accordion")


@pytest.mark.parametrize("name", ["klondike", "klondike-draw3", "aces-high"])
def test_another_ordinary_player_nearly_always_wins_easy_deals(name):
    game, luck = GAMES[name], Random(0)
    deals = [deal_at_level(game, "easy", first) for first in range(10_000, 70_000, 10_000)]
    assert sum(judge_wins(game, deal, luck) for deal in deals * 3) >= 17


@pytest.mark.parametrize(
    "level, results, fits",
    [
        ("easy", "W" * 40, True),
        ("easy", "W" * 39 + "L", False),
        ("medium", "WL" * 8, True),
        ("medium", "W" * 15 + "L", True),
        ("medium", "W" * 16, False),
        ("medium", "W" * 7 + "L" * 8, False),
        ("medium", "L", False),
    ],
)
def test_a_deal_is_tried_only_until_its_level_is_settled(level, results, fits, monkeypatch):
    game, tries = GAMES["klondike"], iter(results)
    scripted = replace(PLAYERS["klondike"], ordinary_wins=lambda *_: next(tries) == "W")
    monkeypatch.setitem(PLAYERS, "klondike", scripted)
    deal = {"easy": 327, "medium": 476}[level]  # These pass the level's other tests.
    assert levels._fits(game, level, shuffled(deal), players.unmetered) == fits
    assert not list(tries)


def test_a_search_for_a_level_can_be_stopped():
    with pytest.raises(players.GaveUp):
        deal_at_level(GAMES["aces-high"], "medium", 100, meter=players.position_limit(20))


def test_easy_picks_the_same_deals_everywhere():
    picked = [deal_at_level(GAMES[name], "easy", 100) for name in NAMES]
    assert picked == [327, 1615, 2528, 109, 149]


def test_the_words_for_each_level_fit_a_small_screen():
    assert max(len(level_words(game, level)) for game in GAMES.values() for level in LEVELS) <= 39


def test_a_games_own_words_for_a_level_replace_the_usual_ones():
    assert "principles" in level_words(GAMES["accordion"], "medium")
    assert "7 deals in 10" in level_words(GAMES["aces-high"], "medium")
    assert "not easily" in level_words(GAMES["accordion"], "winnable")


@pytest.mark.parametrize("name, is_promised", [("klondike", True), ("accordion", False)])
def test_sensible_play_is_promised_a_win_only_where_that_is_tested(name, is_promised):
    (said,) = do(sit(name, 1), actions.set_level, "easy")
    assert ("Sensible play" in said.text) == is_promised


@pytest.mark.parametrize(
    "name, deal, fitting",
    [
        # The greedy and ordinary players win these, and the expert does not.
        ("klondike", 206, []),
        ("klondike-redeal", 144, []),
        ("klondike-draw3", 8, []),
        ("aces-high", 611, []),
        # The expert wins both of these.
        ("accordion", 9, ["hard"]),
        ("accordion", 1, ["medium"]),
    ],
)
def test_no_deal_has_two_levels(name, deal, fitting):
    game, order, named = GAMES[name], shuffled(deal), ("easy", "medium", "hard")
    assert [
        level for level in named if levels._fits(game, level, order, players.unmetered)
    ] == fitting


def test_the_student_wins_accordions_easy_medium_and_daily_deals_and_no_hard_one():
    game = GAMES["accordion"]
    student = players.method_of(game).game
    deals = [deal_at_level(game, "medium", first) for first in range(10, 60, 10)]
    deals += [dealing.dealt(game, Start(daily=f"2027-01-2{day}")).deal for day in range(6)]
    for deal in *deals, deal_at_level(game, "easy", 1616):
        assert wins(lambda _, position: student(position), game, deal)
    assert not wins(lambda _, position: student(position), game, deal_at_level(game, "hard", 1))


def test_medium_is_never_easy():
    easy = deal_at_level(GAMES["klondike-redeal"], "easy", 1)
    assert deal_at_level(GAMES["klondike-redeal"], "medium", easy) > easy


def test_winnable_picks_the_same_deals_everywhere():
    picked = [deal_at_level(GAMES["klondike"], "winnable", first) for first in (100, 200, 300)]
    assert picked == [102, 201, 300]


@pytest.mark.parametrize("level", ["winnable", "easy", "medium", "hard"])
def test_cards_that_cannot_be_won_end_the_search(level):
    with pytest.raises(MoveError, match=f"None of .* is {level}"):
        deal_at_level(GAMES["accordion"], level, 0, from_names("AH 2C"))


def test_the_level_is_remembered_for_new_deals_but_not_for_numbers_or_pipes():
    game = GAMES["klondike"]
    Preferences().set_level([game], "easy")
    session = sit("klondike")
    for _ in range(2):
        assert wins(players.greedy_game, game, session.record.deal)
        do(session, actions.new_deal)
    assert (sit("klondike", 2).record.deal, Preferences().level(GAMES["aces-high"])) == (
        2,
        "medium",
    )
    assert "level any" in run("klondike", typed="status\n").stdout
    assert run("--level", "easy", "--deal", 1).stderr == "Deal 80\n"


def test_the_daily_deal_follows_from_game_and_date_alone():
    def deal(name, date):
        return dealing.dealt(GAMES[name], Start(daily=date)).deal

    assert (
        run("accordion", "--daily", "2027-01-31", PYTHONHASHSEED="1").stderr == "Deal 874856734\n"
    )
    assert deal("accordion", "2027-01-31") == 874856734 != deal("accordion", "2027-02-01")
    assert wins(players.expert_game, GAMES["aces-high"], deal("aces-high", "2027-01-31"))


@pytest.mark.parametrize("level", ["winnable", "hard"])
def test_a_levels_deal_needs_no_discard_held_back(level):
    game = GAMES["aces-high"]
    assert players.wins_quickly(game, start("aces-high", 700001))
    deal = deal_at_level(game, level, 700001)
    assert deal > 700001 and search(start("aces-high", deal), players.unmetered, holding=False)
