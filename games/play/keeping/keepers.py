"""Keepers, which store a session's games: all of them on disk, or for a pipe only the scores."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext, suppress

from games.base import WON, Game, MoveError
from games.play import daily, dealing
from games.play.keeping import log_lines
from games.play.keeping.slot import Slot
from games.play.preferences import Preferences
from games.record import GIVEN_MOVES, Ended, Record
from games.registry import GAMES
from games.store import daily_wins, due_lines, files, history, saves
from games.store.merging import on_start


class Keeper(ABC):
    """The store of a session's games. The base class remembers none, and each kind adds its own."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences

    @abstractmethod
    def keep(self, before: Record, after: Record, owns_save: bool) -> None:
        """Store a change from `before` to `after`.

        Call it inside `locked`, having just looked at the game's save.
        """

    @abstractmethod
    def trouble(self) -> str:
        """Return a message about what is not being kept, or "" once all is well."""

    def locked(self) -> AbstractContextManager[None]:
        """Return the lock to hold around a look at the save and the change that follows from it."""
        return nullcontext()

    def saved(self, game: Game, date: str) -> Record | None:
        """Return the game in the save of that day's deal or, with no date, the ordinary save."""
        return None

    def daily_win(self, game: Game, date: str) -> Record | None:
        """Return the game that won that day's deal, at its end."""
        return None

    def earlier_tries(self, record: Record) -> list[saves.Save | history.PastGame]:
        """Return the games of the same cards, in any variant, as they all deal alike."""
        return []

    def name_score(self, record: Record, name: str | None) -> None:  # noqa: B027
        """Name the score of a game as it was when it ended, or with no name take it out."""

    def retry(self) -> None:  # noqa: B027
        """Write whatever a fault or a kill has left unwritten."""


class PipeKeeper(Keeper):
    """A keeper that stores only the score, and only of a player who has given a name."""

    _trouble = ""

    def keep(self, before: Record, after: Record, owns_save: bool) -> None:
        if before.is_open and after.has_ended and (name := self.preferences.values.name):
            # A program may have chosen the moves.
            lines = log_lines.of_score(after.aided(GIVEN_MOVES), name)
            warnings = self.preferences.notices.warnings
            with files.locked():
                on_start.bring_in(warnings)
                _, self._trouble = due_lines.add_to_logs(lines, warnings)

    def trouble(self) -> str:
        return self._trouble


class DiskKeeper(Keeper):
    """A keeper that stores games in their saves, and their endings in the logs.

    One serves the whole program, so a failed write can be tried again after its game is left.
    """

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._slots: dict[tuple[str, str], Slot] = {}

    def keep(self, before: Record, after: Record, owns_save: bool) -> None:
        slot = self._slot(after.game, after.daily)
        name, today = self.preferences.values.name, daily.today()
        saved, lines = slot.record, log_lines.of_change(before, after, name, today)
        if not owns_save:
            if after.helped and not (before.helped or after.has_ended):
                lines += log_lines.of_first_help(after, today)
            return slot.put(saved, lines)
        if saved and saved.id != after.id and saved.is_open:
            given_up = saved.ended(finished=saved.position.over, date=today)
            lines = log_lines.of_change(saved, given_up, name, today) + lines
        slot.put(after, lines)
        if after.daily and not (saved or after.has_ended):
            saves.clear_ended_dailies(after.game.name)

    def trouble(self) -> str:
        return next((slot.trouble for slot in self._slots.values() if slot.trouble), "")

    def locked(self) -> AbstractContextManager[None]:
        return self.preferences.notices.locked()

    def saved(self, game: Game, date: str) -> Record | None:
        return self._slot(game, date).read()

    def daily_win(self, game: Game, date: str) -> Record | None:
        saved, logged = self.saved(game, date), self._logged_win(game, date)
        # The save is the fuller account of a game, and has it even while a log cannot be written.
        if saved and saved.position.won and (not logged or logged.id == saved.id):
            return saved
        return logged

    def _logged_win(self, game: Game, date: str) -> Record | None:
        if daily.Results().state(game.name, date, []) != WON:
            return None
        for entry, aids in daily_wins.each():
            if (entry.game, entry.daily) != (game.name, date):
                continue
            with suppress(MoveError):  # The row is damaged.
                return dealing.replayed(entry)._replace(
                    id=entry.id,
                    level="medium",
                    seconds=float(entry.seconds or 0),
                    aids=frozenset(aids),
                    standing=Ended(WON, entry.date or date),
                )
        return None

    def earlier_tries(self, record: Record) -> list[saves.Save | history.PastGame]:
        family = [game.name for game in GAMES.values() if game.family == record.game.family]
        tries: list[saves.Save | history.PastGame] = [*saves.in_use(family)]
        tries += history.of_deal(record.deal)
        # The same number deals other cards from another pack.
        return [
            each
            for each in tries
            if each.game in family and each.deal == record.deal and not (each.pack or each.layout)
        ]

    def name_score(self, record: Record, name: str | None) -> None:
        with self.locked():
            saved = self.saved(record.game, record.daily)
            self._slot(record.game, record.daily).put(saved, log_lines.of_name(record, name))

    def retry(self) -> None:
        for slot in self._slots.values():
            slot.finish_writing()

    def _slot(self, game: Game, date: str) -> Slot:
        if (key := (game.name, date)) not in self._slots:
            self._slots[key] = Slot(game, date, self.preferences.notices)
        return self._slots[key]
