"""The choice of a deal: by number, at random, by level, by date, or from a file."""

from collections.abc import Callable
from typing import NamedTuple

from games import cards, players
from games.base import Game, IllegalMove, Position
from games.cards import HIDDEN, LAST_DEAL, PACK, Card, Cards, shuffled
from games.play import overview
from games.play.attempt import Attempt, random_deal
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


def attempt_from(game: Game, start: Start, meter: Meter = unmetered) -> Attempt:
    """Raises MoveError if there is no such deal, or a move is refused."""
    deal, level = random_deal() if start.deal is None else start.deal, start.level
    if start.daily:
        deal, level = _seed(game, start.daily), "medium"
    deal = deal_at_level(game, level, deal, start.pack, meter)
    attempt = Attempt(game, deal, start.pack, start.layout)
    attempt.level, attempt.daily = level, start.daily
    attempt.play_all(start.moves)
    if attempt.position.shows_blank:
        raise IllegalMove("The moves turn up a ?? card. Write the layout as it lies after them.")
    attempt.given = attempt.moves[:]
    attempt.helped |= bool(attempt.given)
    attempt.earns_streak = start.daily == overview.today() and not attempt.given
    return attempt


def require_every_card(position: Position, purpose: str) -> None:
    if any(HIDDEN in pile for pile in position.places().values()):
        raise IllegalMove(f"{purpose} needs every card, and some are ??. --hint and --show do not.")


def replayed(entry: history.Entry) -> Attempt:
    """A game from the history, at its end."""
    if entry.moves is None:
        raise IllegalMove("The release that played this game did not keep its moves.")
    game = GAMES[entry.game]
    try:
        start = stored_start(game, entry.deal or 0, entry.pack, entry.layout)
        return attempt_from(game, start._replace(moves=entry.moves))
    except ValueError:
        raise IllegalMove("This game is damaged in the history.") from None


def start_within(attempt: Attempt, at: int) -> Start:
    return Start(attempt.deal, attempt.pack, attempt.layout, " ".join(attempt.moves[:at]))


def stored_start(game: Game, deal: int, pack: str, layout: str) -> Start:
    """The inverse of `stored_cards`. Raises ValueError."""
    position = layouts.parse(layout.replace("/", "\n"), game) if layout else None
    if position:
        require_every_card(position, "A stored game")
    return Start(deal, packs.parse(pack, game) if pack else None, position)


def stored_cards(attempt: Attempt) -> tuple[str, str]:
    """Its pack and its layout, each on one line."""
    layout = layouts.as_text(attempt.layout).replace("\n", " / ") if attempt.layout else ""
    return cards.names(attempt.pack or ()), layout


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
