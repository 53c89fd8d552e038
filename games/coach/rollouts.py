"""Judging moves by what the player could see, as backgammon programs do.

The unseen cards are dealt afresh many times, and on each such table the expert plays on twice:
from before the moves, and from after them. The tables are seeded and the effort is counted, never
timed, so every machine comes to the same answer.
"""

from collections.abc import Callable, Hashable
from typing import Generic

from games.base import P, Position
from games.coach import lines
from games.coach.chances import Chances
from games.players import Meter
from games.players.unseen import dealt_afresh, hidden_cards

_EFFORT_OF_A_PLAN = 4  # Beside its search, in the time that a search takes for one position.


class Expert(Generic[P]):
    """Remembers its plans, so games that come to look alike cost no more than one."""

    def __init__(
        self, planner: Callable[[P, Meter], list[str]], top_score: int, meter: Meter
    ) -> None:
        self._planner, self.top_score, self._outer_meter = planner, top_score, meter
        self._plans: dict[P, list[str]] = {}
        self.effort = 0

    def _meter(self, positions: int) -> None:
        self.effort += positions
        self._outer_meter(positions)

    def plan(self, position: P) -> list[str]:
        """None are left once the game is over, or can no longer be lost."""
        self._meter(1)
        if (seen := position.blanked()) not in self._plans:
            self._meter(_EFFORT_OF_A_PLAN)
            self._plans[seen] = [] if _is_won(position) else self._planner(seen, self._meter)
        return self._plans[seen]


def _is_won(position: Position) -> bool:
    return position.won or bool(position.finish())


class _Game(Generic[P]):
    """One of the expert's games, which can be played a plan at a time."""

    def __init__(self, start: P, expert: Expert[P]) -> None:
        self.position = start
        self.moves: list[str] = []
        self.is_over, self._expert = False, expert

    def play_a_plan(self) -> None:
        plan = self._expert.plan(self.position)
        self.position = lines.after(self.position, plan)
        self.moves += plan
        self.is_over = not plan

    def play_out(self) -> Position:
        while not self.is_over:
            self.play_a_plan()
        return self.position


class Trial(Generic[P]):
    """Of some moves from a position. `essence` is the same for positions that play alike."""

    def __init__(
        self,
        before: P,
        moves: list[str],
        expert: Expert[P],
        essence: Callable[[P], Hashable],
    ) -> None:
        self.before, self.moves, self._expert, self._essence = before, moves, expert, essence
        self._hidden = hidden_cards(before)
        self.chances = Chances(is_exact=len(self._hidden) < 2)
        self.spoilt: list[tuple[P, list[str]]] = []  # The games that went better without them.
        self._joined: list[_Game[P]] = []  # Those that came together, and have not been played out.

    def add_table(self) -> None:
        table = dealt_afresh(self.before.blanked(), self.chances.tables, self._hidden)
        after = lines.after(table, self.moves)
        without, with_them = _Game(table, self._expert), _Game(after, self._expert)
        if self._come_together(without, with_them):
            self._joined.append(without)
            self.chances = self.chances.with_table(False, False, 0)
            return
        ends = without.position, with_them.position
        wins, wins_after = map(_is_won, ends)
        score, score_after = (self._expert.top_score if _is_won(end) else end.score for end in ends)
        self.chances = self.chances.with_table(wins, wins_after, score - score_after)
        if score > score_after:
            self.spoilt.append((table, without.moves))

    def _come_together(self, *games: _Game[P]) -> bool:
        """Most moves change nothing. Played side by side, their two games soon show that."""
        reached_by: dict[Hashable, _Game[P]] = {self._essence(games[0].position): games[0]}
        game = games[1]
        while reached_by.setdefault(self._essence(game.position), game) is game:
            if not (going := [each for each in games if not each.is_over]):
                return False
            game = max(going, key=lambda each: (each.position.unseen_count, -len(each.moves)))
            game.play_a_plan()
        return True

    def full_chances(self) -> Chances:
        """With the wins on tables where the moves changed nothing, which only a report needs."""
        while self._joined:
            is_won = _is_won(self._joined[-1].play_out())
            self.chances = self.chances._replace(both=self.chances.both + is_won)
            self._joined.pop()
        return self.chances
