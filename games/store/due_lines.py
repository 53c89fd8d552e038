"""Changes that are due to be made to the logs. Each is a line of text: a kind, a tab, and a row.

The lines wait in a game's save, so that none is lost if the program is killed or the disk is full.
A change that is made twice still counts once.
"""

from games.store import dailies, daily_wins, files, history, scores, scores_copy

# Each of these adds its row to the log of that name.
HISTORY, DAILIES, WINS, SCORES = "history", "daily", "wins", "scores"
NAMES = "names"  # Puts a name to a score, and adds the score if it is missing.
DECLINED = "declined"  # Removes a score. The row is only the game's id.

_CHANGES = {
    HISTORY: history.add,
    DAILIES: dailies.add,
    WINS: daily_wins.add,
    SCORES: scores.add,
    NAMES: scores.add_named,
    DECLINED: scores.remove,
}


def from_text(text: str) -> list[str]:
    """Split a save's `due` field into lines. Raises ValueError if one is of an unknown kind."""
    lines = text.splitlines()
    if any(line.partition("\t")[0] not in _CHANGES for line in lines):
        raise ValueError("no such log")
    return lines


def add_to_logs(lines: list[str], warnings: list[str]) -> tuple[list[str], str]:
    """Make each line's change, and return the lines that failed with a message that says why.

    A fault in one log does not stop the changes to the others.
    """
    left, trouble = [], ""
    for line in lines:
        kind, _, row = line.partition("\t")
        try:
            _CHANGES[kind](row)
        except OSError as error:
            left.append(line)
            trouble = files.trouble("save to", error)
    if any(line.startswith((SCORES, NAMES, DECLINED)) and line not in left for line in lines):
        scores_copy.write(warnings)
    return left, trouble
