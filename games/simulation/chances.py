"""Find the pack behind a layout, from which a simulation deals the layout's ?? cards."""

from games.base import IllegalMove, Position
from games.cards import HIDDEN, PACK, Cards
from games.players.unseen import cards_of, unnamed


def pack_of(layout: Position) -> Cards:
    """Return all of a layout's cards, with HIDDEN for each ??.

    Raise IllegalMove if the pack is not the standard one, so that the ?? could be any cards.
    """
    pack = cards_of(layout)
    is_standard = len(pack) == len(PACK) and len(unnamed(layout)) == pack.count(HIDDEN)
    if HIDDEN in layout.undealt and not is_standard:
        raise IllegalMove("The pack is not the standard 52, so its ?? could be any cards.")
    return pack
