"""The interface between a game's rules and the rest of the program.

Each family of games subclasses `Position`, and describes each of its variants with a `Game`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from games import cards
from games.cards import Card, Cards, Namer

if TYPE_CHECKING:  # Python 3.10 has no Self.
    from typing_extensions import Self

# How a game can end. The stored files hold these words too.
RESULTS = WON, LOST, ABANDONED = "won", "lost", "abandoned"


class MoveError(ValueError):
    """A refused move. The message is for the player."""


class MalformedMove(MoveError):
    """A text that is not in the game's notation."""

    def __init__(self, text: str, examples: str) -> None:
        super().__init__(f"{text.strip()[:20]!r} is not a move. Try {examples}, or ? for help.")


class IllegalMove(MoveError):
    """A move that the rules do not allow in this position."""


class Position(ABC):
    """An immutable, hashable state of a game. A move is a string, in lower-case notation."""

    __slots__ = ()

    @abstractmethod
    def parse(self, text: str) -> str:
        """Return the standard spelling of a typed move. Raises MoveError."""

    @abstractmethod
    def candidates(self) -> Iterable[str]:
        """Return well-formed moves that include all the legal ones."""

    @abstractmethod
    def refusal(self, move: str) -> str | None:
        """Return why a parsed move is illegal, or None. Every move from outside is checked here."""

    @abstractmethod
    def after(self, move: str) -> "Self":
        """Return the position after a move that is known to be legal."""

    @abstractmethod
    def with_unseen(self, change: Callable[[Cards], Cards]) -> "Self":
        """Return this position, with a function applied to each pile of unseen cards."""

    @abstractmethod
    def lines(self) -> list[str]:
        """Return the table as lines of plain text."""

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    @abstractmethod
    def left(self) -> int:
        """Return the number of cards or piles left, by which the low scores are ranked."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def undealt(self) -> tuple[Card, ...]:
        """Return the cards that have never been dealt or turned, the next one first."""

    @property
    def variant(self) -> tuple[int, ...]:
        """Return the `Game.variant` of the game that this position belongs to."""
        return ()

    @property
    def unseen_count(self) -> int:
        return len(self.undealt)

    @property
    def is_known(self) -> bool:
        """Say whether no card is in doubt. A single unseen card is known by elimination."""
        return self.unseen_count < 2

    @property
    def shows_blank(self) -> bool:
        """Say whether a HIDDEN card is face up, as it can be after a move on a blanked position."""
        return False

    def blanked(self) -> "Self":
        """Return this position with HIDDEN in place of each card that has not been seen."""
        return self.with_unseen(cards.blank)

    @property
    def can_draw_ahead(self) -> bool:
        """Say whether drawing never puts a card out of reach for good."""
        return False

    def say(self, move: str, name: Namer = cards.name) -> str:
        """Describe a legal move by its cards, without giving any unseen card away."""
        return move

    def cards_in(self, move: str) -> Cards:
        """Return the card that a legal move carries, then any that it depends on; () for a draw."""
        return ()

    def places(self) -> dict[str, Cards]:
        """Return every pile by its label, bottom card first. The stock has its next card first."""
        return {}

    def on_view(self) -> dict[str, Cards]:
        """Return the places as they look on the table, with HIDDEN for each card's back."""
        return self.blanked().places()

    def visible(self) -> dict[str, list[str]]:
        """Return the places as far as they have been seen, like {"3": ["??", "??", "5H"]}."""
        places = self.blanked().places()
        return {label: [cards.NAMES[card] for card in pile] for label, pile in places.items()}

    def remembered(self) -> dict[str, list[Cards]]:
        """Return what a good memory knows beyond the table, as groups of cards under headings."""
        return {}

    def report_lines(self) -> list[str]:
        """Return the table as lines of text for a simulation's report."""
        return self.lines()

    def finish(self) -> list[str]:
        """Return the moves that complete a game which can no longer be lost, or else []."""
        return []

    def safe_moves(self) -> Iterable[str]:
        """Return the moves that score and need no thought."""
        return []

    def why_left(self) -> str:
        """Return a sentence on why a card that looks safe is not in `safe_moves`, or else ""."""
        return ""

    def moves(self) -> list[str]:
        return [move for move in self.candidates() if self.refusal(move) is None]

    def check(self, text: str) -> str:
        """Return the legal move that the text names. Raises MoveError."""
        move = self.parse(text)
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        return move

    def play(self, text: str) -> "Self":
        return self.after(self.check(text))


P = TypeVar("P", bound=Position)  # The positions of one family of games.


class Game(NamedTuple):
    """A game or variant, and the words that go with it."""

    name: str
    title: str
    letter: str  # Its key in the menu.
    family: str  # The key under which its views, players and layouts are registered.
    start: Callable[[Sequence[Card]], Position]
    scores: Callable[[int], range]  # Every possible score, given the size of the pack.
    winning_score: int
    unit: str  # What `Position.left` counts.
    rules: str  # The rules that its whole family shares.
    notation: str
    prompt: str
    variant: tuple[int, ...] = ()  # What sets it apart in its family, like (draw, redeals).
    own_rule: str = ""  # What sets it apart, as a sentence for the player.
    commands: str = ""  # The names of its commands, beyond those that every game has.
    any_pack: bool = False  # Whether its pack may be short, long or have repeated cards.
    summary: str = ""  # What it is, in 39 columns.
    odds: str = ""  # The chance that a random deal can be won, in 39 columns.
    has_levels: bool = False  # Whether it has levels and a daily deal. Both need computer players.
    own_level_words: tuple[tuple[str, str], ...] = ()  # For levels that the usual words do not fit.

    @property
    def full_rules(self) -> str:
        return f"{self.rules} {self.own_rule}".rstrip()
