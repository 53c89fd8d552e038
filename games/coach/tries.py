"""Trying a mistake again. It has no session, so it can change no save, score or statistic."""

from games.base import Position
from games.cards import Namer
from games.coach import lessons, lines
from games.coach.families import coach_of
from games.coach.mistakes import Judged, Mistake, Verdict
from games.players import Meter
from games.record import Record


class Try:
    def __init__(self, record: Record, mistake: Mistake, name: Namer) -> None:
        self.record, self.mistake, self._name = record, mistake, name
        self.start_again()

    @property
    def position(self) -> Position:
        return lines.after(self.mistake.table, self.moves)

    @property
    def is_over(self) -> bool:
        """Say whether the player has found the answer, or been shown it."""
        return bool(self.lesson.move)

    def start_again(self) -> None:
        self.moves: list[str] = []  # The harmless ones so far. None of them turns a card up.
        self.lesson = lessons.task(self.mistake, self._name)  # What to tell the player now.

    def show_answer(self) -> None:
        self.moves, self.lesson = [], lessons.answer(self.mistake, self._name)

    def play(self, text: str, meter: Meter) -> Verdict:
        """Judge a move. After a wrong one, the table is as it was at first. Raises MoveError."""
        judged = self._judged(text, meter)
        self.lesson = lessons.of_try(judged, self.mistake, self._name)
        return judged.verdict

    def _judged(self, text: str, meter: Meter) -> Judged:
        table = self.position
        move = table.check(text)
        if fault := self._fault([*self.moves, move], meter):
            self.start_again()
            return Judged(Verdict.WRONG, table, move, fault)
        if self._settles_it(table, move):
            return Judged(Verdict.RIGHT, table, move)
        self.moves.append(move)
        return Judged(Verdict.SO_FAR, table, move)

    def _fault(self, moves: list[str], meter: Meter) -> Mistake | None:
        mistake = self.mistake
        if moves == [mistake.played]:
            return mistake
        if moves == mistake.better.moves[: len(moves)]:
            return None
        return coach_of(self.record, meter).judge_try(mistake.at, moves)

    def _settles_it(self, table: Position, move: str) -> bool:
        """Whether the player has made the move that matters, or can no longer make the mistake."""
        mistake, after = self.mistake, table.after(move)
        *_, key = lines.plays(mistake.table, mistake.better.moves)
        if after.unseen_count < table.unseen_count or after.over:
            return True
        if coach_of(self.record).judges_single_moves:
            return True
        if key.cards and table.cards_in(move) == key.cards:
            return True
        return mistake.table.cards_in(mistake.played) not in map(after.cards_in, after.moves())
