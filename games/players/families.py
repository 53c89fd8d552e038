"""The players of each family of games. A family that is not listed here has none."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Generic, cast

from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.base import P, Position
from games.cards import Cards
from games.klondike import Klondike
from games.players.accordion import expert as accordion_expert
from games.players.accordion import greedy as accordion_greedy
from games.players.accordion import principles as accordion_principles
from games.players.accordion import solver as accordion_solver
from games.players.aces_high import expert as aces_high_expert
from games.players.aces_high import greedy as aces_high_greedy
from games.players.aces_high import ordinary as aces_high_ordinary
from games.players.aces_high import principles as aces_high_principles
from games.players.aces_high import solver as aces_high_solver
from games.players.aces_high.guide import AcesHighGuide
from games.players.klondike import dead_ends as klondike_dead_ends
from games.players.klondike import expert as klondike_expert
from games.players.klondike import greedy as klondike_greedy
from games.players.klondike import ordinary as klondike_ordinary
from games.players.klondike import principles as klondike_principles
from games.players.klondike import shortening as klondike_shortening
from games.players.klondike import solver as klondike_solver
from games.players.klondike.guide import KlondikeGuide
from games.players.rollout_guide import RolloutGuide
from games.players.search import Meter
from games.players.student import Method


def _none(*arguments: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Players(Generic[P]):
    greedy: Callable[[P], str | None]
    greedy_score: Callable[..., int]  # Takes a dealing order, and then the game's `variant`.
    expert: Callable[[P, Meter], list[str]]
    solver: Callable[[P, Meter], list[str] | None]  # None proves that there is no win.
    quick_positions: int  # The solver's effort on a deal that a player is waiting for.
    methods: dict[tuple[int, ...], Method[P, Any]]  # The principles, by variant.
    kept_cards: Callable[[P], Cards] = _none  # The cards that the principles keep uncovered.
    # Guides the coach's rollouts. None if every card can be seen before any choice is made.
    guide: RolloutGuide[P] | None = RolloutGuide()
    # Where the expert is a solver, this is its search, which stops at a fixed effort.
    experts_win: Callable[[P, Meter], list[str] | None] | None = None
    shorter_wins: Callable[[P, Meter, list[str] | None], Iterable[list[str]]] = _none
    # A solver that never holds a safe card back. Only for games in which holding one can help.
    plain_solver: Callable[[P, Meter], list[str] | None] | None = None
    # The cards that are proved never to move, often face down. Every card must be known.
    stuck_cards: Callable[[P], Cards] = _none
    # Whether a model of a careful person wins one try at a deal. The levels are based on this.
    ordinary_wins: Callable[[P, Random], bool] | None = None


_KLONDIKE = Players[Klondike](
    klondike_greedy.choose,
    klondike_greedy.score,
    klondike_expert.moves,
    klondike_solver.solve,
    klondike_solver.QUICK_POSITIONS,
    methods=klondike_principles.METHODS,
    guide=KlondikeGuide(),
    shorter_wins=klondike_shortening.shorter_wins,
    stuck_cards=klondike_dead_ends.stuck_cards,
    ordinary_wins=klondike_ordinary.wins,
)
_ACCORDION = Players[Accordion](
    accordion_greedy.choose,
    accordion_greedy.score,
    accordion_expert.moves,
    accordion_solver.solve,
    accordion_solver.QUICK_POSITIONS,
    methods={(): accordion_principles.METHOD},
    kept_cards=accordion_principles.kept_cards,
    guide=None,
    experts_win=accordion_expert.win,
)
_ACES_HIGH = Players[AcesHigh](
    aces_high_greedy.choose,
    aces_high_greedy.score,
    aces_high_expert.moves,
    aces_high_solver.solve,
    aces_high_solver.QUICK_POSITIONS,
    methods={(): aces_high_principles.METHOD},
    guide=AcesHighGuide(),
    plain_solver=partial(aces_high_solver.search, holding=False),
    ordinary_wins=aces_high_ordinary.wins,
)

# A game's positions are always of its own family, which no type can say.
PLAYERS = cast(
    "dict[str, Players[Position]]",
    {"klondike": _KLONDIKE, "accordion": _ACCORDION, "aces_high": _ACES_HIGH},
)
