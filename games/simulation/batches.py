"""What a simulation is asked to do, how each of its games starts, and the playing of a batch."""

from contextlib import nullcontext
from typing import Any, NamedTuple

from games import players
from games.base import Game, IllegalMove, Position
from games.cards import HIDDEN, PACK, Card, Cards, shuffled, suit
from games.klondike import Klondike
from games.players import DEFAULT_TIMEOUT, Meter, strategy, unmetered
from games.players.surroundings import surroundings
from games.registry import GAMES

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
        position = filled_in(self.layout, self.pack, deal)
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
        with nullcontext() if who in BUILT_IN else surroundings(who).entered():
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


def pack_of(layout: Position) -> Cards:
    """All its cards, with HIDDEN for each ??. Refuses a layout if those could be any cards."""
    places = layout.places()
    pack = sum(places.values(), ())
    for top in places.get("Foundations", ()):
        pack += PACK[suit(top) : top : 4]
    is_standard = len(pack) == len(PACK) and len(_unnamed(pack)) == pack.count(HIDDEN)
    if HIDDEN in layout.undealt and not is_standard:
        raise IllegalMove("The pack is not the standard 52, so its ?? could be any cards.")
    return pack


def _unnamed(pack: Cards) -> list[Card]:
    return [card for card in PACK if card not in pack]


def filled_in(layout: Any, pack: Cards, deal: int) -> Position:
    """The layout with a card for each ?? that play could turn up.

    One that is buried in an Accordion pile stays as it is, or the players would see it.
    """
    spare = shuffled(deal, _unnamed(pack))

    def filled(pile: Cards) -> Cards:
        return tuple(spare.pop() if card == HIDDEN else card for card in pile)

    if isinstance(layout, Klondike):
        layout = layout._replace(down=tuple(map(filled, layout.down)))
    position: Position = layout._replace(stock=filled(layout.stock))
    return position
