"""The student, which plays by a few principles and nothing else.

A *principle* is a sentence that a person can remember, and a function that says the same. The
student lists its options, and each principle in turn narrows them down. It plays the first that is
left. Each family's principles.py has its options and its principles.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from games.base import P

Option = TypeVar("Option")  # Something that the student could do: a move, or a short chain of them.


@dataclass(frozen=True)
class Principle(Generic[P, Option]):
    kind: str  # Names a mistake that breaks it. Stored files hold this, so it must not change.
    name: str  # A few words that call it to mind, for a hint or a list.
    text: str
    pick: Callable[[P, list[Option]], list[Option]]  # It picks none if it does not apply.
    only_forbids: bool = False  # It picks all the options that it allows.
    # Where the coach has no rollouts: whether breaking it here is a mistake, whatever follows.
    is_plain: Callable[[P], bool] = lambda position: False


AnyPrinciple = Principle[Any, Any]


@dataclass(frozen=True)
class Method(Generic[P, Option]):
    """The principles of one game. `make bench ONLY=principles` measures its shares of wins."""

    wins: float
    # The principles in their order, each with the share of wins if it alone is left out.
    principles: dict[Principle[P, Option], float]
    default: str  # What to do when they leave a choice.
    options: Callable[[P], list[Option]]  # In the default's order of preference.
    spell: Callable[[P, Option], list[str]]  # Gives an option's moves, or none to stop.

    def number(self, principle: Principle[P, Option]) -> int:
        return list(self.principles).index(principle) + 1

    def choice(self, position: P, without: int = 0) -> list[str]:
        """Return the moves of the option that the student takes. It sees no hidden card."""
        position = position.blanked()
        options = self.options(position)
        for number, principle in enumerate(self.principles, 1):
            if number != without and len(options) > 1:
                options = principle.pick(position, options) or options
        return self.spell(position, options[0]) if options else []

    def game(self, position: P, without: int = 0) -> Iterator[tuple[str, P]]:
        """Yield each of the student's moves, with the position after it."""
        while moves := self.choice(position, without):
            for move in moves:
                position = position.after(move)
                yield move, position
                if move != "d":  # It thinks again after each card that it moves.
                    break


def most(options: list[Option], merit: Callable[[Option], Any]) -> list[Option]:
    """Return those of the options that have the highest merit."""
    merits = [merit(option) for option in options]
    highest = max(merits, default=None)
    return [option for option, each in zip(options, merits) if each == highest]


def as_one_move(position: P, move: str) -> list[str]:
    """Spell an option in a game whose options are single moves."""
    return [move]
