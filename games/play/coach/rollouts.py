"""Judging a move by what the player could see, as backgammon programs do.

The unseen cards are dealt afresh many times, and on each such table the expert plays on twice:
from before the move, and from after it. The tables are seeded and counted, never timed, so every
machine comes to the same answer.
"""

from math import sqrt
from typing import NamedTuple

from games import players
from games.base import Game, Position
from games.players import UNWINNABLE, Meter, position_limit
from games.players.unseen import dealt_afresh, hidden_cards

# Accordion's expert is slow to lose, and its lesson rests on no count.
_MOST_TABLES = {"accordion": 4, "klondike-draw3": 100, "klondike-redeal": 120}
_MOST_TABLES_OTHERWISE = 400
_FEWEST_TABLES = 20
_ENOUGH = 100  # To quote a mean score.
_LOOK_EVERY = 5  # Tables.
_PATIENCE = 70_000  # Positions, or about two seconds. From then on, a rough answer will do.

# What a move may cost, as shares of all the tables.
_SLIGHT = 0.1  # Less is no mistake, unless it halves the chances.
_GRAVE = 0.3  # So much must never pass for luck.

_SLIGHT_POINTS = 1.5  # Where wins are rare, the mean score shows a mistake sooner.

# In standard errors. Stopping early takes more, as each look is another chance to be misled.
_CLEAR, _CLEAR_EARLY = 2.3, 3.2


class Chances(NamedTuple):
    """On how many tables the expert won, and how its scores differed."""

    tables: int = 0
    both: int = 0
    only_before: int = 0
    only_after: int = 0
    points: int = 0  # That the move cost on all the tables together, where games are played out.
    squared_points: int = 0

    @property
    def before(self) -> float:
        return (self.both + self.only_before) / self.tables

    @property
    def after(self) -> float:
        return (self.both + self.only_after) / self.tables

    @property
    def cost(self) -> float:
        return (self.only_before - self.only_after) / self.tables

    @property
    def error(self) -> float:
        """The standard error of the cost. Only a table on which the two games differ adds to it."""
        return sqrt(self.only_before + self.only_after) / self.tables

    @property
    def mean_points(self) -> float:
        return self.points / self.tables

    @property
    def points_error(self) -> float:
        return sqrt(self.squared_points - self.points * self.mean_points) / self.tables

    @property
    def is_slight(self) -> bool:
        halves_them = self.cost >= max(self.after, _SLIGHT / 2)
        return self.cost < _SLIGHT and not halves_them

    @property
    def is_sound(self) -> bool:
        costs_few_points = self.mean_points + self.points_error < _SLIGHT_POINTS
        costs_few_wins = self.cost <= max(self.error, _SLIGHT * self.before)
        return costs_few_wins and self.cost + self.error < _SLIGHT and costs_few_points

    def costs_wins(self, clarity: float = _CLEAR) -> bool:
        is_certain = self.tables == 1
        return not self.is_slight and (is_certain or self.cost >= clarity * self.error)

    def costs_points(self) -> bool:
        least = max(_SLIGHT_POINTS, _CLEAR_EARLY * self.points_error)
        return self.mean_points >= least and self.cost >= 0

    @property
    def is_mistake(self) -> bool:
        return self.costs_wins() or self.costs_points()

    def is_settled(self, is_hurried: bool) -> bool:
        """Whether more tables could hardly change the answer."""
        if self.costs_wins(_CLEAR if is_hurried else _CLEAR_EARLY):
            return True
        # With no difference yet, the error is nought, but the next few tables could bring one.
        at_worst = self.cost + _CLEAR * max(self.error, 2.5 / self.tables)
        if at_worst >= (_GRAVE if is_hurried or self.costs_points() else _SLIGHT):
            return False
        points_at_worst = self.mean_points + _CLEAR * self.points_error
        return points_at_worst < _SLIGHT_POINTS or (self.costs_points() and self.tables >= _ENOUGH)

    def with_table(self, wins_before: bool, wins_after: bool, points: int) -> "Chances":
        return Chances(
            self.tables + 1,
            self.both + (wins_before and wins_after),
            self.only_before + (wins_before and not wins_after),
            self.only_after + (wins_after and not wins_before),
            self.points + points,
            self.squared_points + points**2,
        )


class Line(NamedTuple):
    start: Position
    moves: list[str]


def judge(game: Game, before: Position, move: str, meter: Meter) -> tuple[Chances, list[Line]]:
    """Of a move that loses a winnable game. It also gives the expert's games that this spoils."""
    hidden = hidden_cards(before)
    if len(hidden) < 2:  # There is only one table, and the solver has spoken on it.
        return Chances(tables=1, only_before=1), []
    expert, chances, spoilt = _Expert(game, meter), Chances(), []
    for seed in range(_MOST_TABLES.get(game.name, _MOST_TABLES_OTHERWISE)):
        table = dealt_afresh(before.blanked(), seed, hidden)
        (moves, end), (_, end_after) = expert.play(table), expert.play(table.after(move))
        wins, wins_after = _is_as_good_as_won(end), _is_as_good_as_won(end_after)
        points = 0 if expert.cuts_games_short else end_after.left - end.left
        chances = chances.with_table(wins, wins_after, points)
        if (wins and not wins_after) or points > 0:
            spoilt.append(Line(table, moves))
        is_time_to_look = chances.tables >= _FEWEST_TABLES and chances.tables % _LOOK_EVERY == 0
        if is_time_to_look and chances.is_settled(is_hurried=expert.positions > _PATIENCE):
            break
    return chances, spoilt


def _is_as_good_as_won(position: Position) -> bool:
    return position.won or bool(position.finish())


class _Expert:
    """Remembers its plans, so two games that come to look alike cost no more than one."""

    def __init__(self, game: Game, meter: Meter) -> None:
        self._game, self._outer_meter = game, meter
        self.positions = 0
        self.cuts_games_short = bool(players.players_of(game).stuck_cards)  # It has a quick proof.
        self._plans: dict[Position, list[str]] = {}

    def _meter(self, positions: int) -> None:
        self.positions += positions
        self._outer_meter(positions)

    def play(self, position: Position) -> tuple[list[str], Position]:
        """Its moves until the result is known, and the position then."""
        moves: list[str] = []
        while not _is_as_good_as_won(position) and (plan := self._plan(position)):
            for move in plan:
                moves.append(move)
                position = position.after(move)
        return moves, position

    def _plan(self, position: Position) -> list[str]:
        self._meter(1)
        if (seen := position.blanked()) not in self._plans:
            if self.cuts_games_short and self._is_plainly_lost(position):
                return []
            self._plans[seen] = players.expert_moves(self._game, seen, self._meter)
        return self._plans[seen]

    def _is_plainly_lost(self, position: Position) -> bool:
        """This look at the hidden cards changes no move. It only spares the rest of the game."""
        return players.solve(self._game, position, position_limit(1)).verdict == UNWINNABLE
