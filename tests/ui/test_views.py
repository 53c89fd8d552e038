"""What each view makes of keys and clicks, with no terminal."""

import pytest

from games.base import MoveError
from tests.support import record_after

pytest.importorskip("curses")
from ui_curses.toolkit.screen import DOUBLE, DROP, RIGHT_CLICK, Click  # noqa: E402
from ui_curses.views import VIEWS  # noqa: E402

ACCORDION = "accordion", 1, "d " * 52  # JD 2D 9H JC 5D 7H 7C 5H ...
ACES = "aces-high", 2, ""  # QD QC KC 3C
ACES_WITH_GAPS = "aces-high", 2, "2 4"
KLONDIKE = "klondike", 1, ""  # QH TS 5C 4C 3C AH AS
KLONDIKE_LATER = "klondike", 1, "6f 7f d"


def view_after(table, events):
    """The view, and the moves that the events named."""
    name, deal, moves = table
    record = record_after(name, deal, moves.split())
    view = VIEWS[record.game.family]()
    view.look_at(record.position)
    named = [view.handle(event) for event in (events.split() if type(events) is str else events)]
    return view, " ".join(filter(None, named))


@pytest.mark.parametrize(
    "table, events, moves, held, cursor",
    [
        # A number ends by itself when no further digit could make sense.
        (ACCORDION, "m 7 6", "m7-6", "m7-6", "52"),
        (ACCORDION, "m 1 2 1 1", "m12-11", "m12-11", "52"),
        (ACCORDION, "m 1 2 1", "", "m12-1", "52"),
        (ACCORDION, "m 4 0 4 3", "m40-43", "m40-43", "52"),
        (ACCORDION, "m 1 2 2 1", "m12-21", "m12-21", "52"),
        (ACCORDION, "m 4 - 1", "m4-1", "m4-1", "52"),
        (ACCORDION, "m 5 enter 2", "m5-2", "m5-2", "52"),
        (ACCORDION, "m 2 0 1 enter", "m20-1", "m20-1", "52"),
        (ACCORDION, "m 4 backspace 5", "", "m5", "52"),
        (ACCORDION, "m enter", "", "m", "52"),
        (ACCORDION, "home right 1", "2-1", "", "2"),
        (ACCORDION, "home end 3", "52-49", "", "52"),
        (ACCORDION, "up up left", "", "", "25"),
        (ACCORDION, "home up down", "", "", "1"),
        (ACCORDION, "home down", "", "", "14"),
        (ACCORDION, [Click("2"), Click("2")], "", "", "2"),
        (ACCORDION, [Click("2"), Click("1", DROP)], "2-1", "", "1"),
        (ACCORDION, [Click("4", RIGHT_CLICK)], "4-1", "", "4"),
        (ACES, "right right enter", "2", "", "2"),
        (ACES, [Click("2"), Click("2")], "2", "", "2"),
        (ACES, [Click("1"), Click("1")], "", "", "1"),
        (ACES, [Click("out")], "", "", "out"),
        (ACES, [Click("out", RIGHT_CLICK)], "", "", "out"),
        (ACES_WITH_GAPS, "4 1", "m14", "", "1"),
        (ACES_WITH_GAPS, "right enter right enter", "m14", "", "4"),
        (ACES_WITH_GAPS, [Click("3"), Click("3", DOUBLE)], "m3", "3", "3"),
        (KLONDIKE, "right right up", "", "", "w"),
        (KLONDIKE, "left up left", "", "", "fh"),
        (KLONDIKE, "left up down", "", "", "7"),
        (KLONDIKE, "up", "", "", "4"),
        (KLONDIKE, "down", "", "", "1"),
        (KLONDIKE, "6 6", "", "", "fh"),
        (KLONDIKE, "6 escape", "", "", "6"),
        (KLONDIKE, "1 right", "", "", "1"),
        (KLONDIKE, "w", "w1", "", "d"),
        (KLONDIKE, ["right", "right", "up", " "], "w1", "", "w"),
        (KLONDIKE, [Click("6"), Click("")], "", "", "6"),
        (KLONDIKE, [Click("6"), Click("d")], "", "", "d"),
        (KLONDIKE, [Click("d"), Click("d", DOUBLE)], "d d", "", "d"),
        (KLONDIKE, [Click("d"), Click("1", DROP)], "d", "", "d"),
        (KLONDIKE, [Click("d", RIGHT_CLICK)], "", "", "d"),
        (KLONDIKE_LATER, [Click("7"), Click("1"), Click("1", DOUBLE)], "71", "", "1"),
        (KLONDIKE_LATER, [Click("fh", RIGHT_CLICK)], "", "", "fh"),
        (KLONDIKE_LATER, "f h 3", "fh3", "", "d"),
        (KLONDIKE_LATER, "7 w", "", "", "7"),
    ],
)
def test_what_keys_and_clicks_come_to(table, events, moves, held, cursor):
    view, named = view_after(table, events)
    assert (named, view.held, view.cursor) == (moves, held, cursor)


@pytest.mark.parametrize(
    "table, events, prompt",
    [
        (ACCORDION, "m 1 2 1", "Move pile 12 onto pile 1_"),
        (ACCORDION, [Click("2")], "Onto which? It can go on 1."),
        (ACES, [Click("2")], "To where? Choose it again to discard."),
        (ACES, [Click("1")], "It has nowhere to go."),
        (ACES_WITH_GAPS, "m", "Move the card of which pile?"),
        (ACES_WITH_GAPS, [Click("1")], "To which empty pile?"),
        (KLONDIKE, "1", "It has nowhere to go."),
        (KLONDIKE_LATER, "f", "Which foundation: c, d, h or s?"),
    ],
)
def test_a_move_that_is_begun_says_what_it_needs(table, events, prompt):
    assert view_after(table, events)[0].prompt() == prompt


@pytest.mark.parametrize(
    "table, events, reason",
    [
        (ACCORDION, "5", "j37 jumps to pile 37"),
        (ACCORDION, [Click("3")], "The 9♥ matches no card"),
        (KLONDIKE, ["right", " "], "The Q♥ has nowhere to go"),
    ],
)
def test_a_key_that_cannot_work_says_why(table, events, reason):
    with pytest.raises(MoveError, match=reason):
        view_after(table, events)
