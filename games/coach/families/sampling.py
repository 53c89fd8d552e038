"""The coach of a game with hidden cards, which shares out rollouts among the player's moves.

Every move that is not plainly harmless is a suspect. The expert's quick estimate gives each a first
guess at its loss, and the next table always goes to the one that could yet prove the worst.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, cast

from games.base import P
from games.coach import lines
from games.coach.advice import Adviser
from games.coach.chances import SURE_LOSS, Chances
from games.coach.families.base import Coach
from games.coach.mistakes import Advice, Effect, Harm, Mistake
from games.coach.rollouts import Expert, Trial
from games.players import Meter, Players, players_of
from games.players.unseen import hidden_cards
from games.record import Record

_GUESS_AT_A_PROVED_LOSS = 15
_SHARE_FOR_ONE_MOVE = 0.25  # Of the effort for a game: for the losing move, or for a try.
_SIZE_OF_A_PLAIN_MISTAKE = 5  # At the least.
_MOST_VOTES = 30


@dataclass
class _Suspect(Generic[P]):
    trial: Trial[P]
    guess: float
    plain_harm: Harm | None  # With one, it is a mistake whatever the rollouts show.

    @property
    def is_mistake(self) -> bool:
        return bool(self.plain_harm) or self.trial.chances.is_mistake

    @property
    def doubt(self) -> float:
        return self.trial.chances.doubt(self.guess)


def _guess(shortfall: int | None) -> float:
    """At a move's loss. It only shares out the effort."""
    return 4 if shortfall is None else 1 + min(max(shortfall, 0), 450) / 30


class SamplingCoach(Coach[P]):
    def __init__(self, record: Record, meter: Meter) -> None:
        super().__init__(record, meter)
        self._players = cast("Players[P]", players_of(self.game))
        assert self._players.guide
        self.guide = self._players.guide
        self.effort = self.guide.effort(self.table(0))

    def rollout_plan(self, position: P, meter: Meter) -> list[str]:
        hasty = self.guide.hasty_moves(position, meter)
        return self._players.expert(position, meter) if hasty is None else hasty

    def plain_harm(self, before: P, move: str) -> Harm | None:
        """Of a move that is a mistake without any sampling."""
        return None

    def parting(self, before: P, played: str, line: list[str]) -> lines.Parting | None:
        return None

    # Finding the mistakes

    def mistakes(self, share: float = 1) -> Iterator[list[Mistake]]:
        if found := self._found(only_settled=True):
            yield found
        suspects = self._suspects.values()
        while suspects and self._expert.effort < share * self.effort:
            if not (suspect := max(suspects, key=lambda each: each.doubt)).doubt:
                break
            suspect.trial.add_table()
            if suspect.is_mistake and not suspect.doubt:
                yield self._found(only_settled=True)
        yield self._found(only_settled=share < 1)

    def _found(self, only_settled: bool) -> list[Mistake]:
        return [
            self._mistake(at, suspect)
            for at, suspect in self._suspects.items()
            if suspect.plain_harm or (suspect.is_mistake and not (only_settled and suspect.doubt))
        ]

    @cached_property
    def _expert(self) -> Expert[P]:
        return Expert(self.rollout_plan, self.game.winning_score, self.meter)

    @cached_property
    def _suspects(self) -> dict[int, _Suspect[P]]:
        """By the number of moves before each. The expert's own moves are never among them."""
        adviser, suspects = Adviser(self.game), {}
        for at, move in enumerate(self.record.moves[: self.record.at]):
            before = self.table(at)
            if before.over or (before.finish() and self.record.position.won):
                break
            if adviser.hint(before, self.meter).move != move and not self.guide.is_harmless(
                before, move
            ):
                suspects[at] = self._suspect(
                    before, [move], _guess(self.guide.shortfall(before, move))
                )
        return suspects

    def _suspect(self, before: P, moves: list[str], guess: float) -> _Suspect[P]:
        trial = Trial(before, moves, self._expert, self.guide.essence)
        return _Suspect(trial, guess, self.plain_harm(lines.after(before, moves[:-1]), moves[-1]))

    def _settle(self, suspect: _Suspect[P]) -> None:
        limit = self._expert.effort + _SHARE_FOR_ONE_MOVE * self.effort
        while suspect.doubt and self._expert.effort < limit:
            suspect.trial.add_table()

    def judge_losing_move(self, at: int, win: list[str]) -> tuple[Chances, Mistake | None]:
        before, move = self.table(at), self.record.moves[at]
        suspect = self._suspects.get(at) or self._suspect(before, [move], 0)
        if suspect.trial.chances.is_exact and at in self._suspects:  # The solver has spoken.
            parting = self.parting(before, move, win)
            harm = parting and parting.harm.as_seen(hidden_cards(before))
            better = self.advice_against(before, move, lines.foreseen(before, win))
            mistake = Mistake(at, before, move, harm or Harm(), better, SURE_LOSS.loss, SURE_LOSS)
            return SURE_LOSS, mistake
        self._settle(replace(suspect, guess=max(suspect.guess, _GUESS_AT_A_PROVED_LOSS)))
        is_mistake = at in self._suspects and suspect.is_mistake
        return suspect.trial.full_chances(), self._mistake(at, suspect) if is_mistake else None

    def judge_try(self, at: int, moves: list[str]) -> Mistake | None:
        before = self.table(at)
        if self.guide.is_harmless(lines.after(before, moves[:-1]), moves[-1]):
            return None
        self._settle(suspect := self._suspect(before, moves, _GUESS_AT_A_PROVED_LOSS))
        return self._mistake(at, suspect) if suspect.is_mistake else None

    # Explaining one

    def _mistake(self, at: int, suspect: _Suspect[P]) -> Mistake:
        before, played = suspect.trial.before, suspect.trial.moves[0]
        hints = self.foreseen_hints(before)
        line = [hint.move for hint in hints]
        harm = suspect.plain_harm or self._likeliest_harm(suspect.trial, line)
        moves = self.advice_against(before, played, line).moves
        if harm.effect == Effect.BURIED_UNTRIED:  # The move that matters turns a card up.
            moves = line
        elif suspect.plain_harm:
            rescues = (
                play for play in lines.plays(before, line) if play.cards[:1] == harm.cards[:1]
            )
            moves = next((line[: play.number + 1] for play in rescues), moves)
        better = Advice(moves, hints[len(moves) - 1].reason)
        if not suspect.trial.chances.is_mistake:
            return Mistake(at, before, played, harm, better, _SIZE_OF_A_PLAIN_MISTAKE)
        chances = suspect.trial.full_chances()
        return Mistake(at, before, played, harm, better, chances.mean_loss, chances)

    def _likeliest_harm(self, trial: Trial[P], foreseen: list[str]) -> Harm:
        """The one that the player could foresee, or else the commonest in the spoilt games."""
        unseen = hidden_cards(trial.before)
        for games in [(trial.before, foreseen)], trial.spoilt[:_MOST_VOTES]:
            partings = (self.parting(start, trial.moves[0], moves) for start, moves in games)
            harms = (parting.harm.as_seen(unseen) for parting in partings if parting)
            if votes := Counter(filter(None, harms)):
                return votes.most_common(1)[0][0]
        return Harm()
