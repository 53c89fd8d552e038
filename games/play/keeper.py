"""A session's side of the disk: the save, and the records that an ending leaves.

An ending is written to the save first, and marked `recorded` there last. So a window that is
killed in between leaves work that the next one finishes, and each record takes a game only once.
"""

import time
from contextlib import suppress

from games import cards
from games.base import Game
from games.cards import PACK
from games.play import dealing, overview
from games.play.attempt import Attempt
from games.registry import GAMES
from games.store import dailies, files, history, saves, scores
from games.store.saves import ABANDONED, LOST, WON, Save
from games.store.settings import LEVELS

ANONYMOUS = "Anonymous"
_SAME_IN_BOTH = (
    "id",
    "at",
    "helped",
    "recorded",
    "closed",
    "level",
    "daily",
    "earns_streak",
    "timed",
    "seconds",
    "ending",
)


class Keeper:
    def __init__(self, game: Game, name: str, notices: list[str]) -> None:
        self.game, self.name, self.notices = game, name, notices
        self.stored: Attempt | None = None  # The saved game, as we last read or wrote it.
        self.trouble = ""  # What is not being kept, for as long as that is so.
        self._content: bytes | None = None
        self._glimpsed = ""
        # Each ending as it was at the time, until the disk has taken it.
        self._for_history: list[tuple[history.Entry, list[str]]] = []
        self._for_scores: list[scores.Entry] = []

    def refresh(self) -> bool:
        """Read the save, and say whether it is a game that we had not seen as it now stands."""
        path = saves.path(self.game.name)
        try:
            content = files.read(path)
            if content == self._content:
                return False
            self.stored = None
            try:
                self.stored = None if content is None else _replayed(self.game, content)
            except (files.NewerFormat, ValueError) as error:
                fault = "is damaged" if isinstance(error, ValueError) else "is from a newer version"
                self._set_aside(content, fault)
                content = None
        except OSError as error:
            self.trouble = files.trouble("read", error)
            return False
        self._content = content
        if self.stored and self.stored.ending and not self.stored.recorded:
            with files.locked():
                self.note_ending(self.stored)
                if files.read(path) == content:
                    self.keep(self.stored)
        return self.stored is not None

    def _set_aside(self, content: bytes | None, fault: str) -> None:
        path = saves.path(self.game.name)
        with files.locked():
            if files.read(path) == content:
                aside = files.set_aside(path)
                self.notices.append(
                    f"The saved {self.game.title} game {fault}. It was set aside as {aside}"
                )

    def holds(self, attempt: Attempt) -> bool:
        return self.stored is not None and self.stored.id == attempt.id

    def has_seen_cards(self, attempt: Attempt) -> bool:
        """Whether its deal was tried before, in any variant, as they all deal the same cards."""
        family = [game.name for game in GAMES.values() if game.family == self.game.family]
        others = [save for _, save in filter(None, map(saves.glance, family))]
        if any(save.deal == attempt.deal and save.id != attempt.id for save in others):
            return True
        with suppress(OSError):
            return history.has_deal(family, attempt.deal) or scores.has_deal(family, attempt.deal)
        return False

    def note_ending(self, attempt: Attempt) -> None:
        daily = (
            dailies.AIDED if attempt.ending == WON and not attempt.earns_streak else attempt.ending
        )
        is_due = "" < attempt.daily <= overview.today()
        result = [attempt.daily, self.game.name, daily] if is_due else []
        self._for_history.append((_history_entry(attempt, attempt.ending), result))
        self._for_scores += filter(None, [score_entry(attempt, self.name)])

    def keep(self, attempt: Attempt) -> None:
        """Bring the disk up to date. Call it under the lock, having just refreshed."""
        try:
            is_for_saving = self.holds(attempt) or attempt.begun or attempt.ending
            if is_for_saving and not self.holds(attempt):
                self._retire_stored()
            if is_for_saving:
                self._write(attempt)
            elif attempt.helped and self._glimpsed != attempt.id and not attempt.layout:
                history.add(_history_entry(attempt, history.SEEN))
                self._glimpsed = attempt.id
            self._write_history()
            while self._for_scores:
                scores.add(self._for_scores[0])
                del self._for_scores[0]
            if attempt.ending and not attempt.recorded:
                attempt.recorded = True
                self._write(attempt)
        except OSError as error:
            self.trouble = files.trouble("save to", error)
        else:
            self.trouble = ""

    def _retire_stored(self) -> None:
        """The game that is about to be replaced goes to the history first."""
        if (old := self.stored) and not old.ending:
            old.ending, old.closed = ending_of(old, finished=old.position.over), True
            self.note_ending(old)
            self._write(old)
        if old:
            self._write_history()
            with suppress(OSError):  # A score that cannot be written must not stop all saving.
                for entry in self._for_scores:
                    if entry.id == old.id:
                        scores.add(entry)

    def _write_history(self) -> None:
        while self._for_history:
            entry, daily = self._for_history[0]
            history.add(entry)
            if daily:
                dailies.add(*daily)
            del self._for_history[0]

    def _write(self, attempt: Attempt) -> None:
        content = saves.encode(_as_save(attempt))
        if content != self._content:
            if files.read(saves.path(self.game.name)) != self._content:
                raise OSError(0, "it changed unexpectedly", saves.path(self.game.name))
            files.replace(saves.path(self.game.name), content)
        self.stored, self._content = attempt, content

    def rename_score(self, attempt: Attempt, name: str) -> None:
        self._for_scores = [
            entry._replace(name=name) if entry.id == attempt.id else entry
            for entry in self._for_scores
        ]
        try:
            with files.locked():
                scores.rename(attempt.id, name)
        except OSError as error:
            self.trouble = files.trouble("save to", error)


