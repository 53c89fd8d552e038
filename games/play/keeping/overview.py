"""The saved games, as the menu and the reports need them. It imports no player until it must."""

from games.play.preferences import Preferences
from games.registry import GAMES
from games.store import saves
from games.store.saves import Save


def saved_games() -> list[Save]:
    """The games that can be resumed, the latest first."""
    return [save for save in saves.glance(GAMES) if not save.closed]


def record_late_endings(preferences: Preferences) -> list[str]:
    """Finish the work of a window that was killed at a game's end. Returns warnings."""
    warnings = []
    for save in saves.glance(GAMES):
        if save.due or save.is_unrecorded:
            from games.play.keeping.keepers import DiskKeeper

            keeper = DiskKeeper(preferences)
            keeper.saved(GAMES[save.game], save.daily)
            warnings.append(keeper.trouble())
    return list(filter(None, warnings))
