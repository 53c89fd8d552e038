"""Noticing that another window has changed the save that this one would write."""

from games.base import ABANDONED
from games.record import Ended, Record


class Overtaken(Exception):
    """Another window has moved on, so what was asked for no longer applies."""

    def __init__(self, saved: Record, deed: str) -> None:
        super().__init__(f"Another window has {deed}. This one has caught up.")
        self.saved = saved


class Lookout:
    def __init__(self, known_save: Record | None, is_chosen: bool = False) -> None:
        # The very reading of the save that the table was laid from. A later reading could hold
        # another window's move, which would then be taken for our own and written over.
        self.known_save = known_save
        self.is_chosen = is_chosen  # The player asked for this deal, and no other will do.

    def check(self, mine: Record, saved: Record | None) -> None:
        """Raises Overtaken if the saved game should take the place of the one on the table."""
        if saved is self.known_save:
            return
        self.known_save = saved
        if not saved:
            return
        is_another_deal = self.is_chosen and not saved.has_cards_of(mine)
        if not mine.owns_save and (saved.has_ended or is_another_deal):
            return
        raise Overtaken(saved, _deed(mine, saved))


def _deed(mine: Record, saved: Record) -> str:
    if saved.id != mine.id:
        return "begun a new game"
    if not isinstance(saved.standing, Ended):
        return "played on"
    return "given this game up" if saved.standing.result == ABANDONED else "finished this game"
