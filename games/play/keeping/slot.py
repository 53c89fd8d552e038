"""One save on the disk, shared with other windows.

An ending's lines for the logs are written into the save, in the same step as the ending, and
taken out once the logs have them. So whatever a kill, a full disk or a newer log leaves undone is
finished later, by any window. Each log counts a game once, however often its line is added.
"""

from games.base import Game
from games.play.keeping import conversion
from games.play.preferences import Preferences
from games.play.record import Record
from games.store import clone_logs, dailies, daily_wins, files, history, saves, scores
from games.store.saves import DAILIES, DECLINED, HISTORY, NAMES, SCORES, WINS

_ADDERS = {
    HISTORY: history.add,
    DAILIES: dailies.add,
    WINS: daily_wins.add,
    SCORES: scores.add,
    NAMES: scores.add_named,
    DECLINED: clone_logs.remove_score,
}


def add_to_logs(lines: list[str]) -> tuple[list[str], str]:
    """Returns the lines that could not be added, and why. One log's fault stops no other."""
    left, trouble = [], ""
    for line in lines:
        log, _, row = line.partition("\t")
        try:
            _ADDERS[log](row)
        except OSError as error:
            left.append(line)
            trouble = files.trouble("save to", error)
    if any(line.startswith((SCORES, NAMES)) and line not in left for line in lines):
        clone_logs.write_scores()
    return left, trouble


class Slot:
    def __init__(self, game: Game, date: str, preferences: Preferences) -> None:
        self._game, self._date, self._path = game, date, saves.path(game.name, date)
        self._preferences = preferences
        self.record: Record | None = None  # The latest that we know of.
        self.trouble = ""  # What is not being kept, for as long as that is so.
        self._due: list[str] = []
        self._content: bytes | None = None
        self._on_disk: tuple[Record | None, list[str]] = None, []  # What that content says.

    def refresh(self) -> None:
        """Take in what other windows have done, and finish any work that is left."""
        self.trouble = ""
        self._read()
        if self._due or self.record is not self._on_disk[0]:
            with files.locked():
                self._read()
                self._flush()

    def put(self, record: Record | None, lines: list[str]) -> None:
        """Call it under the lock, having just refreshed."""
        self.record, self._due = record, self._due + lines  # One step, which Ctrl-C cannot split.
        self._flush()

    def _read(self) -> None:
        try:
            if (content := files.read(self._path)) != self._content:
                self._take(content)
        except OSError as error:
            self.trouble = files.trouble("read", error)

    def _take(self, content: bytes | None) -> None:
        try:
            record, due = (None, []) if content is None else self._decoded(content)
        except (files.NewerFormat, ValueError) as error:
            fault = "is damaged" if isinstance(error, ValueError) else "is from a newer version"
            self._set_aside(content, fault)
            record, due, content = None, [], None
        if record != self.record:  # A window that only added to the logs has not played on.
            self.record = record
        self._due = list(dict.fromkeys(due + self._due))
        self._content, self._on_disk = content, (self.record, due)

    def _set_aside(self, content: bytes | None, fault: str) -> None:
        with files.locked():
            if files.read(self._path) == content:
                aside = files.set_aside(self._path)
                self._preferences.warnings.append(
                    f"The saved {self._game.title} game {fault}. It was set aside as {aside}"
                )

    def _flush(self) -> None:
        if self.record is not self._on_disk[0]:
            self._write()
        self._due, log_trouble = add_to_logs(self._due)
        self.trouble = self._write() or log_trouble

    def _write(self) -> str:
        """Returns the trouble, if there is any."""
        if not self.record or (self.record, self._due) == self._on_disk:
            return ""
        content = conversion.as_content(self.record, self._due)
        try:
            if files.read(self._path) != self._content:
                raise OSError(0, "it changed unexpectedly", self._path)
            files.replace(self._path, content)
        except OSError as error:
            return files.trouble("save to", error)
        self._content, self._on_disk = content, (self.record, self._due)
        return ""

    def _decoded(self, content: bytes) -> tuple[Record, list[str]]:
        record, due = conversion.from_content(self._game, content, self._preferences.values.name)
        return record._replace(daily=self._date), due  # A game is written back where it was found.
