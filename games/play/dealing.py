"""The choice of a deal: by number, at random, by level, by date, or from a file."""

import os
from collections.abc import Callable
from typing import NamedTuple

from games import cards, players
from games.base import Game, IllegalMove, Position
from games.cards import HIDDEN, LAST_DEAL, PACK, Card, Cards, shuffled
from games.play import daily
from games.play.record import GIVEN_MOVES, Record
from games.players import WINNABLE, Meter, position_limit, unmetered
from games.registry import GAMES
from games.store import history, layouts, packs


class Start(NamedTuple):
    deal: int | None = None
    pack: Cards | None = None
    layout: Position | None = None
    moves: str = ""
    level: str = "any"
    daily: str = ""  # A date.

    def with_files(self, game: Game, pack: str | None, layout: str | None) -> "Start":
        """Raises BadCards."""
        if layout is not None:
            return self._replace(deal=0, layout=layouts.read(layout, game))
        if pack is not None:
            return self._replace(deal=self.deal or 0, pack=packs.read(pack, game))
        return self


def random_deal(last: int = LAST_DEAL) -> int:
    return int.from_bytes(os.urandom(8), "big") % last + 1


def dealt(game: Game, start: Start, meter: Meter = unmetered) -> Record:
    """Raises MoveError if there is no such deal, or a move is refused."""
    deal, level = random_deal() if start.deal is None else start.deal, start.level
    if start.daily:
        deal, level = _seed(game, start.daily), "medium"
    deal = deal_at_level(game, level, deal, start.pack, meter)
    record = Record.dealt(game, deal, start.pack, start.layout).play_list(start.moves)
    if record.position.shows_blank:
        raise IllegalMove("The moves turn up a ?? card. Write the layout as it lies after them.")
    record = record._replace(level=level, daily=start.daily, on_time=start.daily == daily.today())
    return record.aided(GIVEN_MOVES) if record.moves else record


def require_every_card(position: Position, purpose: str) -> None:
    if any(HIDDEN in pile for pile in position.places().values()):
        raise IllegalMove(f"{purpose} needs every card, and some are ??. Try --hint or --simulate.")


def replayed(entry: history.Entry) -> Record:
    """A game from the history, at its end."""
    if entry.moves is None:
        raise IllegalMove("The release that played this game did not keep its moves.")
    try:
        record = from_stored(
            GAMES[entry.game], entry.deal or 0, entry.pack, entry.layout, entry.moves
        )
    except ValueError:
        raise IllegalMove("This game is damaged in the history.") from None
    return record._replace(daily=entry.daily, on_time=entry.daily in (entry.date, daily.today()))


def from_stored(game: Game, deal: int, pack: str, layout: str, moves: str) -> Record:
    """Raises ValueError."""
    position = layouts.parse(layout.replace("/", "\n"), game) if layout else None
    if position:
        require_every_card(position, "A stored game")
    record = Record.dealt(game, deal, packs.parse(pack, game) if pack else None, position)
    return record.play(*moves.split())._replace(begun=True)


def stored_cards(record: Record) -> tuple[str, str]:
    """Its pack and its layout, each on one line."""
    layout = layouts.as_text(record.layout).replace("\n", " / ") if record.layout else ""
    return cards.names(record.pack or ()), layout


def _seed(game: Game, date: str) -> int:
    from hashlib import sha256

    return int(sha256(f"{game.name} {date}".encode()).hexdigest(), 16) % LAST_DEAL + 1


def _is_winnable(game: Game, order: list[Card], meter: Meter) -> bool:
    return players.wins_quickly(game, game.start(order), meter)


def _is_easy(game: Game, order: list[Card], meter: Meter) -> bool:
    return players.greedy_scorer(game)(order, *game.variant) == game.winning_score


def _expert_wins(game: Game, order: list[Card], meter: Meter) -> bool:
    return any(position.won for _, position in players.expert_game(game, game.start(order), meter))


def _is_medium(game: Game, order: list[Card], meter: Meter) -> bool:
    return not _is_easy(game, order, meter) and _expert_wins(game, order, meter)


def _is_hard(game: Game, order: list[Card], meter: Meter) -> bool:
    if usual_effort := players.players_of(game).hard_positions:
        usual = players.solve(game, game.start(order), position_limit(usual_effort, meter))
        return usual.verdict != WINNABLE and _is_winnable(game, order, meter)
    return _is_winnable(game, order, meter) and not _expert_wins(game, order, meter)


# Each level's test, and how many deals to try. Only an odd pack can use them all up.
_LEVELS: dict[str, tuple[Callable[[Game, list[Card], Meter], bool], int]] = {
    "any": (lambda game, order, meter: True, 1),
    "winnable": (_is_winnable, 100),
    "easy": (_is_easy, 50_000),
    "medium": (_is_medium, 1500),
    "hard": (_is_hard, 500),
}


def deal_at_level(
    game: Game, level: str, deal: int, pack: Cards | None = None, meter: Meter = unmetered
) -> int:
    """The first from this one on. No test reads a clock, so it is the same on every machine."""
    fits, most = _LEVELS[level]
    for _ in range(most):
        if fits(game, shuffled(deal, pack or PACK), meter):
            return deal
        deal = deal % LAST_DEAL + 1
        meter(1)
    raise IllegalMove(f"None of {most:,} deals of these cards is {level}; try another level.")
