"""Describe a simulation: its game, its players and its deals."""

from typing import NamedTuple

from games.base import Game, Position
from games.cards import LAST_DEAL, PACK, Cards, shuffled
from games.players import DEFAULT_TIMEOUT
from games.players.unseen import sampled
from games.registry import GAMES

BUILT_IN = ("greedy", "student", "expert", "solver")


class Simulation(NamedTuple):
    game_name: str
    players: list[str]  # One, or two to compare. Each is built in, or the path of a strategy.
    deals: range
    pack: Cards = PACK
    timeout: float = DEFAULT_TIMEOUT
    with_moves: bool = False
    layout: Position | None = None  # If set, `pack` holds its cards and a deal shuffles its ??.
    opening: tuple[str, ...] = ()  # Made on the layout, before the players take over.
    without: int = 0  # The number of a principle that the first player, a student, leaves out.

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    @property
    def names(self) -> list[str]:
        """Return the players as a report calls them."""
        first, *rest = self.players
        return [f"{first} without {self.without}" if self.without else first, *rest]

    def start(self, deal: int) -> Position:
        if not self.layout:
            return self.game.start(shuffled(deal, self.pack))
        # A strategy's `random` is seeded with the deal. The cards get another seed, so that its
        # choices are independent of them.
        position = sampled(self.layout, LAST_DEAL + deal)
        for move in self.opening:
            position = position.after(move)
        return position
