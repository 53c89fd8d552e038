"""Dealing the cards that a player has not seen."""

from random import Random

from games.base import P, Position
from games.cards import HIDDEN, PACK, Card, Cards, suit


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


def dealt_afresh(position: P, seed: int, spare_cards: Cards = ()) -> P:
    """The position with the cards that it does not name shuffled into its HIDDEN places.

    Give the `spare_cards` if the pack may not be the standard one.
    One that is buried in an Accordion pile stays HIDDEN, or the players would see it.
    """
    # The shuffle of numbered deals will not do, as neighbouring seeds deal a few cards alike.
    # Of Random's methods, only random() is the same in every Python.
    generator, spare = Random(seed), sorted(spare_cards) or unnamed(position)

    def any_spare() -> Card:
        return spare.pop(int(generator.random() * len(spare)))

    def filled(pile: Cards) -> Cards:
        return tuple(any_spare() if card == HIDDEN else card for card in pile)

    return position.with_unseen(filled)


def hidden_cards(position: Position) -> Cards:
    """Those that the player has not seen, of a position in which every card is known."""
    pairs = zip(cards_of(position), cards_of(position.blanked()))
    return tuple(card for card, shown in pairs if shown == HIDDEN)
