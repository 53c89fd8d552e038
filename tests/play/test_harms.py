"""What a losing move ruled out, given a line from before it."""

import pytest

from games import cards
from games.aces_high import AcesHigh
from games.cards import from_names
from games.play.coach import lessons, lines
from tests.support import klondike


def aces_high(*piles, stock="2C 3C 4C 5C"):
    return AcesHigh(tuple(map(from_names, piles)), from_names(stock))


@pytest.mark.parametrize(
    "position, played, line, harm",
    [
        (klondike("KS", "JH / QH", "KH KD / QD"), "21", "31", "the KS was needed for the QD"),
        (klondike("KS", "JH / QH", "KH KD / QD"), "21", "21", None),
        # The same two moves in another order are no harm, and nor is a card that can go up.
        (klondike("KS", "JH / QH", "KH KD / QD", "KC"), "21", "31 24", None),
        (klondike("KS", "KD / QH", "KH / QD"), "21", "31", None),
        (
            klondike("KS", "JH", "QS / TH", "QH / KH", "JS"),
            "5f",
            "35",
            "the JS was needed as a place for the TH",
        ),
        (
            klondike("QS", "TH / JH", "KS", "KH", "QH"),
            "21",
            "1f",
            "the QS had to stay free, to go to its foundation",
        ),
        (
            klondike("KS", "KH", stock="KD", waste="QD QS"),
            "d",
            "w2",
            "it buried the QS, which could have gone onto the KH",
        ),
        (
            aces_high("", "9H KH", "2D 9D", "AS"),
            "m2",
            "m3",
            "the gap was needed for the 9D, to free the 2D",
        ),
        (
            aces_high("", "9C KH", "2D 9D", "AS"),
            "m2",
            "d",
            "pile 1 had to stay empty for the next draw",
        ),
        (
            aces_high("", "9C KH", "", "AS"),
            "m2",
            "m23 d",
            "pile 1 had to stay empty for the next draw",
        ),
        (
            aces_high("", "9C KH", "2D", "AS"),
            "m2",
            "m3 m2 d",
            "the KH belonged in pile 3 for the next draw",
        ),
        (
            aces_high("", "9C KH", "2D", "AS"),
            "d",
            "m2 d",
            "the gap could have taken the KH, to free the 9C",
        ),
        (aces_high("", "KH", "2D", "AS"), "d", "m2 d", "the KH had to move to pile 1 first"),
        (
            aces_high("2H", "KH", "2D", "AS"),
            "d",
            "1",
            "it buried the 2H, which could have been discarded",
        ),
        (
            aces_high("", "9C KH", "2D", "AS"),
            "m2",
            "m3 d",
            "the gap was needed to get the 2D to pile 1 first",
        ),
    ],
)
def test_the_first_move_that_is_ruled_out(position, played, line, harm):
    found = lessons.harm(position, position.check(played), line.split(), cards.name)
    assert (found and found.text) == harm


@pytest.mark.parametrize(
    "position, line, text",
    [
        (klondike("KH / QS", "KS", "KD", "QH"), "13", "QS onto KD, which turns a card up"),
        (klondike("QS", "KS", "KD", "JS"), "13", "QS onto KD, which empties pile 1"),
        (klondike("KH QS", "JS", "KD", "KS"), "13 1f", "QS onto KD, which frees the KH to score"),
        (
            klondike("KS", "JS", waste="QS"),
            "fd3 w3",
            "KD to empty pile 3, which makes a place for the QS",
        ),
        (
            klondike("KH", "KS", stock="QS JS", redeals=True, stock_seen=True),
            "d w1",
            "draw to the QS, then QS onto KH",
        ),
        (klondike("KS", stock="KH"), "d wf", "turn the stock, with 1 card still to come"),
        (
            aces_high("2H", "9C KH", "2D", "AS"),
            "1 m2",
            "play the safe cards, then KH to empty pile 1, which frees the 9C",
        ),
    ],
)
def test_a_player_who_stopped_is_told_the_move_and_its_point(position, line, text):
    moves = line.split()
    end = lines.first_choice(position, lines.foreseen(position, moves)).number + 1
    said = lessons.stopped(position, moves[:end], moves[end:], cards.name)
    assert said == f"You could still have won: {text}."
