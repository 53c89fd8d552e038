"""Dealing the cards that a player has not seen."""

from random import Random

from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.base import Position
from games.cards import HIDDEN, PACK, Card, Cards, suit
from games.klondike import Klondike


def cards_of(position: Position) -> Cards:
    """All its cards, with HIDDEN for each that is unseen."""
    places = position.places()
    cards = sum(places.values(), ())
    for top in places.get("Foundations", ()):
        cards += PACK[suit(top) : top : 4]
    return cards


def unnamed(position: Position) -> list[Card]:
    """The cards of the standard pack that it does not name."""
    named = set(cards_of(position))
    return [card for card in PACK if card not in named]


def dealt_afresh(position: Position, seed: int, spare_cards: Cards = ()) -> Position:
    """The position with the cards that it does not name shuffled into its HIDDEN places.

    Give the `spare_cards` if the pack may not be the standard one.
    One that is buried in an Accordion pile stays HIDDEN, or the players would see it.
    """
    # The shuffle of numbered deals will not do, as neighbouring seeds deal a few cards alike.
    # Of Random's methods, only random() is the same in every Python.
    luck, spare = Random(seed), sorted(spare_cards) or unnamed(position)

    def any_spare() -> Card:
        return spare.pop(int(luck.random() * len(spare)))

    def filled(pile: Cards) -> Cards:
        return tuple(any_spare() if card == HIDDEN else card for card in pile)

    stock = filled(position.places()["Stock"])
    if isinstance(position, Klondike):
        return position._replace(stock=stock, down=tuple(map(filled, position.down)))
    assert isinstance(position, Accordion | AcesHigh)  # No other game has players.
    return position._replace(stock=stock)


def hidden_cards(position: Position) -> Cards:
    """Those that the player has not seen, of a position in which every card is known."""
    pairs = zip(cards_of(position), cards_of(position.blanked()))
    return tuple(card for card, shown in pairs if shown == HIDDEN)
