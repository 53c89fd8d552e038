"""The Python interface, for strategies and notebooks. docs/your-own.md is its manual."""

from games import cards
from games.base import Game, MoveError, Position
from games.card_files import layouts, writing
from games.cards import LAST_DEAL, PACK
from games.coach import hints, solving
from games.coach.hints import Hint
from games.play import dealing
from games.players import DEFAULT_TIMEOUT, Solution
from games.registry import GAMES

__all__ = ["Hint", "MoveError", "Position", "Solution", "deal", "hint", "layout", "show", "solve"]


def deal(game: str, number: int) -> Position:
    """Return the starting position of a numbered deal."""
    if not 0 <= number <= LAST_DEAL:
        raise ValueError(f"a deal is a whole number from 0 to {LAST_DEAL}")
    return _game_named(game).start(cards.shuffled(number))


def layout(game: str, text: str) -> Position:
    """Return the position in a text of any form that --layout reads. Raises ValueError."""
    return layouts.parse(text, _game_named(game))


def show(position: Position, form: str = "text") -> str:
    """Return the position as --show writes it."""
    return writing.show(position, _game_of(position), form)


def hint(position: Position) -> Hint | None:
    """Return the expert's move, or None if the game is over. The expert sees no unseen card."""
    if position.shows_blank:
        raise ValueError("a ?? card is face up, so there is nothing to choose from")
    return None if position.over else hints.for_position(_game_of(position), position)


def solve(position: Position, timeout: float = DEFAULT_TIMEOUT) -> Solution:
    """Work out whether the position can be won, and how. Raises ValueError for an unknown card."""
    dealing.require_every_card(position, "Solving")
    return solving.short_solution(_game_of(position), position, timeout)


def _game_named(game: str) -> Game:
    if game not in GAMES:
        raise ValueError(f"no game {game!r}; choose from {', '.join(GAMES)}")
    return GAMES[game]


def _game_of(position: Position) -> Game:
    same_variant = (game for game in GAMES.values() if game.variant == position.variant)
    return next(game for game in same_variant if isinstance(position, type(game.start(PACK))))
