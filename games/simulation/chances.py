"""Dealing the ?? cards of a layout."""

from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.base import IllegalMove, Position
from games.cards import HIDDEN, PACK, Card, Cards, shuffled, suit
from games.klondike import Klondike


def pack_of(layout: Position) -> Cards:
    """All its cards, with HIDDEN for each ??. Refuses a layout if those could be any cards."""
    places = layout.places()
    pack = sum(places.values(), ())
    for top in places.get("Foundations", ()):
        pack += PACK[suit(top) : top : 4]
    is_standard = len(pack) == len(PACK) and len(_unnamed(pack)) == pack.count(HIDDEN)
    if HIDDEN in layout.undealt and not is_standard:
        raise IllegalMove("The pack is not the standard 52, so its ?? could be any cards.")
    return pack


def _unnamed(pack: Cards) -> list[Card]:
    return [card for card in PACK if card not in pack]


def filled_in(layout: Position, pack: Cards, deal: int) -> Position:
    """The layout with a card for each ?? that play could turn up.

    One that is buried in an Accordion pile stays as it is, or the players would see it.
    """
    spare = shuffled(deal, _unnamed(pack))

    def filled(pile: Cards) -> Cards:
        return tuple(spare.pop() if card == HIDDEN else card for card in pile)

    if isinstance(layout, Klondike):
        return layout._replace(down=tuple(map(filled, layout.down)), stock=filled(layout.stock))
    assert isinstance(layout, Accordion | AcesHigh)  # No other game has layouts.
    return layout._replace(stock=filled(layout.stock))
