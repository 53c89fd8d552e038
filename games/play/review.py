"""Where a game was lost, and whether better play or only better luck would have saved it."""

from typing import NamedTuple

from games import players
from games.base import Position
from games.cards import Namer
from games.play import advice
from games.play.record import Record
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, Meter, time_limit, unmetered


class Review(NamedTuple):
    record: Record
    brink: advice.Brink
    expert: str | None = None  # Its move where the game was lost.
    after_expert: str = UNKNOWN  # The verdict on that move.

    @property
    def lost_at(self) -> int | None:
        return self.brink.at + 1 if 0 <= self.brink.at < self.record.at else None

    @property
    def certain(self) -> bool:
        beyond = self.brink.beyond
        return not beyond or (beyond.verdict == UNWINNABLE and not beyond.caveat)

    @property
    def shown(self) -> Record:
        """The game before the losing move, or else where it could last be won."""
        return self.record.play().shown_at(self.brink.at)

    @property
    def position(self) -> Position:
        return self.shown.position

    @property
    def played(self) -> str | None:
        return self.record.moves[self.brink.at] if self.lost_at else None

    @property
    def instead(self) -> str | None:
        if not self.lost_at:
            return None
        return self.expert if self.after_expert == WINNABLE else self.brink.win[0]

    def as_json(self) -> dict[str, object]:
        record, start = self.record, self.brink.beyond if self.brink.at < 0 else None
        return {
            "game": record.game.name,
            "deal": None if record.layout else record.deal,
            "score": record.position.score,
            "verdict": start.verdict if start else WINNABLE,
            "lost_at": self.lost_at,
            "played": self.played,
            "instead": self.instead,
            "expert": self.expert,
            "certain": self.certain,
        }

    def sentences(self, name: Namer) -> list[str]:
        if self.brink.at < 0:
            return [advice.why_no_win(self.brink)]
        if not (self.played and self.instead):
            won = self.record.position.won
            return ["This game was won." if won else "This game could still be won where it stops."]

        def said(move: str) -> str:
            return f"{self.position.say(move, name)} ({move})"

        lines = [
            f"{'Lost at' if self.certain else 'Lost no sooner than'} move {self.lost_at}: "
            f"{said(self.played)}.",
            f"A win was left after: {said(self.instead)}.",
        ]
        if self.expert == self.played:
            lines.append("Bad luck: the expert would have played the same.")
        elif self.after_expert == WINNABLE:
            lines.append("The expert would have found that move.")
        elif self.expert and self.after_expert == UNWINNABLE:
            lines.append(f"Bad luck: the expert's move, {said(self.expert)}, loses too.")
        elif self.expert:
            lines.append(f"The search ran out of time on the expert's move, {said(self.expert)}.")
        if not self.certain:
            lines.append("A search ran out of time, so the win may have lasted longer.")
        return lines


def review(
    record: Record, meter: Meter = unmetered, seconds: float = advice.SECONDS_A_PROBE
) -> Review:
    found = Review(record, advice.brink(record, meter, seconds))
    if not found.lost_at or not (plan := players.expert_plan(record.game, found.position, meter)):
        return found
    move, verdict = plan[0].move, WINNABLE
    if move == found.played:
        verdict = UNKNOWN  # No better known than the played move's.
    elif move != found.instead:
        after = found.position.after(move)
        solution = players.solve(record.game, after, time_limit(seconds, meter))
        verdict = UNKNOWN if solution.caveat else solution.verdict
    return found._replace(expert=move, after_expert=verdict)
