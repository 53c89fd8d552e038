"""Where a session keeps its games: nowhere, for a pipe, or on the disk."""

from contextlib import AbstractContextManager, nullcontext, suppress

from games.base import Game
from games.play import daily
from games.play.keeping import log_lines
from games.play.keeping.slot import Slot, add_to_logs
from games.play.preferences import Preferences
from games.play.record import GIVEN_MOVES, Record
from games.registry import GAMES
from games.store import files, history, saves, scores


class PipeKeeper:
    """Keeps no save and no history: only the score of a player who has given a name."""

    def __init__(self, game: Game, preferences: Preferences) -> None:
        self.game, self.preferences = game, preferences
        self.trouble = ""  # What is not being kept, for as long as that is so.
        self.had_old_daily = False  # The last release's one save was of a daily game.

    def locked(self) -> AbstractContextManager[None]:
        """Around a look at the save and the change that follows from it."""
        return nullcontext()

    def saved(self, daily: bool) -> Record | None:
        """The same object for as long as the saved game is unchanged."""
        return None

    def has_seen_cards(self, record: Record) -> bool:
        return False

    def keep(self, before: Record, record: Record) -> None:
        if record.has_ended and before.is_open and (name := self.preferences.values.name):
            with files.locked():
                # A program may have chosen the moves.
                _, self.trouble = add_to_logs(
                    log_lines.score_lines(record.aided(GIVEN_MOVES), name)
                )

    def rename_score(self, record: Record, name: str) -> None:
        try:
            with files.locked():
                scores.rename(record.id, name)
        except OSError as error:
            self.trouble = files.trouble("save to", error)


class DiskKeeper(PipeKeeper):
    def __init__(self, game: Game, preferences: Preferences) -> None:
        super().__init__(game, preferences)
        self.had_old_daily = saves.move_old_daily(game.name)
        self._files = {daily: Slot(game, daily, preferences) for daily in (False, True)}

    def locked(self) -> AbstractContextManager[None]:
        return files.locked()

    def saved(self, daily: bool) -> Record | None:
        self._files[daily].refresh()
        self._gather_trouble()
        return self._files[daily].record

    def _gather_trouble(self) -> None:
        self.trouble = self._files[False].trouble or self._files[True].trouble

    def has_seen_cards(self, record: Record) -> bool:
        """Whether its deal was tried before, in any variant, as they all deal the same cards."""
        family = [game.name for game in GAMES.values() if game.family == self.game.family]
        if any(save.deal == record.deal for save in saves.glance(family)):
            return True
        with suppress(OSError):
            return history.has_deal(family, record.deal) or scores.has_deal(family, record.deal)
        return False

    def keep(self, before: Record, record: Record) -> None:
        file, name = self._files[bool(record.daily)], self.preferences.values.name
        saved, lines = file.record, []
        today = daily.today()
        if record.owns_save and saved and saved.id != record.id and saved.is_open:
            lines += log_lines.of_change(
                saved, saved.ended(saved.position.over, today), name, today
            )
        lines += log_lines.of_change(before, record, name, today)
        file.put(record if record.owns_save else saved, lines)
        self._gather_trouble()
