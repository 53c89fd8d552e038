import pytest

from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.base import IllegalMove
from games.cards import from_names, names


def aces_high(*piles, stock=""):
    return AcesHigh(tuple(map(from_names, piles)), from_names(stock))


def test_the_accordion_example():
    position = Accordion.start(from_names("3H 4D 7C 8S 3D"))
    for move in "ddddd":
        position = position.play(move)
    with pytest.raises(IllegalMove, match="3 of diamonds shares no rank or suit with the 8 of"):
        position.play("1")
    position = position.play("5 2")
    assert names(pile[-1] for pile in position.piles) == "3H 3D 7C 8S"
    position = position.play("2-1")
    assert names(pile[-1] for pile in position.piles) == "3D 7C 8S"
    assert (position.over, position.score) == (True, 3)


def test_aces_are_high():
    position = aces_high("KS", "AS", "2H", "3D")
    assert position.moves() == ["1"]
    with pytest.raises(IllegalMove, match="2 of hearts stays until a higher heart"):
        position.play("3")


def test_a_lone_card_may_move_to_either_gap():
    position = aces_high("AS", "", "AH", "", stock="2C 3C 4C 5C")
    assert position.play("m1").piles[1] == position.play("m14").piles[3] == from_names("AS")


def test_four_aces_spread_themselves_out():
    position = aces_high("", "AS AH AD", "", "AC")._replace(discards=tuple(range(4, 52)))
    assert position.finish() == ["m2", "m2"]


def test_the_last_draw_does_not_end_a_game_that_can_go_on():
    assert not aces_high("2S AH", "AS", "AD", "").over
    assert aces_high("AH", "AS", "AD", "").over
    assert aces_high("2S AH", "AS", "AD", "AC").over


@pytest.mark.parametrize(
    "pile, reach, words",
    [(2, 3, "three places to the left of pile 2"), (1, 1, "to the left of pile 1")],
)
def test_an_accordion_pile_cannot_move_off_the_left_end(pile, reach, words):
    position = Accordion.start(from_names("3H 4D")).play("d").play("d")
    with pytest.raises(IllegalMove, match=f"No pile lies {words}"):
        position.move_back(pile, reach)
