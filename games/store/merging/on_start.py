"""The check, at every start, for old files to merge.

Nearly always there are none, so the code that merges is imported only when it is needed.
"""

from games.registry import GAMES
from games.store import saves
from games.store.merging import old_places


def bring_in(warnings: list[str]) -> None:
    misplaced = _misplaced_daily_games()
    if misplaced or old_places.unmerged(warnings):
        from games.store.merging import merge

        for file, game in misplaced.items():
            merge.move_save(game, file, warnings)
        merge.merge_old_places(warnings)


def _misplaced_daily_games() -> dict[str, str]:
    """Return the path of each daily game's save that has an old name, with its game's name.

    Version 2 kept a daily game in GAME.json, and version 3 in GAME.daily.json.
    """
    stored, misplaced = saves.by_file(GAMES), {}
    for file, save in stored.items():
        place = saves.path(save.game, save.daily)
        # If that day's deal is in progress too, this save can stay as the ordinary game.
        is_taken = place in stored and not stored[place].has_ended
        if save.daily and file != place and not (is_taken and file == saves.path(save.game, "")):
            misplaced[file] = save.game
    return misplaced
