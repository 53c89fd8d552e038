"""Programs written against the first release keep working."""

from importlib import import_module

import pytest

from games import players
from games.base import Game
from games.play.attempt import Attempt
from games.registry import GAMES

NAMES = {
    "games.cards": "Card Cards RANKS SUITS RANK_WORDS SUIT_WORDS ACE KING PACK HIDDEN "
    "LAST_DEAL rank suit is_red name names from_names spoken blank "
    "shuffled",
    "games.base": "MoveError MalformedMove IllegalMove Position Game",
    "games.registry": "GAMES DEFAULT_GAME",
    "games.klondike": "PILES FOUNDATIONS MOVES DEALT_TO TAKES KINGS Klondike ONE_PASS "
    "REDEAL DRAW_THREE",
    "games.accordion": "REACHES MATCHES ends Accordion ACCORDION",
    "games.aces_high": "PILES height BEATEN_BY AcesHigh ACES_HIGH",
    "games.players": "Meter WINNABLE UNWINNABLE UNKNOWN VERDICTS DEFAULT_TIMEOUT GaveUp "
    "Hint Solution unmetered position_limit time_limit greedy_move "
    "greedy_game greedy_scorer expert_plan expert_game solve wins_quickly",
    "games.play.attempt": "random_deal Attempt",
    "solitaire": "main",
}


@pytest.mark.parametrize("module", NAMES)
def test_every_name_is_still_there(module):
    assert not set(NAMES[module].split()) - set(dir(import_module(module)))


def test_they_are_called_as_before():
    game = Game(**{**vars(GAMES["aces-high"]), "asks_name": False, "title": "Aces Up"})
    attempt = Attempt(game, 2, pack=None)
    verdict, moves = players.solve(game, attempt.position, meter=players.time_limit(seconds=30))
    move, reason = attempt.hint()
    assert (verdict, attempt.play(move.upper()), attempt.in_progress) == ("winnable", move, True)
    assert moves and reason and (attempt.helped, attempt.recorded) == (True, False)


def test_an_attempt_does_all_that_it_did():
    attempt = Attempt(GAMES["klondike"], 1)
    assert (attempt.safe_moves(), attempt.play("6F"), attempt.helped) == (["6f", "7f"], "6f", False)
    attempt.play("d")
    attempt.closed = True
    attempt.undo()
    assert (attempt.moves, attempt.at, attempt.helped, attempt.closed) == (
        ["6f", "d"],
        1,
        True,
        False,
    )
    attempt.redo()
    assert attempt.position == attempt.positions[2] and len(attempt.order) == 52
    attempt.go_back_to(0)
    assert (attempt.play_for_me(), attempt.moves) == ("6f", ["6f"])
    for take in "look_at_pack", "play_for_me":
        fresh = Attempt(GAMES["accordion"], 1)
        assert getattr(fresh, take)() and fresh.helped


def test_a_game_refuses_a_missing_field():
    fields = vars(GAMES["aces-high"]).copy()
    del fields["winning_score"]
    with pytest.raises(TypeError, match="needs the field 'winning_score'"):
        Game(**fields)
