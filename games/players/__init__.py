"""The computer players of each game, behind one interface.

The greedy player follows fixed rules, and the student a few principles. The expert plays as well as
it can without seeing a hidden card. The solver sees every card.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from games.base import Game, IllegalMove, Position
from games.players.families import PLAYERS as PLAYERS
from games.players.families import Players as Players
from games.players.search import EffortSpent
from games.players.search import GaveUp as GaveUp
from games.players.search import Meter as Meter
from games.players.search import position_limit as position_limit
from games.players.search import time_limit as time_limit
from games.players.search import unmetered as unmetered
from games.players.student import Method
from games.players.trimming import trimmed

WINNABLE, UNWINNABLE, UNKNOWN = VERDICTS = ("winnable", "unwinnable", "unknown")
DEFAULT_TIMEOUT = 10.0


class Solution(NamedTuple):
    verdict: str
    moves: list[str]


def exist_for(game: Game) -> bool:
    return game.family in PLAYERS


def players_of(game: Game) -> Players[Position]:
    if not exist_for(game):
        raise IllegalMove(f"{game.title} has no computer players.")
    return PLAYERS[game.family]


def method_of(game: Game) -> Method[Position, Any]:
    """Return a game's principles, which the student plays by."""
    return players_of(game).methods[game.variant]


def greedy_game(game: Game, position: Position) -> Iterator[tuple[str, Position]]:
    """Yield each of the greedy player's moves, with the position after it."""
    choose = players_of(game).greedy
    while move := choose(position):
        position = position.after(move)
        yield move, position


def greedy_scorer(game: Game) -> Callable[..., int]:
    """Return a fast function from a dealing order and `*game.variant` to the greedy score."""
    return players_of(game).greedy_score


def expert_moves(game: Game, position: Position, meter: Meter = unmetered) -> list[str]:
    """Return the expert's next few moves, or none if the game is over. It sees no hidden card."""
    return players_of(game).expert(position.blanked(), meter)


def expert_game(
    game: Game, position: Position, meter: Meter = unmetered
) -> Iterator[tuple[str, Position]]:
    """Yield each of the expert's moves, with the position after it."""
    while moves := expert_moves(game, position, meter):
        for move in moves:
            position = position.after(move)
            yield move, position


def solve(game: Game, position: Position, meter: Meter) -> Solution:
    """Search for a win, with every card known."""
    return _solution(players_of(game).solver, position, meter)


def solve_within(
    game: Game, position: Position, seconds: float, meter: Meter, like_a_hint: bool
) -> Solution:
    """Search for so many seconds.

    If `like_a_hint`, a game whose hints come from a solver gets their search instead, so that the
    two know of the same wins.
    """
    if like_a_hint and (experts_win := players_of(game).experts_win):
        return _solution(experts_win, position, meter)
    return solve(game, position, time_limit(seconds, meter))


def _solution(
    search: Callable[[Position, Meter], list[str] | None], position: Position, meter: Meter
) -> Solution:
    """Run a search. A win is replayed through the rules before it is returned."""
    try:
        moves = search(position, meter)
    except (GaveUp, EffortSpent):
        return Solution(UNKNOWN, [])
    if moves is None:
        return Solution(UNWINNABLE, [])
    for move in moves:
        position = position.play(move)
    if not position.won:
        raise RuntimeError("the solver's moves do not win")
    return Solution(WINNABLE, moves + position.finish())


def shortened(
    game: Game, position: Position, moves: list[str], meter: Meter, seconds: float = 1
) -> list[str]:
    """Return a win that is short enough to show to people.

    It is the shortest of the given win, the expert's, and those that `seconds` of search finds.
    However soon the meter stops that work, no move of the result can simply be left out.
    """
    wins, first_try = [moves], time_limit(seconds, meter)
    with suppress(GaveUp):
        turns = list(expert_game(game, position, meter))
        if any(after.won for _, after in turns):
            wins.append([move for move, _ in turns])
    unguided = _shorter_wins(game, position, first_try, known_win=None)
    known_win, second_try = min(wins, key=len), time_limit(0.7 * max(1, seconds), meter)
    wins += unguided or _shorter_wins(game, position, second_try, known_win)
    return trimmed(position, min(wins, key=len))


def _shorter_wins(
    game: Game, position: Position, meter: Meter, known_win: list[str] | None
) -> list[list[str]]:
    wins = []
    with suppress(GaveUp):
        for win in players_of(game).shorter_wins(position, meter, known_win):
            wins.append(win)
    return wins


def wins_quickly(
    game: Game, position: Position, meter: Meter = unmetered, plainly: bool = False
) -> bool:
    """Say whether the solver wins within a fixed effort, which is the same on every machine.

    To win `plainly` is to play each safe card at once, as a setting does.
    """
    players = players_of(game)
    search = players.plain_solver if plainly and players.plain_solver else players.solver
    effort = position_limit(players.quick_positions, meter)
    return _solution(search, position, effort).verdict == WINNABLE
