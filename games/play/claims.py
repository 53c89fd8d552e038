"""What the game in a window has to do with its save, which other windows share.

Each game has one ordinary save, and one for each daily deal. A new deal does not take the save
until the player moves in it, so looking at a deal never costs the game that was saved.
"""

from enum import Enum, auto

from games.base import ABANDONED
from games.record import Ended, Record


class Claim(Enum):
    """A game's claim on its save. The first move turns either of the other two into OWNER."""

    OWNER = auto()  # The save is this game's, and every change is written to it.
    CHOSEN_DEAL = auto()  # Not saved yet, and the player asked for these very cards.
    ANY_DEAL = auto()  # Not saved yet, and any game that another window begins will do.


class Overtaken(Exception):
    """Raised when another window has moved on, so that what was asked for no longer applies."""

    def __init__(self, mine: Record, saved: Record) -> None:
        super().__init__(
            f"Another window has {_what_it_has_done(mine, saved)}. This one has caught up."
        )
        self.saved = saved


def gives_way(claim: Claim, mine: Record, saved: Record) -> bool:
    """Say whether a game that another window has just saved replaces the one in this window."""
    if claim is Claim.OWNER:  # The two windows share one game, and the other has the later move.
        return True
    if saved.has_ended:
        return False
    return claim is Claim.ANY_DEAL or saved.has_cards_of(mine)


def _what_it_has_done(mine: Record, saved: Record) -> str:
    if saved.id != mine.id:
        return "begun a new game"
    if not isinstance(saved.standing, Ended):
        return "played on"
    return "given this game up" if saved.standing.result == ABANDONED else "finished this game"
