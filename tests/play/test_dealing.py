import pytest

from games import players
from games.base import MoveError
from games.cards import from_names, shuffled
from games.play import actions, dealing
from games.play.dealing import Start
from games.play.levels import deal_at_level
from games.play.preferences import Preferences
from games.registry import GAMES
from tests.support import do, every_game, run, sit


def wins(play, game, deal):
    return any(position.won for _, position in play(game, game.start(shuffled(deal))))


@every_game
def test_each_level_is_what_it_says(game):
    easy, medium, hard = (deal_at_level(game, level, 100) for level in ("easy", "medium", "hard"))
    assert wins(players.greedy_game, game, easy)
    assert not any(wins(players.greedy_game, game, deal) for deal in range(100, min(easy, 200)))
    assert wins(players.expert_game, game, medium) and not wins(players.greedy_game, game, medium)
    start = game.start(shuffled(hard))
    assert players.wins_quickly(game, start)
    if usual := players.players_of(game).hard_positions:
        assert players.solve(game, start, players.position_limit(usual)).verdict == players.UNKNOWN
    else:
        assert not wins(players.expert_game, game, hard)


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
    assert (sit("klondike", 2).record.deal, sit("aces-high").record.level) == (2, "medium")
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
