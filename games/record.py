"""A game as one immutable value, from which its save, history row and score are all made."""

import os
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from games.base import ABANDONED, LOST, WON, Game, IllegalMove, MalformedMove, MoveError, Position
from games.cards import HIDDEN, PACK, Card, Cards, Namer, shuffled

# The aids, as a share line names them. Saves hold these words too.
HINTS, UNDO, SOLVER, PLAY_FOR_ME = "hints", "undo", "the solver", "play for me"
PEEK, GIVEN_MOVES, OWN_CARDS = "a look at the pack", "given moves", "own cards"
SECOND_TRY = "a second try"

_MOST_CARDS_NAMED = 4
_PUNCTUATION_TO_SPACES = str.maketrans(dict.fromkeys(",;\"'[]", " "))


class RefusedPastNewCard(IllegalMove):
    """The refusal of a list of moves that turned a card up before it failed.

    Where the list failed is a clue to that card.
    """


# How a game stands. It goes from Open to Ended, and then between Ended and Reopened.


@dataclass(frozen=True)
class Open:
    """The standing of a game that has never ended."""


@dataclass(frozen=True)
class Ended:
    result: str  # The result of the game's first ending, which is the one that counts.
    date: str  # The date of its latest ending.


@dataclass(frozen=True)
class Reopened:
    """The standing of a game that has ended, and that the player has gone back into."""

    result: str


Standing = Open | Ended | Reopened


