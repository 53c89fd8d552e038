"""The judge of a game in which every card can be seen, as in Accordion.

The solver wins such a game after nearly any early move, by lines that nobody could foresee. So the
player is blamed only for breaking a principle, and only where the harm of that is plain.
"""

from collections.abc import Container, Iterator
from functools import cache

from games.base import Position
from games.coach import lines
from games.coach.judge import MOST_NAMED, Judge
from games.coach.mistakes import SURE_LOSS, Cost, Mistake
from games.players import Meter, expert_moves, method_of
from games.record import Record

_FEW_LEFT = 8  # With so few, a player can see to the end.


class OpenJudge(Judge):
    def __init__(self, record: Record, meter: Meter) -> None:
        super().__init__(record, meter)
        self._found: dict[str, Mistake] = {}  # The first of each kind. More would teach nothing.
        self._hint = cache(lambda position: expert_moves(self.game, position, meter)[0])

    def mistakes(self) -> Iterator[list[Mistake]]:
        for at, move in enumerate(self.record.moves[: self.record.at]):
            if mistake := self._breach(at, self.record.positions[at], move, self._found):
                self._found[mistake.kind] = mistake
                yield self._named()

    def with_losing_move(self, at: int) -> list[Mistake]:
        if mistake := self._breach(at, self.record.positions[at], self.record.moves[at]):
            self._found[mistake.kind] = mistake
        return self._named()

    def _named(self) -> list[Mistake]:
        return list(self._found.values())[:MOST_NAMED]

    def explain(self, at: int, repeats: tuple[int, ...] = ()) -> Mistake:
        mistake = self._breach(at, self.record.positions[at], self.record.moves[at])
        assert mistake
        return mistake

    def cost(self, at: int, moves: list[str]) -> Cost:
        return SURE_LOSS  # Here a cost is asked only for the move that is proved to lose.

    def fault(self, mistake: Mistake, moves: list[str]) -> Mistake | None:
        return self._breach(mistake.at, lines.after(mistake.position, moves[:-1]), moves[-1])

    def _breach(
        self, at: int, position: Position, move: str, known_kinds: Container[str] = ()
    ) -> Mistake | None:
        """Return the mistake, if breaking a principle here is plain or loses the student's win."""
        self.meter(1)
        answer = self._students_answer(position, move)
        if not (answer and answer.principle) or answer.principle.kind in known_kinds:
            return None
        after = position.after(move)
        if self._student_wins(position) and not self._student_wins(after):
            cost = SURE_LOSS if position.left <= _FEW_LEFT else None
            return Mistake(at, position, move, answer, cost)
        # A hint breaks a principle only if it finds no win that keeps to it.
        if answer.principle.is_plain(position) and move != self._hint(position):
            return Mistake(at, position, move, answer, None)
        return None

    def _student_wins(self, start: Position) -> bool:
        return start.won or any(after.won for _, after in method_of(self.game).game(start))
