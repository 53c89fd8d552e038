"""What every game offers."""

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
    """The text is not in the game's notation."""

    def __init__(self, text: str, examples: str) -> None:
        super().__init__(f"{text.strip()[:20]!r} is not a move. Try {examples}, or ? for help.")


class IllegalMove(MoveError):
    """The rules do not allow the move here."""


class Position(ABC):
    """An immutable, hashable moment of a game. A move is its lower-case notation."""

    __slots__ = ()

    @abstractmethod
    def parse(self, text: str) -> str:
        """The standard spelling of a typed move. Raises MoveError."""

    @abstractmethod
    def candidates(self) -> Iterable[str]:
        """Well-formed moves that include all the legal ones."""

    @abstractmethod
    def refusal(self, move: str) -> str | None:
        """Why a parsed move is illegal, or None. Every move from outside passes here."""

    @abstractmethod
    def after(self, move: str) -> "Self":
        """The position after a move that is known to be legal."""

    @abstractmethod
    def with_unseen(self, change: Callable[[Cards], Cards]) -> "Self":
        """Return this position, with a function applied to each pile of unseen cards."""

    @abstractmethod
    def lines(self) -> list[str]:
        """The table as plain text."""

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    @abstractmethod
    def left(self) -> int:
        """Cards or piles left: what the low-score table ranks."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def undealt(self) -> tuple[Card, ...]:
        """The cards that have never been dealt or turned, the next one first."""

    @property
    def variant(self) -> tuple[int, ...]:
        """The `variant` of the game that it belongs to."""
        return ()

    @property
    def unseen_count(self) -> int:
        return len(self.undealt)

    @property
    def shows_blank(self) -> bool:
        """Whether play on a blanked position has turned a card up, so that little is known."""
        return False

    def blanked(self) -> "Self":
        """Return this position with HIDDEN in place of each card that has not been seen."""
        return self.with_unseen(cards.blank)

    @property
    def can_draw_ahead(self) -> bool:
        """Say whether drawing never puts a card out of reach for good."""
        return False

    def say(self, move: str, name: Namer = cards.name) -> str:
        """A legal move in card words, which give no unseen card away."""
        return move

    def cards_in(self, move: str) -> Cards:
        """The card that a legal move carries, then any that it depends on. None for a draw."""
        return ()

    def places(self) -> dict[str, Cards]:
        """Every pile by its label: buried card first, but the stock's next card first."""
        return {}

    def on_view(self) -> dict[str, Cards]:
        """The places as they look on a table, with HIDDEN for each card's back."""
        return self.blanked().places()

    def visible(self) -> dict[str, list[str]]:
        """The places by name, like {"3": ["??", "??", "5H"]}, as far as they have been seen."""
        places = self.blanked().places()
        return {label: [cards.NAMES[card] for card in pile] for label, pile in places.items()}

    def remembered(self) -> dict[str, list[Cards]]:
        """What a good memory knows beyond the cards on view: groups of cards, under headings."""
        return {}

    def report_lines(self) -> list[str]:
        """The table as a simulation report shows it."""
        return self.lines()

    def finish(self) -> list[str]:
        """The moves that complete a game which can no longer be lost, if it is one."""
        return []

    def safe_moves(self) -> Iterable[str]:
        """Moves that score and need no thought."""
        return []

    def why_left(self) -> str:
        """A sentence on a card that looks safe but is not among the `safe_moves`, if any is."""
        return ""

    def moves(self) -> list[str]:
        return [move for move in self.candidates() if self.refusal(move) is None]

    def check(self, text: str) -> str:
        """The legal move that the text names. Raises MoveError."""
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
    letter: str  # Its key in the menu, unless that is taken.
    family: str  # Its key in the tables of views, players and layouts.
    start: Callable[[Sequence[Card]], Position]
    scores: Callable[[int], range]  # Every possible score, given the size of the pack.
    winning_score: int
    unit: str  # What `Position.left` counts.
    rules: str  # Those of its whole family.
    notation: str
    prompt: str
    variant: tuple[int, ...] = ()  # What sets it apart in its family, for the tuned play-out.
    own_rule: str = ""  # The same in words.
    commands: str = ""  # The words of those beyond every game's.
    any_pack: bool = False
    summary: str = ""  # What it is, in 39 columns.
    odds: str = ""  # Of a deal taken as it comes, in 39 columns.
    has_levels: bool = False  # And a daily deal. It needs computer players.

    @property
    def full_rules(self) -> str:
        return f"{self.rules} {self.own_rule}".rstrip()
