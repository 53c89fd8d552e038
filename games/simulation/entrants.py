"""Who can play in a simulation."""

from typing import NamedTuple

from games import players
from games.base import Game, Position
from games.players import Meter, strategy

Outcome = int | str  # A score, or the solver's verdict.
BUILT_IN = ("greedy", "expert", "solver")


class Result(NamedTuple):
    outcome: Outcome
    moves: str
    has_caveat: bool = False


class Entrant:
    """A built-in player by its name, or a strategy by the path of its file."""

    def __init__(self, who: str) -> None:
        """Raises ValueError for anyone else, and for a strategy file that cannot be used."""
        self.who = who
        self.gives_verdicts = who == "solver"
        self.is_strategy = who.lower().endswith(".py")
        if self.is_strategy:
            strategy.load(who)
        elif who not in BUILT_IN:
            raise ValueError(f"no player {who[:40]!r}; choose {', '.join(BUILT_IN)} or a .py file")

    def play(
        self, game: Game, position: Position, deal: int, timeout: float, meter: Meter
    ) -> Result:
        if self.gives_verdicts:
            solution = players.solve(game, position, players.time_limit(timeout, meter))
            return Result(solution.verdict, " ".join(solution.moves), bool(solution.caveat))
        if self.is_strategy:
            moves, last = strategy.game(self.who, position, deal)
            return Result(last.score, " ".join(moves))
        if self.who == "greedy":
            turns = list(players.greedy_game(game, position))
        else:
            turns = list(players.expert_game(game, position, meter))
        last = turns[-1][1] if turns else position
        return Result(last.score, " ".join(move for move, _ in turns))
