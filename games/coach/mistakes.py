"""A mistake and the harm that it did, as values. lessons.py puts them into words."""

from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from games.base import Position
from games.cards import Card, Cards
from games.coach.chances import Chances
from games.players.hints import Reason

MOST_NAMED = 5


class Habit(Enum):
    """What a player can change. The values are those of `kind` in --review --json."""

    DREW_TOO_SOON = "drew-too-soon"
    TOOK_A_PLACE = "took-a-place"
    COVERED_A_CARD = "covered-a-card"
    SENT_UP_TOO_SOON = "sent-up-too-soon"
    CHANGED_THE_DRAWS = "changed-the-draws"
    PASSED_UP_A_DISCARD = "passed-up-a-discard"
    WASTED_AN_EMPTY_PILE = "wasted-an-empty-pile"
    DISCARDED_TOO_SOON = "discarded-too-soon"
    MOVED_TOO_SOON = "moved-too-soon"
    COVERED_THE_KEPT_RANK = "covered-the-kept-rank"
    MISSED_A_BETTER_MOVE = "missed-a-better-move"


class Effect(Enum):
    """What a move did to the cards of its harm."""

    UNKNOWN = auto()
    # Klondike
    BURIED_SAFE_CARD = auto()
    BURIED = auto()
    BURIED_UNTRIED = auto()  # A card could first have been turned up, and might have taken it.
    OUT_OF_REACH = auto()
    CHANGED_DRAWS = auto()
    NEEDED_AS_PLACE = auto()
    MAY_BE_A_PLACE = auto()
    KEPT_UP = auto()
    TOOK_PLACE = auto()
    TOOK_TWINS_PLACE = auto()
    TOOK_EMPTY_PILE = auto()
    TOOK_KINGS_PILE = auto()
    COVERED = auto()
    NEEDED_TO_CLEAR = auto()
    # Aces High
    BURIED_DISCARD = auto()
    LEFT_GAP = auto()
    LOST_DISCARD = auto()
    GAP_FOR_ACE = auto()
    GAP_FOR_OTHER = auto()
    GAP_FOR_DRAW = auto()
    WRONG_PILES = auto()
    NEEDED_TO_BEAT = auto()
    MAY_BEAT = auto()
    # Accordion
    BEFORE_DEALING = auto()
    COVERED_KEPT_RANK = auto()
    COVERED_SWEEPER = auto()
    SPOILT_MATCH = auto()
    COVERED_LINK = auto()


_HABITS = {
    Effect.BURIED_SAFE_CARD: Habit.DREW_TOO_SOON,
    Effect.BURIED: Habit.DREW_TOO_SOON,
    Effect.BURIED_UNTRIED: Habit.DREW_TOO_SOON,
    Effect.OUT_OF_REACH: Habit.DREW_TOO_SOON,
    Effect.CHANGED_DRAWS: Habit.CHANGED_THE_DRAWS,
    Effect.NEEDED_AS_PLACE: Habit.SENT_UP_TOO_SOON,
    Effect.MAY_BE_A_PLACE: Habit.SENT_UP_TOO_SOON,
    Effect.KEPT_UP: Habit.SENT_UP_TOO_SOON,
    Effect.TOOK_PLACE: Habit.TOOK_A_PLACE,
    Effect.TOOK_TWINS_PLACE: Habit.TOOK_A_PLACE,
    Effect.TOOK_EMPTY_PILE: Habit.TOOK_A_PLACE,
    Effect.TOOK_KINGS_PILE: Habit.TOOK_A_PLACE,
    Effect.NEEDED_TO_CLEAR: Habit.TOOK_A_PLACE,
    Effect.COVERED: Habit.COVERED_A_CARD,
    Effect.BURIED_DISCARD: Habit.PASSED_UP_A_DISCARD,
    Effect.LEFT_GAP: Habit.WASTED_AN_EMPTY_PILE,
    Effect.LOST_DISCARD: Habit.WASTED_AN_EMPTY_PILE,
    Effect.GAP_FOR_ACE: Habit.WASTED_AN_EMPTY_PILE,
    Effect.GAP_FOR_OTHER: Habit.WASTED_AN_EMPTY_PILE,
    Effect.GAP_FOR_DRAW: Habit.WASTED_AN_EMPTY_PILE,
    Effect.NEEDED_TO_BEAT: Habit.DISCARDED_TOO_SOON,
    Effect.MAY_BEAT: Habit.DISCARDED_TOO_SOON,
    Effect.BEFORE_DEALING: Habit.MOVED_TOO_SOON,
    Effect.COVERED_KEPT_RANK: Habit.COVERED_THE_KEPT_RANK,
    Effect.COVERED_SWEEPER: Habit.COVERED_THE_KEPT_RANK,
}
# What is left to say when the last card of a harm had not been seen.
_FOR_AN_UNSEEN_CARD = {
    Effect.NEEDED_AS_PLACE: Effect.MAY_BE_A_PLACE,
    Effect.TOOK_PLACE: Effect.TOOK_TWINS_PLACE,
    Effect.TOOK_EMPTY_PILE: Effect.TOOK_KINGS_PILE,
    Effect.NEEDED_TO_BEAT: Effect.MAY_BEAT,
}


class Harm(NamedTuple):
    effect: Effect = Effect.UNKNOWN
    cards: Cards = ()

    def as_seen(self, unseen: Container[Card]) -> "Harm | None":
        """As far as it can be told without naming an unseen card."""
        if not any(card in unseen for card in self.cards):
            return self
        if self.effect in _FOR_AN_UNSEEN_CARD:
            return Harm(_FOR_AN_UNSEEN_CARD[self.effect], self.cards[:-1]).as_seen(unseen)
        return None


class Advice(NamedTuple):
    """What to play, up to the move that matters."""

    moves: list[str]
    reason: Reason | None = None  # The expert's, for that last move.


class Mistake(NamedTuple):
    at: int  # How many moves came before it.
    table: Position
    played: str
    harm: Harm
    better: Advice
    size: float  # For ranking and marking: its loss, in hundredths of a win.
    chances: Chances | None = None  # None if nothing was sampled.

    @property
    def habit(self) -> Habit:
        return _HABITS.get(self.harm.effect, Habit.MISSED_A_BETTER_MOVE)


def costliest(mistakes: list[Mistake]) -> list[Mistake]:
    """The costliest first."""
    return sorted(mistakes, key=lambda mistake: (-mistake.size, mistake.at))[:MOST_NAMED]


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    SO_FAR = auto()  # It did no harm, but the choice that matters is still to be made.


class Judged(NamedTuple):
    verdict: Verdict
    table: Position  # On which the move was made.
    move: str
    fault: Mistake | None = None
