"""The solver at the table: "Can I still win?", rewinding, and winnable deals."""

from games.base import Game, IllegalMove, Position
from games.cards import LAST_DEAL, PACK, Cards, shuffled
from games.play.attempt import Attempt
from games.players import (
    DEFAULT_TIMEOUT,
    UNKNOWN,
    UNWINNABLE,
    WINNABLE,
    Meter,
    solve,
    time_limit,
    unmetered,
    wins_quickly,
)

_SECONDS_A_PROBE = 3.0
_MOST_DEALS_TRIED = 100


class NoWinnableDeal(Exception):
    pass


def verdict(attempt: Attempt, position: Position, meter: Meter, seconds: float) -> str:
    """Solve, and remember any win in `attempt.winning_moves`."""
    attempt.helped = True
    if position in attempt.winning_moves:
        return WINNABLE
    solution = solve(attempt.game, position, time_limit(seconds, meter))
    if solution.moves:
        attempt.winning_moves = {}
    for move in solution.moves:
        attempt.winning_moves[position] = move
        position = position.after(move)
    return solution.verdict


def can_i_win(attempt: Attempt, meter: Meter = unmetered) -> tuple[str, str]:
    """The verdict on the position at hand, and the same in words."""
    answer = verdict(attempt, attempt.position, meter, DEFAULT_TIMEOUT)
    return answer, {
        WINNABLE: "Yes: this game can still be won.",
        UNWINNABLE: f"No: this game cannot be won from here{attempt.game.caveat}.",
        UNKNOWN: "Unknown: the search found neither a win nor a proof of loss.",
    }[answer]


def winning_move(attempt: Attempt) -> str:
    if attempt.position not in attempt.winning_moves:
        raise IllegalMove("No win is known from here. c looks for one.")
    return attempt.winning_moves[attempt.position]


def rewind(attempt: Attempt, meter: Meter = unmetered) -> str:
    """Go back to the last position known to be winnable, and say what happened.

    Every position before a winnable one is winnable too, so this is a binary search.
    """
    winnable, beyond, answer = -1, attempt.at + 1, UNKNOWN
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        answer = verdict(attempt, attempt.positions[middle], meter, _SECONDS_A_PROBE)
        if answer == WINNABLE:
            winnable = middle
        else:
            beyond = middle
    if winnable < 0 and answer == UNWINNABLE:
        raise IllegalMove(f"This deal could never have been won{attempt.game.caveat}.")
    if winnable < 0:
        raise IllegalMove("The solver found no win from earlier in this game.")
    attempt.go_back_to(winnable)
    place = f"move {winnable}" if winnable else "the start"
    return f"Back at {place}, the last position known to be winnable."


def winnable_deal(game: Game, deal: int, pack: Cards | None, meter: Meter = unmetered) -> int:
    """The first deal from this one on that the solver wins quickly."""
    for _ in range(_MOST_DEALS_TRIED):
        if wins_quickly(game, game.start(shuffled(deal, pack or PACK)), meter):
            return deal
        deal = deal % LAST_DEAL + 1
    raise NoWinnableDeal(f"The solver won none of {_MOST_DEALS_TRIED} deals of these cards.")
