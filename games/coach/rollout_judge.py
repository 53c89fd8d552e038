"""The judge of a game with hidden cards, which measures moves by rollouts.

It works in three steps, and docs/experts.md gives their reasons.

1. Every move that is not plainly harmless is a *suspect*. The next sample always goes to the one
   that could yet prove the worst, until the game's effort is spent.
2. For a suspect that has proved a mistake, it looks for a principle that would have done better.
3. It measures the cost afresh, as the samples that picked the move out would overstate it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, reduce

from games import players
from games.base import Position
from games.coach import citing, lines, losses
from games.coach.judge import MOST_NAMED, Judge
from games.coach.mistakes import Answer, Cost, Mistake
from games.coach.rollouts import Rollouts
from games.players import Meter
from games.record import Record

_FIRST_FRESH_SEED = 100_000  # No suspect gets so many samples.
_GUESS_AT_A_PROVED_LOSS = 15
_GUESS_FOR_A_PRINCIPLE = 3
_SHARE_FOR_THE_LOSING_MOVE = 0.2  # Of the effort for a game.


@dataclass
class _Suspect:
    at: int
    guess: float  # At its loss, before any sample.
    is_exact: bool  # No card is in doubt, so one sample tells all.
    clarity: float  # How many standard errors its mean loss must reach.
    losses: list[int] = field(default_factory=list)

    @property
    def is_mistake(self) -> bool:
        if self.is_exact:
            return sum(self.losses) >= losses.SLIGHT
        return losses.is_mistake(self.losses, self.clarity)

    @property
    def doubt(self) -> float:
        if self.is_exact and self.losses:
            return 0
        return losses.doubt(self.losses, self.guess, self.clarity)


class RolloutJudge(Judge):
    def __init__(self, record: Record, meter: Meter) -> None:
        super().__init__(record, meter)
        self._rollouts = Rollouts(self.game, meter)
        self._guide = self._rollouts.guide
        self._effort = self._guide.effort(record.position)
        self._suspects: dict[int, _Suspect] = {}
        self._loss = cache(self._measure_loss)
        self._cost = cache(self._measure_cost)
        self._answer = cache(self._find_answer)

    def is_harmless(self, position: Position, move: str) -> bool:
        return self._guide.is_harmless(position, move)

    # Finding the mistakes

    def mistakes(self) -> Iterator[list[Mistake]]:
        self._suspects = {each.at: each for each in self._each_suspect()}
        doubts = {at: suspect.doubt for at, suspect in self._suspects.items()}
        while any(doubts.values()) and self._rollouts.effort < self._effort:
            suspect = self._suspects[max(doubts, key=doubts.__getitem__)]
            self._sample(suspect)
            doubts[suspect.at] = suspect.doubt
            if suspect.is_mistake and not suspect.doubt:
                yield self._named([each for each in self._found() if not each.doubt])
        yield self._named(self._found())

    def with_losing_move(self, at: int) -> list[Mistake]:
        if suspect := self._suspects.get(at):
            suspect.guess = max(suspect.guess, _GUESS_AT_A_PROVED_LOSS)
            limit = self._rollouts.effort + _SHARE_FOR_THE_LOSING_MOVE * self._effort
            while suspect.doubt and self._rollouts.effort < limit:
                self._sample(suspect)
        return self._named(self._found(), always=at)

    def _each_suspect(self) -> Iterator[_Suspect]:
        """Yield each move that could be a mistake. The one that the expert picks is not."""
        for at, move in enumerate(self.record.moves[: self.record.at]):
            before = self.record.positions[at]
            if before.over or (before.finish() and self.record.position.won):
                break
            if not self.is_harmless(before, move) and self._experts_moves(before)[:1] != [move]:
                guess, clarity = self._guess(before, move), losses.CLEAR
                if citing.broken(self.game, before, move):  # That is evidence too.
                    guess, clarity = guess + _GUESS_FOR_A_PRINCIPLE, losses.LIKELY
                yield _Suspect(at, guess, before.is_known, clarity)

    def _guess(self, before: Position, move: str) -> float:
        """Guess a move's loss from the expert's quick estimate, to decide what to sample first."""
        shortfall = self._guide.shortfall(before, move)
        return 4 if shortfall is None else 1 + min(max(shortfall, 0), 450) / 30

    def _sample(self, suspect: _Suspect) -> None:
        played = self.record.moves[suspect.at : suspect.at + 1]
        suspect.losses.append(self._loss(suspect.at, played, len(suspect.losses)))

    def _found(self) -> list[_Suspect]:
        return [suspect for suspect in self._suspects.values() if suspect.is_mistake]

    def _named(self, found: list[_Suspect], always: int = -1) -> list[Mistake]:
        """Choose the few that teach most. Overlooking one answer several times is one mistake."""
        runs: list[list[_Suspect]] = []
        for suspect in found:
            if runs and self._overlook_the_same(runs[-1][-1].at, suspect.at):
                runs[-1].append(suspect)
            else:
                runs.append([suspect])

        def weight(run: list[_Suspect]) -> tuple[bool, float]:
            loss = sum(sum(each.losses) / len(each.losses) for each in run)
            has_principle = self._answer(run[0].at).principle
            return any(each.at == always for each in run), 2 * loss if has_principle else loss

        chosen = sorted(runs, key=weight, reverse=True)[:MOST_NAMED]
        return [self.explain(first.at, tuple(each.at for each in rest)) for first, *rest in chosen]

    def _overlook_the_same(self, at: int, later: int) -> bool:
        """Say whether the answers at two points begin or end with the same move of cards."""
        first, second = (
            [
                play.cards
                for play in lines.plays(self.record.positions[each], self._answer(each).moves)
                if play.cards
            ]
            for each in (at, later)
        )
        return bool(first and second) and (first[0] == second[0] or first[-1] == second[-1])

    # Explaining one

    def explain(self, at: int, repeats: tuple[int, ...] = ()) -> Mistake:
        moves = self.record.moves
        cost = reduce(Cost.plus, (self.cost(each, [moves[each]]) for each in (at, *repeats)))
        return Mistake(at, self.record.positions[at], moves[at], self._answer(at), cost, repeats)

    def cost(self, at: int, moves: list[str]) -> Cost:
        return self._cost(at, tuple(moves))

    def _find_answer(self, at: int) -> Answer:
        """Return what should have been played in place of a mistake.

        That is the student's moves, if the mistake breaks a principle and they lose at most half as
        much. Otherwise it is the expert's, and no principle is cited.
        """
        position, played = self.record.positions[at], self.record.moves[at]
        answer = self._students_answer(position, played)
        if answer and not self._is_as_bad(at, answer.moves):
            return answer
        line = lines.foreseen(position, self._experts_moves)
        return Answer(lines.to_first_choice(position, line, position.cards_in(played)), None)

    def _experts_moves(self, position: Position) -> list[str]:
        return players.expert_moves(self.game, position, self.meter)

    # Judging a try

    def fault(self, mistake: Mistake, moves: list[str]) -> Mistake | None:
        *earlier, last = lines.plays(mistake.position, moves)
        if self.is_harmless(last.position, last.move):
            return None
        # Harmless moves do not turn a mistake into another move, but they may clear the waste.
        is_unchanged = all(self.is_harmless(play.position, play.move) for play in earlier)
        is_same_move = last.cards == mistake.position.cards_in(mistake.played)
        if is_same_move and is_unchanged and (last.cards or not earlier):
            return mistake
        if self._is_as_bad(mistake.at, moves):
            return mistake._replace(cost=self.cost(mistake.at, moves), repeats=())
        return None

    def _is_as_bad(self, at: int, moves: list[str]) -> bool:
        """Say whether some moves lose more than half as much as the mistake that was played.

        Both meet the same samples, and it is the difference between them that is tested.
        """
        played, excesses = self.record.moves[at : at + 1], []
        for seed in range(3 * self._samples(at) - 2):  # Or just one, if no card is in doubt.
            loss = self._loss(at, tuple(moves), seed)
            excesses.append(loss - self._loss(at, played, seed) // 2)
            if losses.is_clear(excesses):
                break
        return sum(excesses) > 0

    # Measuring

    def _samples(self, at: int) -> int:
        position = self.record.positions[at]
        return 1 if position.is_known else self._guide.samples(position)

    def _measure_loss(self, at: int, moves: tuple[str, ...], seed: int) -> int:
        return self._rollouts.loss(self.record.positions[at], list(moves), seed)

    def _measure_cost(self, at: int, moves: tuple[str, ...]) -> Cost:
        seeds = range(_FIRST_FRESH_SEED, _FIRST_FRESH_SEED + self._samples(at))
        return self._rollouts.cost(self.record.positions[at], list(moves), seeds)
