"""Play a batch: a run of consecutive deals from a simulation."""

from contextlib import nullcontext

from games import players
from games.cards import shuffled
from games.players import Meter, strategy, unmetered
from games.players.surroundings import surroundings
from games.simulation.plan import BUILT_IN, Simulation

Outcome = int | str  # A score, or the solver's verdict.
Row = tuple[int | str, ...]  # As --csv prints it: the deal, then each player's outcome and moves.
Batch = tuple[list[Row], list[int]]  # The rows, and the deals where a strategy went in circles.


class WorkerDied(Exception):
    pass


def play_batch(simulation: Simulation, deals: range, meter: Meter = unmetered) -> Batch:
    game = simulation.game
    # The fast greedy scorer takes only a fresh deal and returns no moves, so it cannot serve for a
    # layout, for CSV, or for the first deal, whose moves the report replays.
    needs_rules = simulation.layout or simulation.with_moves or deals[0] == simulation.deals[0]
    if simulation.players == ["greedy"] and not needs_rules:
        score, pack, variant = players.greedy_scorer(game), simulation.pack, game.variant
        return [(deal, score(shuffled(deal, pack), *variant)) for deal in deals], []
    rows: dict[int, Row] = {deal: (deal,) for deal in deals}
    circles = []
    for seat, who in enumerate(simulation.players):
        with nullcontext() if who in BUILT_IN else surroundings(who).entered():
            for deal in deals:
                outcome, moves, has_circled = _play(simulation, seat, deal, meter)
                rows[deal] += outcome, " ".join(moves)
                if has_circled:
                    circles.append(deal)
    return list(rows.values()), circles


def _play(
    simulation: Simulation, seat: int, deal: int, meter: Meter
) -> tuple[Outcome, list[str], bool]:
    """Play one deal. Return the outcome, the moves, and whether the player went in circles."""
    game, position, who = simulation.game, simulation.start(deal), simulation.players[seat]
    if who == "solver":
        return *players.solve(game, position, players.time_limit(simulation.timeout, meter)), False
    if who == "greedy":
        turns = list(players.greedy_game(game, position))
    elif who == "student":
        turns = list(players.method_of(game).game(position, 0 if seat else simulation.without))
    elif who == "expert":
        turns = list(players.expert_game(game, position, meter))
    else:
        return strategy.game(who, position, deal)
    last = turns[-1][1] if turns else position
    return last.score, [move for move, _ in turns], False
