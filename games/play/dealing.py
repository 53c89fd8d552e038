"""The choice of a deal: by number, at random, by level, by date, or from a file."""

import os
from hashlib import sha256
from typing import NamedTuple

from games import cards
from games.base import Game, IllegalMove, Position
from games.card_files import layouts, packs, writing
from games.cards import HIDDEN, LAST_DEAL, Cards
from games.play import levels
from games.players import Meter, unmetered
from games.record import GIVEN_MOVES, Ended, Record
from games.registry import GAMES
from games.store import history


class Start(NamedTuple):
    deal: int | None = None
    pack: Cards | None = None
    layout: Position | None = None
    moves: str = ""
    level: str = "any"
    daily: str = ""  # A date.


def random_deal(last: int = LAST_DEAL) -> int:
    return int.from_bytes(os.urandom(8), "big") % last + 1


def dealt(game: Game, start: Start, meter: Meter = unmetered) -> Record:
    """Deal the game that `start` describes, and play any moves that it gives.

    Raises MoveError if there is no such deal, or a move is refused.
    """
    deal, level = random_deal() if start.deal is None else start.deal, start.level
    if start.daily:
        deal, level = _seed(game, start.daily), "medium"
    deal = levels.deal_at_level(game, level, deal, start.pack, meter)
    record = Record.dealt(game, deal, start.pack, start.layout).play_list(start.moves)
    if record.position.shows_blank:
        raise IllegalMove("The moves turn up a ?? card. Write the layout as it lies after them.")
    record = record._replace(level=level, daily=start.daily)
    return record.aided(GIVEN_MOVES)._replace(timed=False) if record.moves else record


def require_every_card(position: Position, purpose: str) -> None:
    if any(HIDDEN in pile for pile in position.places().values()):
        raise IllegalMove(f"{purpose} needs every card, and some are ??. Try --hint or --simulate.")


def replayed(entry: history.PastGame) -> Record:
    """Return a game from the history, replayed to its end."""
    if entry.moves is None:
        raise IllegalMove("The history did not keep its moves, so this game cannot be opened.")
    try:
        record = from_stored(
            GAMES[entry.game], entry.deal or 0, entry.pack, entry.layout, entry.moves
        )
    except ValueError:
        raise IllegalMove("This game is damaged in the history.") from None
    standing = Ended(entry.ending, entry.date or "")
    return record._replace(daily=entry.daily, level=entry.level or "any", standing=standing)


def from_stored(game: Game, deal: int, pack: str, layout: str, moves: str) -> Record:
    """Rebuild a game from the fields of a save or of the history. Raises ValueError."""
    position = layouts.parse(layout.replace("/", "\n"), game) if layout else None
    if position:
        require_every_card(position, "A stored game")
    record = Record.dealt(game, deal, packs.parse(pack, game) if pack else None, position)
    return record.play(*moves.split())


def stored_cards(record: Record) -> tuple[str, str]:
    """Return a game's pack and its layout, each as one line of text."""
    layout = writing.as_text(record.layout).replace("\n", " / ") if record.layout else ""
    return cards.names(record.pack or ()), layout


def _seed(game: Game, date: str) -> int:
    return int(sha256(f"{game.name} {date}".encode()).hexdigest(), 16) % LAST_DEAL + 1
