"""What a simulation is asked to do, and the playing of one stretch of its deals."""

from collections import Counter
from contextlib import nullcontext
from typing import NamedTuple

from games import players
from games.base import Game
from games.cards import PACK, Cards, shuffled
from games.players import Meter, strategy, unmetered
from games.registry import GAMES
from games.simulation.entrants import Entrant, Outcome, Result


class WorkerDied(Exception):
    pass


class Simulation(NamedTuple):
    game_name: str
    player: str
    deals: range
    pack: Cards = PACK
    timeout: float = players.DEFAULT_TIMEOUT
    with_moves: bool = False
    against: str | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    def entrants(self) -> list[Entrant]:
        return [Entrant(who) for who in (self.player, self.against) if who is not None]


class Row(NamedTuple):
    deal: int
    results: list[Result]  # One for each entrant.


class Batch(NamedTuple):
    counts: Counter[tuple[Outcome, ...]]  # Of the entrants' outcomes on the same deal.
    rows: list[Row]  # Only for deals whose moves are wanted.
    caveats: int = 0


def play_batch(simulation: Simulation, deals: range, meter: Meter = unmetered) -> Batch:
    game, pack, entrants = simulation.game, simulation.pack, simulation.entrants()
    with_moves = simulation.with_moves or deals[0] == simulation.deals[0]
    if simulation.player == "greedy" and len(entrants) == 1 and not with_moves:
        score, variant = players.greedy_scorer(game), game.variant
        return Batch(Counter([(score(shuffled(deal, pack), *variant),) for deal in deals]), [])
    rows = []
    has_strategy = any(each.is_strategy for each in entrants)
    with strategy.output_diverted() if has_strategy else nullcontext():
        for deal in deals:
            start = game.start(shuffled(deal, pack))
            results = [each.play(game, start, deal, simulation.timeout, meter) for each in entrants]
            rows.append(Row(deal, results))
    counts = Counter(tuple(result.outcome for result in row.results) for row in rows)
    caveats = sum(row.results[0].has_caveat for row in rows)
    return Batch(counts, rows if with_moves else [], caveats)
