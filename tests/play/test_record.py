import pytest

from games.base import MoveError
from games.cards import PACK
from games.play.keeping import log_lines
from games.record import Ended, Record, Reopened
from games.registry import GAMES

KLONDIKE = GAMES["klondike"]


def test_a_change_leaves_the_record_as_it_was():
    first = Record.dealt(KLONDIKE, 1)
    later = first.play("6F", "d").undo()
    assert (first.moves, first.helped) == ((), False)
    assert (later.moves, later.at, later.aids) == (("6f", "d"), 1, {"undo"})
    assert later.play("7f").moves == ("6f", "7f")


def test_there_is_nothing_to_undo_or_redo_at_the_ends():
    for step in Record.undo, Record.redo:
        with pytest.raises(MoveError, match="nothing to"):
            step(Record.dealt(KLONDIKE, 1))


def test_the_first_ending_stands():
    given_up = Record.dealt(KLONDIKE, 1).play("d").ended(False, "2027-01-01")
    assert given_up.standing == given_up.ended(True, "2027-01-02").standing
    assert given_up.undo().standing == Reopened("abandoned") == given_up.undo().redo().standing
    assert given_up.undo().ended(True, "2027-01-02").standing == Ended("abandoned", "2027-01-02")


def test_a_game_in_which_no_move_ever_stood_leaves_no_line():
    record = Record.dealt(KLONDIKE, 1)
    for before, count in (record, 0), (record.play("d").undo(), 1):
        lines = log_lines.of_change(before, before.ended(False, "2027-01-01"), "", "2027-01-01")
        assert len(lines) == count


def test_own_cards_and_a_second_try_are_help():
    record = Record.dealt(KLONDIKE, 1)
    assert Record.dealt(KLONDIKE, 0, PACK).helped and not record.as_new_try().helped
    again = record.play("d", "d")._replace(seconds=9.0).shown_at(1).as_new_try()
    assert (again.moves, again.seconds, again.aids) == (("d",), 0, {"a second try"})
    assert again.id != record.id


def test_a_long_list_of_moves_is_not_copied_at_each_one(monkeypatch):
    copies, play = [], Record.play
    monkeypatch.setattr(Record, "play", lambda *given: copies.append(1) or play(*given))
    assert Record.dealt(GAMES["klondike-redeal"], 1).play_list("d " * 500).at == 500
    assert len(copies) == 1
