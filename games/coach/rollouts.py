"""Measuring moves by what the player could see, as backgammon programs do.

A *sample* is one way that the unseen cards could lie. In each, the expert plays the game out
twice: from before the moves, and from after them. Those games are the *rollouts*. The samples are
seeded and the effort is counted, never timed, so every machine comes to the same answer.
"""

from collections.abc import Hashable
from typing import NamedTuple

from games.base import Game, Position
from games.coach import lines, losses
from games.coach.mistakes import Cost
from games.players import Meter, players_of
from games.players.unseen import hidden_cards, sampled

_EFFORT_OF_A_PLAN = 4  # Beside its search, in the time that a search takes for one position.


class _Sample(NamedTuple):
    wins_before: bool
    wins_after: bool
    points: int  # How far the moves lowered the score.

    @property
    def loss(self) -> int:
        return losses.of_sample(self.wins_before - self.wins_after, self.points)


class Rollouts:
    """The rollouts of one game. Plans are cached, so games that come to look alike cost little."""

    def __init__(self, game: Game, meter: Meter) -> None:
        self._game, self._players, self._outer_meter = game, players_of(game), meter
        assert self._players.guide
        self.guide = self._players.guide
        self._plans: dict[Position, list[str]] = {}
        self.effort = 0  # In positions searched.

    def loss(self, before: Position, moves: list[str], seed: int) -> int:
        """Return what some moves lose in one sample.

        Most moves change nothing. The two games are played side by side, which soon shows that.
        """
        start = sampled(before.blanked(), seed, hidden_cards(before))
        games, going = [start, lines.after(start, moves)], {0, 1}
        reached_by: dict[Hashable, int] = {self.guide.essence(start): 0}
        side, turns = 1, [0, 0]
        while reached_by.setdefault(self.guide.essence(games[side]), side) == side:
            if not going:
                return self._compared(*games).loss
            # The game that has seen fewer cards is the one that lags.
            side = max(going, key=lambda each: (games[each].unseen_count, -turns[each]))
            if not (plan := self._plan(games[side])):
                going.remove(side)
            games[side], turns[side] = lines.after(games[side], plan), turns[side] + len(plan)
        return 0

    def cost(self, before: Position, moves: list[str], seeds: range) -> Cost:
        """Return what some moves cost, on average over these samples."""
        samples = []
        for seed in seeds:
            start = sampled(before.blanked(), seed, hidden_cards(before))
            ends = self._played_out(start), self._played_out(lines.after(start, moves))
            samples.append(self._compared(*ends))
        before_share, after_share, points = (sum(each) / len(seeds) for each in zip(*samples))
        loss = sum(sample.loss for sample in samples) / len(seeds)
        return Cost(before_share, after_share, points, loss, len(seeds))

    def _compared(self, without: Position, with_moves: Position) -> _Sample:
        top = self._game.winning_score
        score, score_after = (top if _is_won(end) else end.score for end in (without, with_moves))
        return _Sample(score == top, score_after == top, score - score_after)

    def _played_out(self, position: Position) -> Position:
        while plan := self._plan(position):
            position = lines.after(position, plan)
        return position

    def _plan(self, position: Position) -> list[str]:
        """Return the expert's next moves, or none once the game is over or cannot be lost."""
        self._meter(1)
        if (seen := position.blanked()) not in self._plans:
            self._meter(_EFFORT_OF_A_PLAN)
            plan = [] if _is_won(position) else self.guide.hasty_moves(seen, self._meter)
            self._plans[seen] = self._players.expert(seen, self._meter) if plan is None else plan
        return self._plans[seen]

    def _meter(self, positions: int) -> None:
        self.effort += positions
        self._outer_meter(positions)


def _is_won(position: Position) -> bool:
    return position.won or bool(position.finish())
