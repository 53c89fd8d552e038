"""What a simulation is asked to do, and the playing of one stretch of its deals."""

from collections import Counter
from typing import NamedTuple

from games import players
from games.base import Game
from games.cards import PACK, Cards, shuffled
from games.players import Meter, unmetered
from games.registry import GAMES

PLAYERS = ("greedy", "expert", "solver")

Outcome = int | str  # A score, or the solver's verdict.


class Simulation(NamedTuple):
    game_name: str
    player: str
    deals: range
    pack: Cards = PACK
    timeout: float = players.DEFAULT_TIMEOUT
    with_moves: bool = False

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]


class Row(NamedTuple):
    deal: int
    outcome: Outcome
    moves: str


class Batch(NamedTuple):
    counts: Counter[Outcome]
    rows: list[Row]  # Only for deals whose moves are wanted.


def play_batch(simulation: Simulation, deals: range, meter: Meter = unmetered) -> Batch:
    game, pack = simulation.game, simulation.pack
    with_moves = simulation.with_moves or deals[0] == simulation.deals[0]
    if simulation.player == "greedy" and not with_moves:
        score, variant = players.greedy_scorer(game), game.variant
        return Batch(Counter([score(shuffled(deal, pack), *variant) for deal in deals]), [])
    rows = [_play(simulation, deal, meter) for deal in deals]
    return Batch(Counter(row.outcome for row in rows), rows if with_moves else [])


def _play(simulation: Simulation, deal: int, meter: Meter) -> Row:
    game = simulation.game
    start = game.start(shuffled(deal, simulation.pack))
    if simulation.player == "solver":
        verdict, moves = players.solve(game, start, players.time_limit(simulation.timeout, meter))
        return Row(deal, verdict, " ".join(moves))
    play = players.greedy_game if simulation.player == "greedy" else players.expert_game
    turns = list(play(game, start))
    last = turns[-1][1] if turns else start
    return Row(deal, last.score, " ".join(move for move, _ in turns))
