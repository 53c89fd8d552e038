import pytest

from games.base import MoveError
from games.cards import PACK
from games.play.record import Record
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


def test_the_first_ending_stands_and_a_game_with_no_move_has_none():
    record = Record.dealt(KLONDIKE, 1)
    assert record.ended(finished=True).ending == ""
    assert record.play("d").ended(finished=False).undo().ended(finished=True).ending == "abandoned"


def test_own_cards_and_a_second_try_are_help():
    record = Record.dealt(KLONDIKE, 1)
    assert Record.dealt(KLONDIKE, 0, PACK).helped and not record.afresh().helped
    again = record.play("d", "d")._replace(begun=True, seconds=9.0).shown_at(1).afresh()
    assert (again.moves, again.seconds, again.aids) == (("d",), 0, {"a second try"})
    assert again.id != record.id and not again.begun
