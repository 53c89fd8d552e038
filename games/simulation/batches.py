"""What a simulation is asked to do, and the playing of one stretch of its deals."""

from contextlib import nullcontext
from typing import Any, NamedTuple

from games import players
from games.base import Game, Position
from games.cards import PACK, Cards, shuffled
from games.players import DEFAULT_TIMEOUT, Meter, strategy, unmetered
from games.registry import GAMES
from games.simulation import chances

BUILT_IN = ("greedy", "expert", "solver")

Outcome = int | str  # A score, or the solver's verdict.
Row = tuple[Any, ...]  # As --csv prints it: the deal, then each player's outcome and moves.
Batch = tuple[list[Row], list[int]]  # With the deals on which a strategy went round in circles.


class WorkerDied(Exception):
    pass


class Simulation(NamedTuple):
    game_name: str
    players: list[str]  # One, or two to compare. Each is built in, or the path of a strategy.
    deals: range
    pack: Cards = PACK
    timeout: float = DEFAULT_TIMEOUT
    with_moves: bool = False
    layout: Position | None = None  # Then `pack` holds its cards, and a deal shuffles only its ??.
    opening: tuple[str, ...] = ()  # Moves that are made before the players take over.

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    def start(self, deal: int) -> Position:
        if not self.layout:
            return self.game.start(shuffled(deal, self.pack))
        position = chances.dealt(self.layout, self.pack, deal)
        for move in self.opening:
            position = position.after(move)
        return position


def play_batch(simulation: Simulation, deals: range, meter: Meter = unmetered) -> Batch:
    game = simulation.game
    # The tuned loop takes only a fresh deal and gives no moves. A report shows the first game's.
    needs_rules = simulation.layout or simulation.with_moves or deals[0] == simulation.deals[0]
    if simulation.players == ["greedy"] and not needs_rules:
        score, pack, variant = players.greedy_scorer(game), simulation.pack, game.variant
        return [(deal, score(shuffled(deal, pack), *variant)) for deal in deals], []
    rows: dict[int, Row] = {deal: (deal,) for deal in deals}
    circles = []
    for who in simulation.players:
        with nullcontext() if who in BUILT_IN else strategy.surroundings(who).entered():
            for deal in deals:
                outcome, moves, has_circled = _play(simulation, who, deal, meter)
                rows[deal] += outcome, " ".join(moves)
                if has_circled:
                    circles.append(deal)
    return list(rows.values()), circles


def _play(
    simulation: Simulation, who: str, deal: int, meter: Meter
) -> tuple[Outcome, list[str], bool]:
    """The outcome, the moves, and whether the player went round in circles."""
    game, position = simulation.game, simulation.start(deal)
    if who == "solver":
        return *players.solve(game, position, players.time_limit(simulation.timeout, meter)), False
    if who == "greedy":
        turns = list(players.greedy_game(game, position))
    elif who == "expert":
        turns = list(players.expert_game(game, position, meter))
    else:
        return strategy.game(who, position, deal)
    last = turns[-1][1] if turns else position
    return last.score, [move for move, _ in turns], False
