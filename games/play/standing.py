"""How a game stands, and the only two ways in which that changes.

open --end--> ended --reopen--> practice --end--> ended, with the first result
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Open:
    """It has never ended."""


@dataclass(frozen=True)
class Ended:
    result: str  # Of its first ending, which is the one that counts.
    date: str  # Of its latest ending.


@dataclass(frozen=True)
class Practice:
    """It has ended, and the player has gone back into it."""

    result: str


Standing = Open | Ended | Practice


def end(standing: Standing, result: str, date: str) -> Ended:
    if isinstance(standing, Ended):
        return standing
    return Ended(result if isinstance(standing, Open) else standing.result, date)


def reopen(standing: Standing) -> Open | Practice:
    return Practice(standing.result) if isinstance(standing, Ended) else standing
