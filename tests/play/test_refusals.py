"""What cannot be done says why, and changes nothing."""

import pytest

from games import players
from games.base import MoveError
from games.coach import solving
from games.play import actions, dealing, events
from games.play.dealing import Start
from games.registry import GAMES
from games.store import history
from tests.support import greedy_moves, record_after, save_game, sit, start


@pytest.mark.parametrize(
    "action, arguments, reason",
    [
        (actions.rewind, (), "could never have been won"),
        (actions.watch, (), "cannot be won from here"),
        (actions.step, (), "cannot be won from here"),
        (actions.set_level, ("expert",), "The levels are any, winnable"),
        (actions.numbered_deal, ("2147483648",), "A deal is a whole number"),
    ],
)
def test_a_command_that_cannot_work(action, arguments, reason):
    session = save_game("klondike", 2, "dd")
    (refusal,) = session.do(action, *arguments)
    assert type(refusal) is events.Refused and reason in refusal.text
    assert (session.record.deal, session.record.moves) == (2, ("d", "d"))


@pytest.mark.parametrize(
    "action, reason", [(actions.hint, "no move left"), (actions.play_for_me, "sees no move")]
)
def test_there_is_no_advice_at_the_end(action, reason):
    (refusal,) = save_game("aces-high", 1, greedy_moves("aces-high", 1)).do(action)
    assert reason in refusal.text


def test_a_rewind_that_runs_out_of_time_claims_nothing(monkeypatch):
    monkeypatch.setattr(players, "solve", lambda *_: players.Solution(players.UNKNOWN, []))
    assert "ran out of time" in save_game("klondike", 2, "dd").do(actions.rewind)[0].text


def test_a_win_through_a_position_that_a_search_gave_up_on_settles_it(monkeypatch):
    record = record_after("klondike", 80, greedy_moves("klondike", 80)[:40])

    def solve(game, position, meter):
        """It wins from move 10 by way of move 20, at which it gives up."""
        at = record.positions.index(position)
        wins = {0: ["elsewhere"], 10: [*record.moves[10:25], "elsewhere"]}
        verdict = players.UNWINNABLE if at > 25 else players.UNKNOWN
        return (players.WINNABLE, wins[at]) if at in wins else (verdict, [])

    monkeypatch.setattr(players, "solve", lambda *given: players.Solution(*solve(*given)))
    assert solving.brink(record) == (25, ["elsewhere"], players.UNWINNABLE)


def test_a_won_game_needs_no_search(monkeypatch):
    monkeypatch.delattr(players, "solve")
    record = record_after("klondike", 80, greedy_moves("klondike", 80))
    assert solving.brink(record).at == record.at


@pytest.mark.parametrize("moves, reason", [(None, "did not keep"), ("d 12", "damaged")])
def test_a_game_that_the_history_cannot_replay(moves, reason):
    with pytest.raises(MoveError, match=reason):
        dealing.replayed(history.PastGame("a", "klondike", "lost", 0, False, 1, moves=moves))


def test_moves_may_not_turn_up_an_unknown_card():
    with pytest.raises(MoveError, match="turn up a"):
        dealing.dealt(GAMES["klondike"], Start(0, layout=start("klondike", 1).blanked(), moves="d"))


def test_a_daily_log_that_cannot_be_read_is_reported_at_a_daily_ending(home):
    session = sit("accordion", daily="2020-01-01")
    (home / ".saved").mkdir(exist_ok=True)
    (home / ".saved" / "daily.txt").write_text("torn\n")
    session.do(actions.deal_every_card)
    assert "Skipped line 1" in session.do(actions.finish)[-1].text
