"""One save on the disk, shared with other windows.

An ending's lines for the logs are written into the save, in the same step as the ending, and
taken out once the logs have them. So whatever a kill, a full disk or a newer log leaves undone is
finished later, by any window. Each log counts a game once, however often its line is added.
"""

import time

from games import cards
from games.base import Game
from games.play import daily, dealing
from games.play.preferences import Notices
from games.record import Ended, Open, Record, Reopened, Standing
from games.store import due_lines, files, saves
from games.store.saves import ENDED, OPEN, PRACTICE, Save
from games.store.settings import LEVELS


class Slot:
    def __init__(self, game: Game, date: str, notices: Notices) -> None:
        self._game, self._date, self._path = game, date, saves.path(game.name, date)
        self._notices = notices
        # What should be kept, as far as this window knows.
        self.record: Record | None = None
        self._due: list[str] = []
        # What the file held when it was last read or written, and what that means.
        self._content: bytes | None = None
        self._on_disk: tuple[Record | None, list[str]] = None, []
        self._read_trouble = self._write_trouble = ""

    @property
    def trouble(self) -> str:
        """Return a message about what is not being kept, or "" once all is well."""
        return self._write_trouble or self._read_trouble

    def read(self) -> Record | None:
        """Take in what other windows have written, and return the saved game."""
        try:
            if (content := files.read(self._path)) != self._content:
                self._take(content)
            self._read_trouble = ""
        except OSError as error:
            self._read_trouble = files.trouble("read", error)
        return self.record

    def put(self, record: Record | None, lines: list[str]) -> None:
        """Save a game, and add these lines to the logs. Call it under the lock, after `read`."""
        self.record, self._due = record, self._due + lines  # One step, which Ctrl-C cannot split.
        if self.record != self._on_disk[0]:
            self._write()
        self._due, log_trouble = due_lines.add_to_logs(self._due, self._notices.warnings)
        self._write_trouble = self._write() or log_trouble

    def finish_writing(self) -> None:
        """Write whatever this window or another has left unwritten."""
        if self.trouble or self._due or self.record != self._on_disk[0]:
            with self._notices.locked():
                self.put(self.read(), [])

    def _take(self, content: bytes | None) -> None:
        try:
            record, due = (
                (None, []) if content is None else _from_content(self._game, self._date, content)
            )
        except (files.NewerFormat, ValueError) as error:
            fault = "is damaged" if isinstance(error, ValueError) else "is from a newer version"
            self._set_aside(content, fault)
            record, due, content = None, [], None
        self.record = record
        self._due = list(dict.fromkeys(due + self._due))
        self._content, self._on_disk = content, (self.record, due)

    def _set_aside(self, content: bytes | None, fault: str) -> None:
        with self._notices.locked():
            if files.read(self._path) == content:
                aside = files.set_aside(self._path)
                self._notices.warnings.append(
                    f"The saved {self._game.title} game {fault}. It was set aside as {aside}"
                )

    def _write(self) -> str:
        """Write the save if it has changed. Return a message if that fails, or else ""."""
        if not self.record or (self.record, self._due) == self._on_disk:
            return ""
        content = _as_content(self.record, self._due)
        try:
            if files.read(self._path) != self._content:
                raise OSError(0, "it changed unexpectedly", self._path)
            files.replace(self._path, content)
        except OSError as error:
            return files.trouble("save to", error)
        self._content, self._on_disk = content, (self.record, self._due)
        return ""


def _as_content(record: Record, due: list[str]) -> bytes:
    pack, layout = dealing.stored_cards(record)
    standing = record.standing
    save = Save(
        game=record.game.name,
        id=record.id,
        deal=record.deal,
        pack=pack,
        cards=cards.names(record.order),
        layout=layout,
        level=record.level,
        daily=record.daily,
        moves=" ".join(record.moves),
        at=record.at,
        automatic=" ".join(map(str, sorted(record.automatic))),
        seconds=record.seconds,
        timed=record.timed,
        aids=",".join(sorted(record.aids)),
        standing={Open: OPEN, Ended: ENDED, Reopened: PRACTICE}[type(standing)],
        result="" if isinstance(standing, Open) else standing.result,
        ended_on=standing.date if isinstance(standing, Ended) else "",
        due="\n".join(due),
        written=time.time(),
    )
    return saves.encode(save)


def _from_content(game: Game, date: str, content: bytes) -> tuple[Record, list[str]]:
    """Return the game that a save's content holds, and its due lines.

    Raises NewerFormat, or ValueError if it is damaged.
    """
    save = saves.decode(game.name, content)
    record = dealing.from_stored(game, save.deal, save.pack, save.layout, save.moves)
    is_sound = save.cards == cards.names(record.order) and 0 <= save.at <= record.at
    if not is_sound or save.level not in LEVELS:
        raise ValueError("the fields disagree")
    record = record._replace(
        id=save.id,
        level=save.level,
        daily=date,  # Not `save.daily`, as a game is written back where it was found.
        at=save.at,
        automatic=frozenset(map(int, save.automatic.split())).intersection(range(1, record.at)),
        seconds=save.seconds,
        timed=save.timed,
        aids=frozenset(filter(None, save.aids.split(","))),
        standing=_standing(save),
    )
    return record, due_lines.from_text(save.due)


def _standing(save: Save) -> Standing:
    if save.standing == ENDED:
        return Ended(save.result, save.ended_on or daily.today())
    return Reopened(save.result) if save.standing == PRACTICE else Open()
