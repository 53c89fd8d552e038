"""An expert's move and its reason, as values. coach/hint_words.py says what each means."""

from enum import Enum, auto
from typing import NamedTuple

from games.cards import Cards


class Why(Enum):
    # Klondike: a move of a card
    SAFE = auto()
    TURNS_UP = auto()
    FREES = auto()
    LETS_UP = auto()
    MAKES_WAY = auto()
    UNCOVERS = auto()
    ENDS_SUIT = auto()
    SCORES = auto()
    EMPTIES = auto()
    EMPTIES_FOR = auto()
    PLACE_FOR_KIND = auto()
    PLACE_FOR_OTHERS = auto()
    CLEARS_WASTE = auto()
    # Klondike: a draw
    REACHES = auto()
    SEES_STOCK = auto()
    NO_KING_YET = auto()
    NO_GAIN = auto()
    STAYS_UP = auto()
    HOLDS_KIND = auto()
    SAVES_GAP = auto()
    SAVES_FOR_TWIN = auto()
    STAYS_FREE = auto()
    NO_HURRY = auto()
    CLOSE_TO_PLAYING = auto()
    # Aces High
    BEATEN = auto()
    LEADS_TO_DISCARD = auto()
    SPREADS_ACES = auto()
    TIDIES = auto()
    MAY_BEAT = auto()
    NO_CHOICE = auto()
    FOR_SCORE = auto()
    WINS_DRAWS = auto()
    FEWEST_CARDS = auto()
    CLOSE_TO_DRAWING = auto()
    CLOSE_TO_DISCARDING = auto()
    CLOSE_TO_MOVING = auto()
    GAP_REOPENS = auto()
    EASIER_TO_REACH = auto()
    # Accordion. Any cards are those of the rank that is kept.
    SEES_ALL = auto()
    NO_WIN_FOUND = auto()
    WINS = auto()
    WINS_SOON = auto()
    COVERS_KEPT = auto()
    SPARES = auto()
    SWEEPS = auto()
    FEWER_TO_SWEEP = auto()
    BRINGS_CLOSER = auto()
    CLEARS_BEYOND = auto()


class Reason(NamedTuple):
    why: Why
    cards: Cards = ()
    number: int = 0
    passed_over: Cards = ()  # A safe card that is left alone, which could look like an oversight.


class Suggestion(NamedTuple):
    move: str
    reason: Reason
