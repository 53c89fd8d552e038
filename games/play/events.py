"""What a command can make happen. Each command returns a list of these, for a front end to show."""

from collections.abc import Callable
from typing import NamedTuple

from games.cards import Cards
from games.coach.hints import Advice
from games.play.reports.report import Report
from games.record import Record


class Dealt(NamedTuple):
    """Another game is on the table, or another window's state of this one."""

    resumed: bool = False


class Moved(NamedTuple):
    """The same game is at another position."""

    before: Record
    by_itself: int = 0  # How many of the last moves were made automatically, to finish a sure win.


class GameOver(NamedTuple):
    practice: bool = False  # The game had ended before, and that ending stands.
    unnamed: bool = False  # Its score has been kept as Anonymous, for want of a name.
    recalled: bool = False  # A daily deal that was won earlier is only being shown again.
    elsewhere: bool = False  # Another window ended it.


class Said(NamedTuple):
    text: str
    cards: Cards = ()  # To mark on the table.


class Warned(NamedTuple):
    """Something to know beside what was asked for."""

    text: str


class Refused(NamedTuple):
    """What was asked for was not done."""

    text: str


class SolverAnswer(NamedTuple):
    winnable: bool
    text: str


class Viewing(NamedTuple):
    """A game to look through. Nothing that is done with it changes a save."""

    record: Record
    reviewing: bool = False  # The front end reviews it first.
    running: bool = False  # The moves play by themselves, where the front end can do that.


class Choice(NamedTuple):
    key: str
    label: str
    outcome: "Callable[[], Events]" = list  # By default, nothing happens.


class Question(NamedTuple):
    """A question for the front end to ask. It gives the chosen key to `Session.answer`."""

    text: str
    choices: list[Choice]

    @property
    def options(self) -> list[tuple[str, str]]:
        return [(choice.key, choice.label) for choice in self.choices]


class Left:
    """The player is leaving this game, which is kept as it stands."""


Event = (
    Dealt
    | Moved
    | GameOver
    | Said
    | Warned
    | Refused
    | Advice
    | SolverAnswer
    | Report
    | Viewing
    | Question
    | Left
)
Events = list[Event]
