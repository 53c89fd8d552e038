"""The stored games, as the menu and the reports need them. It imports no player until it must."""

from games.play.preferences import Preferences
from games.registry import GAMES
from games.store import saves
from games.store.merging import on_start
from games.store.saves import Save


def open_data(name: str = "", ascii: bool = False) -> Preferences:
    """Bring the data folder up to date, before anything else reads it.

    What goes wrong is left among the warnings of the preferences.
    """
    warnings: list[str] = []
    on_start.bring_in(warnings)
    preferences = Preferences(name=name, ascii=ascii)
    preferences.notices.warnings += warnings
    _log_late_endings(preferences)
    return preferences


def saved_games() -> list[Save]:
    """Return the saves that can be resumed, the latest first."""
    return [save for save in saves.in_use(GAMES) if not save.has_ended]


def _log_late_endings(preferences: Preferences) -> None:
    """Finish the work of a window that was killed at a game's end."""
    for save in saves.in_use(GAMES):
        if save.due:
            from games.play.keeping.keepers import DiskKeeper

            keeper = DiskKeeper(preferences)
            keeper.saved(GAMES[save.game], save.daily)
            keeper.retry()
            if keeper.trouble():
                preferences.notices.warnings.append(keeper.trouble())
