"""What each level asks of a deal, and the search for a deal that fits."""

from collections.abc import Callable

from games import players
from games.base import Game, IllegalMove
from games.cards import LAST_DEAL, PACK, Card, Cards, shuffled
from games.players import WINNABLE, Meter, position_limit, unmetered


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
