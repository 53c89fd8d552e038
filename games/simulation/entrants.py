"""Who can play in a simulation."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from games import players
from games.base import Game, Position
from games.players import Meter, strategy

Outcome = int | str  # A score, or the solver's verdict.


class Trial(NamedTuple):
    game: Game
    deal: int
    start: Position
    timeout: float
    meter: Meter


class Result(NamedTuple):
    outcome: Outcome
    moves: str
    has_caveat: bool = False


class Entrant(NamedTuple):
    play: Callable[[Trial], Result]
    gives_verdicts: bool = False
    scorer: Callable[[Game], Callable[..., int]] | None = None  # A faster way to the score alone.
    setting: Callable[[], AbstractContextManager[None]] = nullcontext  # Around a batch of games.


def _played(trial: Trial, turns: Iterator[tuple[str, Position]]) -> Result:
    played = list(turns)
    last = played[-1][1] if played else trial.start
    return Result(last.score, " ".join(move for move, _ in played))


def _greedy(trial: Trial) -> Result:
    return _played(trial, players.greedy_game(trial.game, trial.start))


def _expert(trial: Trial) -> Result:
    return _played(trial, players.expert_game(trial.game, trial.start, trial.meter))


def _solver(trial: Trial) -> Result:
    solution = players.solve(
        trial.game, trial.start, players.time_limit(trial.timeout, trial.meter)
    )
    return Result(solution.verdict, " ".join(solution.moves), bool(solution.caveat))


BUILT_IN = {
    "greedy": Entrant(_greedy, scorer=players.greedy_scorer),
    "expert": Entrant(_expert),
    "solver": Entrant(_solver, gives_verdicts=True),
}


def entrant(who: str) -> Entrant:
    """Raises ValueError for anyone else, and for a strategy file that cannot be used."""
    if who in BUILT_IN:
        return BUILT_IN[who]
    if not who.lower().endswith(".py"):
        raise ValueError(f"no player {who[:40]!r}; choose {', '.join(BUILT_IN)} or a .py file")

    def play(trial: Trial) -> Result:
        moves, last = strategy.game(who, trial.start, trial.deal)
        return Result(last.score, " ".join(moves))

    strategy.load(who)
    return Entrant(play, setting=strategy.output_diverted)
