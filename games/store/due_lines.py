"""Changes that the logs have yet to take. Each is a line: its kind, a tab, and a row.

They wait in a game's save, so that a kill or a full disk loses none. Each can be made twice, and
still counts once.
"""

from games.store import dailies, daily_wins, files, history, scores, scores_copy

# Each of these adds its row to the log of that name.
HISTORY, DAILIES, WINS, SCORES = "history", "daily", "wins", "scores"
NAMES = "names"  # It names a score, and adds it first if need be.
DECLINED = "declined"  # It takes out the score that has this id.

_CHANGES = {
    HISTORY: history.add,
    DAILIES: dailies.add,
    WINS: daily_wins.add,
    SCORES: scores.add,
    NAMES: scores.add_named,
    DECLINED: scores.remove,
}


def from_text(text: str) -> list[str]:
    """Raises ValueError."""
    lines = text.splitlines()
    if any(line.partition("\t")[0] not in _CHANGES for line in lines):
        raise ValueError("no such log")
    return lines


def add_to_logs(lines: list[str], warnings: list[str]) -> tuple[list[str], str]:
    """Returns the lines that could not be added, and why. One log's fault stops no other."""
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
