"""Where a game was lost, what would have been better, and how the expert would have fared."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from games import cards, players
from games.cards import Namer
from games.play.coach import advice, better_move
from games.play.record import Record
from games.players import UNWINNABLE, WINNABLE, Meter, unmetered

_SECONDS_TO_SHORTEN = 0.3  # The first moves of a short win are the ones with a point.


class Lesson(NamedTuple):
    at: int  # After so many moves.
    text: str
    move: str = ""  # To show on the table.


class Review(NamedTuple):
    record: Record
    brink: advice.Brink
    par: int | None = None  # This and the rest are not known at first.
    expert_at_brink: str | None = None
    expert_wins_from: int | None = None
    expert_win: list[str] = []  # From there.

    @property
    def lost_at(self) -> int | None:
        return self.brink.at + 1 if 0 <= self.brink.at < self.record.at else None

    @property
    def certain(self) -> bool:
        return self.brink.beyond in (None, UNWINNABLE)

    def as_json(self) -> dict[str, object]:
        record, (at, win, beyond) = self.record, self.brink
        better = (
            better_move.from_win(record.positions[at], win, cards.name) if self.lost_at else None
        )
        return {
            "game": record.game.name,
            "deal": None if record.layout else record.deal,
            "score": record.position.score,
            "verdict": beyond if at < 0 else WINNABLE,
            "lost_at": self.lost_at,
            "played": better and record.moves[at],
            "instead": better and better.moves[0],
            "expert": better and self.expert_at_brink,
            "certain": self.certain,
            "better": better and better.moves,
            "why": better and better.why,
            "expert_wins_from": self.expert_wins_from,
            "expert_score": self.par,
        }

    def lessons(self, name: Namer) -> list[Lesson]:
        """A later stage of the review only adds to these."""
        found = [self._on_the_loss(name)]
        if self.lost_at and self.expert_at_brink:
            found += self._on_the_expert(name)
        if self.par is not None:
            found.append(
                Lesson(found[0].at, f"Par, the expert's score from the start, is {self.par}.")
            )
        return found

    def _on_the_loss(self, name: Namer) -> Lesson:
        record, at = self.record, self.brink.at
        if at < 0:
            return Lesson(0, advice.why_no_win(record, self.brink, name))
        if not self.lost_at:
            won = record.position.won
            return Lesson(at, "This game was won." if won else "This game could still be won here.")
        position = record.positions[at]
        better = better_move.from_win(position, self.brink.win, name)
        lead = "Lost" if self.certain else "The search ran out of time, but this was perhaps lost"
        played = f"{lead} at move {at + 1}: {position.say(record.moves[at], name)}."
        played += better_move.cost(position, record.moves[at], self.brink.win, name)
        return Lesson(at, f"{played} Better: {better.what}, {better.why}.", better.moves[0])

    def _on_the_expert(self, name: Namer) -> list[Lesson]:
        record, brink, at = self.record, self.brink.at, self.expert_wins_from
        same = self.expert_at_brink == record.moves[brink]
        fate = "would have played the same" if same else "loses from here too"
        loses = Lesson(brink, f"The expert {fate}.")
        if at is None:
            return [loses]
        way = better_move.from_win(record.positions[at], self.expert_win, name)
        if at < brink:
            place = f"After move {at}" if at else "From the start"
            text = f"{place} the expert would still have won: {way.what}, {way.why}."
            return [loses, Lesson(at, text, way.moves[0])]
        if self.brink.win[: len(way.moves)] == way.moves:
            return [Lesson(at, "The expert would have found that, and won.")]
        return [Lesson(at, f"The expert wins from here another way: {way.what}, {way.why}.")]


def stages(
    record: Record, meter: Meter = unmetered, seconds: float = advice.SECONDS_A_PROBE
) -> Iterator[Review]:
    """The review as far as it is known, again each time that more is. The last is whole."""
    brink = advice.brink(record, meter, seconds)
    if brink.win and brink.at < record.at:
        position = record.positions[brink.at]
        win = players.shortened(record.game, position, brink.win, meter, _SECONDS_TO_SHORTEN)
        brink = brink._replace(win=win)
    yield (found := Review(record, brink))

    @cache
    def expert_from(at: int) -> Record:
        return advice.played_by_expert(record.shown_at(at), meter)

    def expert_loses(at: int) -> bool:
        return not expert_from(at).position.won

    last = max(0, brink.at)
    found = found._replace(expert_at_brink=next(iter(expert_from(last).moves[last:]), None))
    if not (expert_loses(last) and expert_loses(0)):
        at = last
        if expert_loses(last):
            # It may win from a later point too, but this ends on one from which it was seen to win.
            at = bisect_left(range(last), True, lo=1, key=expert_loses) - 1
        found = found._replace(expert_wins_from=at, expert_win=list(expert_from(at).moves[at:]))
    yield found
    yield found._replace(par=expert_from(0).position.score)


def lessons_in_turn(stages: Iterator[Review], name: Namer) -> Iterator[Lesson]:
    """Each lesson once, as soon as it is known."""
    told = 0
    for review in stages:
        lessons = review.lessons(name)
        yield from lessons[told:]
        told = len(lessons)