def ending_of(attempt: Attempt, finished: bool) -> str:
    return WON if attempt.position.won else LOST if finished else ABANDONED


def score_entry(attempt: Attempt, name: str) -> scores.Entry | None:
    """Its line in the scores, unless it was given up or had other cards than a dealt 52."""
    if attempt.ending == ABANDONED or attempt.layout or sorted(attempt.order) != list(PACK):
        return None
    position, played = attempt.position, _history_entry(attempt, attempt.ending)
    result = (position.left, position.score, name or ANONYMOUS, str(played.date), attempt.deal)
    return scores.Entry(
        played.game, *result, attempt.helped, attempt.at, played.seconds, attempt.id
    )


def _history_entry(attempt: Attempt, ending: str) -> history.Entry:
    pack, layout = dealing.stored_cards(attempt)
    return history.Entry(
        id=attempt.id,
        game=attempt.game.name,
        ending=ending,
        score=attempt.position.score,
        helped=attempt.helped,
        deal=None if attempt.layout else attempt.deal,
        date=time.strftime("%Y-%m-%d"),
        seconds=int(attempt.seconds) if attempt.timed else None,
        pack=pack,
        layout=layout,
        moves=" ".join(attempt.moves[: attempt.at]),
    )


def _as_save(attempt: Attempt) -> Save:
    pack, layout = dealing.stored_cards(attempt)
    return Save(
        game=attempt.game.name,
        deal=attempt.deal,
        pack=pack,
        cards=cards.names(attempt.order),
        layout=layout,
        moves=" ".join(attempt.moves),
        **{field: getattr(attempt, field) for field in _SAME_IN_BOTH},
    )


def _replayed(game: Game, content: bytes) -> Attempt:
    """Raises NewerFormat, or ValueError if the save is damaged."""
    save = saves.decode(game.name, content)
    start = dealing.stored_start(game, save.deal, save.pack, save.layout)
    attempt = Attempt(game, save.deal, start.pack, start.layout)
    for move in save.moves.split():
        attempt.play(move)
    if save.cards != cards.names(attempt.order) or not 0 <= save.at <= attempt.at:
        raise ValueError("the fields disagree")
    if save.level not in LEVELS:
        raise ValueError("no such level")
    for field in _SAME_IN_BOTH:
        setattr(attempt, field, getattr(save, field))
    return attempt
