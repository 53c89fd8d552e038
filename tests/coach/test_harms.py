"""What a move ruled out, given a line from before it."""

import pytest

from games import cards
from games.aces_high import AcesHigh
from games.cards import from_names
from games.coach import lessons
from games.coach.families import coach_of
from games.coach.mistakes import Advice, Effect, Harm
from games.record import Record
from games.registry import GAMES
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
            "it buried the QS, which could have been played",
        ),
        (
            aces_high("", "9C KH", "2D 9D", "AS"),
            "m2",
            "m3",
            "the empty pile was needed for the 9D, to uncover the 2D",
        ),
        (
            aces_high("", "9C KH", "2D 9D", "AS"),
            "m2",
            "d",
            "an empty pile was worth more, as with one drawn card on it, it soon empties again",
        ),
        (
            aces_high("", "9C KH", "", "AS"),
            "m2",
            "m23 d",
            "an empty pile was worth more, as with one drawn card on it, it soon empties again",
        ),
        (
            aces_high("", "9C KH", "2D", "AS"),
            "m2",
            "m3 m2 d",
            "the cards had to lie in other piles for the next draw",
        ),
        (
            aces_high("", "9C KH", "2D", "AS"),
            "d",
            "m2 d",
            "the empty pile could first have been used to uncover the 9C",
        ),
        (
            aces_high("", "KH", "2D", "AS"),
            "d",
            "m2 d",
            "the cards had to lie in other piles for the next draw",
        ),
        (
            aces_high("2H", "KH", "2D", "AS"),
            "d",
            "1",
            "it buried the 2H, which you could discard, as the KH beat it",
        ),
        (
            aces_high("", "9C KH", "2D AD", "AS"),
            "m2",
            "m3",
            "the empty pile was needed for the AD, which otherwise blocks the 2D",
        ),
        (
            aces_high("", "9C KH", "2S 9D", "AS"),
            "m2",
            "m3 3",
            "the empty pile could have been used to get rid of the 2S",
        ),
        (
            aces_high("", "9C KH", "2S 9D", "AS"),
            "d",
            "m3 3",
            "the empty pile could have been used to get rid of the 2S",
        ),
        (aces_high("KH", "AH", "2H 9D", "AD"), "1", "3 1 3", None),
        (
            klondike("KS / QH", "KC", "KH", stock="KD", waste="QS QD"),
            "d",
            "12 w1",
            "it buried the QD, when turning a card up first might have made a place for it",
        ),
    ],
)
def test_the_first_move_that_is_ruled_out(position, played, line, harm):
    game = GAMES["aces-high" if isinstance(position, AcesHigh) else "klondike"]
    coach = coach_of(Record.dealt(game, 0, layout=position))
    found = coach.parting(position, position.check(played), line.split())
    assert (found and lessons.harm_words(found.harm, cards.name)) == harm


def test_a_harm_is_told_without_its_unseen_card_or_not_at_all():
    host, twin = from_names("QC JH")
    told = Harm(Effect.TOOK_PLACE, (host, twin)).as_seen({twin})
    assert lessons.harm_words(told, cards.name).endswith("QC, which the other red jack might need")
    assert Harm(Effect.TOOK_PLACE, (host, twin)).as_seen({host, twin}) is None
    assert Harm(Effect.COVERED, (host,)).as_seen({host}) is None


@pytest.mark.parametrize("effect", list(Effect)[1:])
def test_every_effect_has_words(effect):
    assert lessons.harm_words(Harm(effect, from_names("QC JH")), cards.name)


@pytest.mark.parametrize(
    "position, line, text",
    [
        (klondike("KH / QS", "KS", "KD", "QH"), "13", "QS onto KD, which turns a card up"),
        (klondike("KS", "JS", waste="QS"), "fd3 w3", "KD to empty pile 3, then QS onto KD"),
        (
            klondike("KH", "KS", stock="QS JS", redeals=True, stock_seen=True),
            "d w1",
            "QS (turn the stock to reach it) onto KH",
        ),
        (klondike("KS", stock="KH"), "d", "turn the stock"),
        (klondike("KS", stock="KH", redeals=True), "d", "look through the whole stock first"),
        (aces_high("2H", "9C KH", "2D", "AS"), "1 m2", "discard 2H, then KH to empty pile 1"),
        (
            aces_high("", "KH", "2D", "AS"),
            "m2 m3 m4 m1",
            "start with KH to empty pile 1, and work towards KH to empty pile 4",
        ),
    ],
)
def test_the_better_way_in_words(position, line, text):
    assert lessons.way(position, Advice(line.split()), cards.name) == text
