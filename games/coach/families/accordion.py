"""What Accordion adds to the coach.

Nothing is hidden for long, so nothing is sampled. A mistake is a move that the solver proves to
lose, or one that breaks the plan: to deal every card first, and then to keep one rank uncovered.
"""

from collections.abc import Iterator

from games import players
from games.accordion import Accordion
from games.cards import rank
from games.coach import lines
from games.coach.chances import SURE_LOSS, Chances
from games.coach.families.base import Coach
from games.coach.lines import Parting, plays
from games.coach.mistakes import Advice, Effect, Harm, Mistake
from games.players import UNWINNABLE, WINNABLE, Solution, position_limit
from games.players.accordion.principles import kept_cards
from games.players.accordion.solver import LAST_PILES
from games.players.hints import Reason, Why

_GLANCE, _LOOK = 30_000, 300_000  # In positions. The first is about a tenth of a second.
_SIZE_OF_A_BROKEN_PLAN = 20
_SWEEP = 4  # A card that a win leaves on top until so few piles are left is one of its sweepers.


class AccordionCoach(Coach[Accordion]):
    judges_single_moves = True

    def mistakes(self, share: float = 1) -> Iterator[list[Mistake]]:
        """The first of each way of breaking the plan, as the rest would teach nothing more."""
        moves = range(self.record.at)
        early = (at for at in moves if self.table(at).stock and self.record.moves[at] != "d")
        found = [self._too_soon(at, self.record.moves[at]) for at in early][:1]
        yield found
        if self._solve(self.table(self.record.at), _GLANCE).verdict != WINNABLE:
            yield found + self._first_cover_of_kept_rank()

    def _too_soon(self, at: int, move: str) -> Mistake:
        harm = Harm(Effect.BEFORE_DEALING)
        return Mistake(at, self.table(at), move, harm, Advice(["d"]), _SIZE_OF_A_BROKEN_PLAN)

    def _first_cover_of_kept_rank(self) -> list[Mistake]:
        """The rank that the table marks or the one that the hints keep, whichever lasted longer."""
        dealt = [at for at in range(self.record.at) if not self.table(at).stock]
        if not dealt or (first := self.table(dealt[0])).score <= LAST_PILES:
            return []
        whole = {rank(card) for card in kept_cards(first)}
        for at in dealt:
            before, move = self.table(at), self.record.moves[at]
            covered = before.cards_in(move)[1]
            if before.score > LAST_PILES and whole == {rank(covered)}:
                return self._cover(at, move)
            whole.discard(rank(covered))
        return []

    def _cover(self, at: int, move: str) -> list[Mistake]:
        """No mistake if the expert does the same, or there was nothing else to do."""
        before = self.table(at)
        covered = before.cards_in(move)[1]
        (experts, *_) = players.expert_moves(self.game, before, self.meter)
        others = [each for each in (experts, *before.moves()) if not _covers(before, each, covered)]
        if move == experts or not others:
            return []
        kept = tuple(card for card in before.tops if rank(card) == rank(covered))
        harm = Harm(Effect.COVERED_KEPT_RANK, kept)
        better = Advice(others[:1], Reason(Why.SPARES, kept))
        return [Mistake(at, before, move, harm, better, _SIZE_OF_A_BROKEN_PLAN)]

    def judge_losing_move(self, at: int, win: list[str]) -> tuple[Chances, Mistake | None]:
        before, move = self.table(at), self.record.moves[at]
        if before.stock:
            return SURE_LOSS, self._too_soon(at, move)._replace(
                size=SURE_LOSS.loss, chances=SURE_LOSS
            )
        parting = self.parting(before, move, win)
        harm = parting.harm if parting else Harm()
        better = Advice(win[:1], Reason(Why.WINS_SOON, number=len(win)))
        return SURE_LOSS, Mistake(at, before, move, harm, better, SURE_LOSS.loss, SURE_LOSS)

    def judge_try(self, at: int, moves: list[str]) -> Mistake | None:
        before, move = self.table(at), moves[-1]
        if before.stock:
            return None if move == "d" else self._too_soon(at, move)
        verdict = self._solve(before.after(move), _LOOK).verdict
        if verdict == WINNABLE:
            return None
        wrong = Mistake(at, before, move, Harm(), Advice([]), SURE_LOSS.loss)
        if self._solve(before, _LOOK).verdict == WINNABLE:
            return wrong._replace(chances=SURE_LOSS if verdict == UNWINNABLE else None)
        # No win is known from either side, so only the plan can be held to.
        kept = before.cards_in(self.record.moves[at])[1]
        harm = Harm(Effect.COVERED_KEPT_RANK, before.cards_in(move)[1:])
        return wrong._replace(harm=harm) if _covers(before, move, kept) else None

    def clearest_win(self, at: int, win: list[str]) -> list[str]:
        """The lesson names its first move, which would puzzle a player who made that move later."""
        before = self.table(at)
        later = {play.cards for play in plays(before, list(self.record.moves[at : self.record.at]))}
        for move in [] if before.stock else dict.fromkeys([*win[:1], *before.moves()]):
            if before.cards_in(move) not in later:
                verdict, rest = self._solve(before.after(move), _GLANCE)
                if verdict == WINNABLE:
                    return [move, *rest]
        return win

    def parting(self, before: Accordion, played: str, line: list[str]) -> Parting | None:
        first, *_ = whole = [play for play in plays(before, line) if play.cards]
        if before.stock:
            return Parting(first, Harm(Effect.BEFORE_DEALING))
        covered, after = before.cards_in(played)[1], before.after(played)
        if before.tops.count(covered) > 1:  # In such a pack, a card's name does not tell its pile.
            return None
        if before.score >= LAST_PILES:
            near_the_end = lines.after(before, line[: whole[-_SWEEP].number])
            if covered in near_the_end.tops:
                return Parting(first, Harm(Effect.COVERED_SWEEPER, (covered,)))
        if first.cards not in map(after.cards_in, after.moves()):
            return Parting(first, Harm(Effect.SPOILT_MATCH, first.cards))
        use = next((play for play in whole if covered in play.cards), None)
        if use and use.cards != before.cards_in(played):
            (other,) = (card for card in use.cards if card != covered)
            return Parting(first, Harm(Effect.COVERED_LINK, (covered, other)))
        return None

    def _solve(self, position: Accordion, effort: int) -> Solution:
        return players.solve(self.game, position, position_limit(effort, self.meter))


def _covers(position: Accordion, move: str, card_of_rank: int) -> bool:
    return rank(position.cards_in(move)[1]) == rank(card_of_rank)
