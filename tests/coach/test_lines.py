"""Reading a line of moves."""

from games.coach import lines
from tests.support import start

POSITION = start("klondike", 2524)
LINE = ["d", "1f", "54", "46", "d"]  # The ace that goes up is a safe card.


def test_a_line_is_cut_after_its_first_move_that_takes_thought():
    assert lines.to_first_choice(POSITION, LINE) == ["d", "1f", "54"]
    assert lines.to_first_choice(POSITION, ["d", "1f", "d"]) == ["d", "1f"]
    assert lines.to_first_choice(POSITION, ["d", "d"]) == ["d"]


def test_a_better_line_does_not_end_with_the_move_that_it_replaces():
    assert lines.to_first_choice(POSITION, LINE, POSITION.cards_in("54")) == LINE[:4]


def test_the_last_play_is_the_last_of_the_plays():
    assert lines.last_play(POSITION, LINE) == list(lines.plays(POSITION, LINE))[-1]
