"""The stored games, as the menu and the reports need them. It imports no player until it must."""

from games.play.preferences import Preferences
from games.registry import GAMES
from games.store import clone, saves
from games.store.saves import Save


def open_data(name: str = "", ascii: bool = False) -> Preferences:
    """Bring the data folder up to date, before anything else reads it.

    What goes wrong is left among the warnings of the preferences.
    """
    warnings: list[str] = []
    _move_misplaced_saves(warnings)
    if clone.unmerged():
        from games.play.keeping import merging

        merging.merge_clone(warnings)
    preferences = Preferences(name=name, ascii=ascii)
    preferences.notices.warnings += warnings
    _log_late_endings(preferences)
    return preferences


def saved_games() -> list[Save]:
    """The games that can be resumed, the latest first."""
    return [save for save in _in_place() if not save.has_ended]


def _in_place() -> list[Save]:
    found = []
    for file, save in saves.glance(GAMES).items():
        if file == saves.path(save.game, ""):
            save.daily = ""  # Whatever it was dealt as, that is the ordinary game.
        if file == saves.path(save.game, save.daily):
            found.append(save)
    return found


def _move_misplaced_saves(warnings: list[str]) -> None:
    found = saves.glance(GAMES)
    for file, save in found.items():
        if not save.daily or file == (place := saves.path(save.game, save.daily)):
            continue
        # If that day's deal is in progress too, this can stay as the ordinary game.
        if file == saves.path(save.game, "") and place in found and not found[place].has_ended:
            continue
        from games.play.keeping import merging

        merging.move_save(GAMES[save.game], file, warnings)


def _log_late_endings(preferences: Preferences) -> None:
    """Finish the work of a window that was killed at a game's end."""
    for save in _in_place():
        if save.due:
            from games.play.keeping.keepers import DiskKeeper

            keeper = DiskKeeper(preferences)
            keeper.saved(GAMES[save.game], save.daily)
            keeper.retry()
            if keeper.trouble():
                preferences.notices.warnings.append(keeper.trouble())
