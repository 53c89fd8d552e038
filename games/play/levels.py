"""What each level asks of a deal, and the search for a deal that fits."""

from random import Random

from games.base import Game, IllegalMove, Position
from games.cards import LAST_DEAL, PACK, Card, Cards, shuffled
from games.players import (
    WINNABLE,
    Meter,
    expert_game,
    greedy_scorer,
    players_of,
    position_limit,
    solve,
    unmetered,
    wins_plainly,
)

# As medium, but it may also be hard in Accordion, so that each date keeps its deal.
DAILY = "daily"

# How many deals to look at. Only an odd pack can use them all up.
_MOST_DEALS = {"any": 1, "winnable": 100, "easy": 50_000, "medium": 15_000, "hard": 500}
_MOST_DEALS[DAILY] = _MOST_DEALS["medium"]


def deal_at_level(
    game: Game, level: str, deal: int, pack: Cards | None = None, meter: Meter = unmetered
) -> int:
    """The first from this one on. No test reads a clock, so it is the same on every machine."""
    most = _MOST_DEALS[level]
    for _ in range(most):
        if level == "any" or _fits(game, level, shuffled(deal, pack or PACK), meter):
            return deal
        deal = deal % LAST_DEAL + 1
        meter(1)
    raise IllegalMove(f"None of {most:,} deals of these cards is {level}; try another level.")


def _fits(game: Game, level: str, order: list[Card], meter: Meter) -> bool:
    """The cheapest tests come first, as nearly every deal fails one."""
    start = game.start(order)
    if level == "winnable":
        return wins_plainly(game, start, meter)
    if greedy_scorer(game)(order, *game.variant) == game.winning_score:
        return (
            level == "easy"
            and _forgives(game, start, tries=40, percent=100)
            and _expert_wins(game, start, meter)
        )
    if level == "easy":
        return False
    if level == "hard":
        if players_of(game).hard_positions:
            return _takes_a_long_search(game, start, meter)
        return wins_plainly(game, start, meter) and not _expert_wins(game, start, meter)
    return (
        _forgives(game, start, tries=16, percent=50)
        and _expert_wins(game, start, meter)
        and (level == DAILY or not _takes_a_long_search(game, start, meter))
    )


def _takes_a_long_search(game: Game, start: Position, meter: Meter) -> bool:
    """What makes a deal hard in a game whose expert wins nearly all. In any other, it is false."""
    if usual_effort := players_of(game).hard_positions:
        usual = solve(game, start, position_limit(usual_effort, meter))
        return usual.verdict != WINNABLE and wins_plainly(game, start, meter)
    return False


def _forgives(game: Game, start: Position, tries: int, percent: int) -> bool:
    """Whether the ordinary player, if the game has one, never falls below this share of wins."""
    if ordinary_wins := players_of(game).ordinary_wins:
        # The players call only random(), as no other method is the same in every Python.
        coin = Random(0)
        wins = 0
        for tried in range(1, tries + 1):
            wins += ordinary_wins(start, coin)
            if 100 * wins < percent * tried:
                return False
        # A deal that it never loses is too easy for any level that allows a loss.
        return wins < tries or percent == 100
    return True


def _expert_wins(game: Game, start: Position, meter: Meter) -> bool:
    return any(position.won for _, position in expert_game(game, start, meter))
