"""Finding the cards that a player has not seen, and sampling how they could lie."""

from random import Random

from games.base import P, Position
from games.cards import HIDDEN, PACK, Card, Cards, suit


def cards_of(position: Position) -> Cards:
    """Return all of a position's cards, those buried on the foundations and any HIDDEN included."""
    places = position.places()
    cards = sum(places.values(), ())
    for top in places.get("Foundations", ()):
        cards += PACK[suit(top) : top : 4]
    return cards


def unnamed(position: Position) -> list[Card]:
    """Return the cards of the standard pack that a position does not name."""
    named = set(cards_of(position))
    return [card for card in PACK if card not in named]


def sampled(position: P, seed: int, spare_cards: Cards = ()) -> P:
    """Return a sample: the position with its unnamed cards shuffled into its HIDDEN places.

    Give the `spare_cards` if the pack may not be the standard one. A HIDDEN card that is buried in
    an Accordion pile stays HIDDEN, or the players would see it.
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
    """Return the cards that the player has not seen. The position must name every card."""
    pairs = zip(cards_of(position), cards_of(position.blanked()))
    return tuple(card for card, shown in pairs if shown == HIDDEN)
