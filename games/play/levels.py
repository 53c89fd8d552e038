"""What each level asks of a deal, and the search for a deal that fits."""

from random import Random

from games.base import Game, IllegalMove, Position
from games.cards import LAST_DEAL, PACK, Card, Cards, shuffled
from games.players import (
    Meter,
    expert_game,
    greedy_scorer,
    method_of,
    players_of,
    unmetered,
    wins_quickly,
)

# How many deals to look at. Only an odd pack can use them all up.
_MOST_DEALS = {"any": 1, "winnable": 100, "easy": 100_000, "medium": 15_000, "hard": 500}


def deal_at_level(
    game: Game, level: str, deal: int, pack: Cards | None = None, meter: Meter = unmetered
) -> int:
    """Return the number of the first deal, from `deal` on, that fits the level.

    No test of a deal reads a clock, so the answer is the same on every machine.
    """
    most = _MOST_DEALS[level]
    for _ in range(most):
        if level == "any" or _fits(game, level, shuffled(deal, pack or PACK), meter):
            return deal
        deal = deal % LAST_DEAL + 1
        meter(1)
    raise IllegalMove(f"None of {most:,} deals of these cards is {level}; try another level.")


def _fits(game: Game, level: str, order: list[Card], meter: Meter) -> bool:
    """Say whether a deal fits a level. The cheapest tests come first, as most deals fail one."""
    start = game.start(order)
    if level == "winnable":
        return wins_quickly(game, start, meter, plainly=True)
    if greedy_scorer(game)(order, *game.variant) == game.winning_score:
        return (
            level == "easy"
            and _forgives(game, start, tries=40, percent=100)
            and _is_within_reach(game, start, meter)
        )
    if level == "medium":
        return _forgives(game, start, tries=16, percent=50) and _is_within_reach(game, start, meter)
    return (
        level == "hard"
        and wins_quickly(game, start, meter, plainly=True)
        and not _is_within_reach(game, start, meter)
    )


def _forgives(game: Game, start: Position, tries: int, percent: int) -> bool:
    """Say whether the ordinary player's share of wins stays at `percent` or more in these tries.

    A game that has no ordinary player always passes.
    """
    if ordinary_wins := players_of(game).ordinary_wins:
        # The players call only random(), as no other method is the same in every Python.
        coin = Random(0)
        wins = 0
        for tried in range(1, tries + 1):
            wins += ordinary_wins(start, coin)
            if 100 * wins < percent * tried:
                return False
        # A deal that this player never loses is too easy for any level that allows a loss.
        return wins < tries or percent == 100
    return True


def _is_within_reach(game: Game, start: Position, meter: Meter) -> bool:
    """Say whether the expert wins or, where no person could imitate it, the student."""
    is_a_solver = players_of(game).experts_win
    turns = method_of(game).game(start) if is_a_solver else expert_game(game, start, meter)
    return any(position.won for _, position in turns)