class Record(NamedTuple):
    game: Game
    deal: int
    pack: Cards | None
    layout: Position | None
    id: str  # So that no game is counted twice.
    positions: tuple[Position, ...]  # The start, and then the position after each move.
    moves: tuple[str, ...] = ()
    at: int = 0  # How many of the moves stand; the rest can be redone.
    automatic: frozenset[int] = frozenset()  # The indices of the moves that the program added.
    aids: frozenset[str] = frozenset()
    level: str = "any"
    daily: str = ""  # The date whose daily deal it is.
    seconds: float = 0.0
    timed: bool = True  # Whether the clock has run from the first move.
    standing: Standing = Open()

    @classmethod
    def dealt(
        cls, game: Game, deal: int, pack: Cards | None = None, layout: Position | None = None
    ) -> "Record":
        start = layout or game.start(shuffled(deal, pack or PACK))
        record = cls(game, deal, pack, layout, _new_id(), (start,))
        return record.aided(OWN_CARDS) if pack or layout else record

    @property
    def position(self) -> Position:
        return self.positions[self.at]

    @property
    def helped(self) -> bool:
        return bool(self.aids)

    @property
    def is_open(self) -> bool:
        return isinstance(self.standing, Open)

    @property
    def has_ended(self) -> bool:
        return isinstance(self.standing, Ended)

    @property
    def in_progress(self) -> bool:
        """Say whether a move has been made, and the game has never ended."""
        return self.is_open and bool(self.moves)

    @property
    def name(self) -> str:
        return "Layout" if self.layout else f"Deal {self.deal}"

    @property
    def order(self) -> Cards:
        return tuple(shuffled(self.deal, self.pack or PACK))

    def described_move(self, at: int, name: Namer) -> tuple[str, str]:
        """Return the move with that index, both in notation and described by its cards."""
        return self.moves[at], self.positions[at].say(self.moves[at], name)

    def automatic_moves_in_words(self, name: Namer) -> str:
        """Describe the automatic moves that followed the player's last, like ", then AH, 2H"."""
        places = range(self.last_choice + 1, self.at)
        played = [card for at in places for card in self.positions[at].cards_in(self.moves[at])[:1]]
        draws = len(places) - len(played)
        safe = (
            f"{len(played)} safe cards"
            if len(played) > _MOST_CARDS_NAMED
            else ", ".join(map(name, played))
        )
        return (f", {draws + 1} times" if draws else "") + (f", then {safe}" if safe else "")

    @property
    def brought_down(self) -> set[Card]:
        """Return the cards that the player has taken back off the foundations."""
        return {
            before.cards_in(move)[0]
            for before, move, after in zip(
                self.positions, self.moves[: self.at], self.positions[1:]
            )
            if after.left > before.left
        }

    def face_down(self) -> dict[str, Cards]:
        """Return the cards that were never turned up, by pile, the top one first."""
        shown = self.position.blanked().places()
        return {
            label: pile[: shown[label].count(HIDDEN)][::-1]
            for label, pile in self.position.places().items()
            if label.isdecimal() and HIDDEN in shown[label]
        }

    def has_cards_of(self, other: "Record") -> bool:
        return (self.deal, self.pack, self.layout) == (other.deal, other.pack, other.layout)

    def aided(self, aid: str) -> "Record":
        return self._replace(aids=self.aids | {aid})

    def play(self, *texts: str) -> "Record":
        """Return the record after typed moves, which replace any undone ones. Raises MoveError."""
        positions, moves = list(self.positions[: self.at + 1]), list(self.moves[: self.at])
        for text in texts:
            moves.append(positions[-1].check(text))
            positions.append(positions[-1].after(moves[-1]))
        automatic = frozenset(place for place in self.automatic if place < self.at)
        played = self._replace(positions=tuple(positions), moves=tuple(moves), automatic=automatic)
        return played._moved_to(len(moves))

    def followed_by(self, moves: list[str]) -> "Record":
        """Return the record after automatic moves, which are undone with the player's last."""
        played = self.play(*moves)
        return played._replace(automatic=played.automatic.union(range(self.at, played.at)))

    @property
    def last_choice(self) -> int:
        """Return the index of the last move that the player chose, or -1 if there is none."""
        return next(place for place in range(self.at - 1, -2, -1) if place not in self.automatic)

    def play_list(self, text: str) -> "Record":
        """Return the record after pasted or given moves. A CSV cell or a JSON list will do."""
        words, position = text.translate(_PUNCTUATION_TO_SPACES).split(), self.position
        for number, word in enumerate(words, 1):
            try:
                position = position.play(word)
            except MoveError as error:
                where = f"Move {number}, {word[:20]!r}"
                if position.unseen_count == self.position.unseen_count:
                    raise IllegalMove(f"{where}: {error}") from None
                # The rules' own reason could name a card that was turned up.
                reason = "The rules do not allow it after the moves before it."
                reason = str(error) if isinstance(error, MalformedMove) else reason
                raise RefusedPastNewCard(f"{where}: {reason}") from None
        return self.play(*words) if words else self

    def back_to(self, at: int) -> "Record":
        return self._moved_to(at).aided(UNDO)

    def undo(self) -> "Record":
        if not self.at:
            raise IllegalMove("There is nothing to undo.")
        return self.back_to(self.last_choice)

    def redo(self) -> "Record":
        if self.at == len(self.moves):
            raise IllegalMove("There is nothing to redo.")
        return self._moved_to(next(at for at in count(self.at + 1) if at not in self.automatic))

    def _moved_to(self, at: int) -> "Record":
        if isinstance(self.standing, Ended):
            return self._replace(at=at, standing=Reopened(self.standing.result))
        return self._replace(at=at)

    def carried_to(self, viewed: "Record") -> "Record":
        """Return the record at the position that a view of this game has reached.

        If the view has made only this record's own moves, the later ones can still be redone.
        """
        made = viewed.moves[: viewed.at]
        if made == self.moves[: viewed.at]:
            return self._moved_to(viewed.at)
        return self.shown_at(0).play(*made)

    def shown_at(self, at: int) -> "Record":
        """Return a view of the game at that move, or at the nearest one. It is only for looking."""
        return self._replace(at=max(0, min(at, len(self.moves))))

    def without_undone_moves(self) -> "Record":
        """Return the record without the moves that were undone."""
        return self.play()._replace(standing=self.standing)

    def ended(self, finished: bool, date: str) -> "Record":
        """Return the game as ended on that date. If it has ended before, that result stands."""
        if self.has_ended:
            return self
        result = WON if self.position.won else LOST if finished else ABANDONED
        if isinstance(self.standing, Reopened):
            result = self.standing.result
        return self._replace(standing=Ended(result, date))

    def as_new_try(self) -> "Record":
        """Return a new try at the same deal, from this position."""
        again = self.play()._replace(id=_new_id(), seconds=0.0, timed=not self.at, standing=Open())
        return again.aided(SECOND_TRY) if self.moves else again


def _new_id() -> str:
    return os.urandom(8).hex()
