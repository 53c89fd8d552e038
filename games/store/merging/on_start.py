"""What every start looks for. Nearly always there is nothing, so the merging is imported late."""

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
    """Their files and games. Version 2 kept one in GAME.json, and version 3 in GAME.daily.json."""
    stored, misplaced = saves.by_file(GAMES), {}
    for file, save in stored.items():
        place = saves.path(save.game, save.daily)
        # If that day's deal is in progress too, this can stay as the ordinary game.
        is_taken = place in stored and not stored[place].has_ended
        if save.daily and file != place and not (is_taken and file == saves.path(save.game, "")):
            misplaced[file] = save.game
    return misplaced
