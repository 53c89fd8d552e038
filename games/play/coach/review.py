"""Where a game was lost, and whether that was a mistake or bad luck."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property
from math import inf

from games import cards, players
from games.accordion import Accordion
from games.cards import Cards, Namer
from games.play.coach import advice, lessons, lines, rollouts
from games.play.coach.lessons import Lesson
from games.play.coach.rollouts import Chances, Line
from games.play.record import Record
from games.players import UNWINNABLE, WINNABLE, Meter, position_limit, unmetered
from games.players.unseen import hidden_cards

MISTAKE, LUCK, STOPPED, DEAL = "mistake", "luck", "stopped", "deal"

# These count positions and not seconds, so that the review is the same on every machine.
_EFFORT_TO_SHORTEN = 6000  # The moves of a short win are the ones with a point.
_EFFORT_OF_A_GLANCE = 30_000  # In Accordion, this is about a tenth of a second.

_SECONDS_FOR_EARLY_MOVES = 1.0


class Review:
    """Each part is worked out when it is first needed, and the meter can stop that."""

    def __init__(self, record: Record, meter: Meter = unmetered, seconds: float = 0) -> None:
        """The seconds are for each search."""
        self.record, self._meter = record, meter
        self._early_moves_end = _end_of_early_moves(record)
        # Which early move lost is seldom proved, and the lesson is the same without it.
        usual = _SECONDS_FOR_EARLY_MOVES if self._early_moves_end else advice.SECONDS_A_PROBE
        self._seconds = seconds or usual

    # What the solver finds

    @cached_property
    def brink(self) -> advice.Brink:
        return advice.brink(self.record, self._meter, self._seconds)

    @property
    def certain(self) -> bool:
        return self.brink.beyond in (None, UNWINNABLE)

    @property
    def lost_at(self) -> int | None:
        """Only a move that is proved to have lost the game."""
        return self.brink.at + 1 if self.certain and 0 <= self.brink.at < self.record.at else None

    @property
    def _last_chance(self) -> Record:
        """The game at the last point with a win."""
        return self.record.shown_at(self.brink.at)

    @property
    def _played(self) -> str:
        return self.record.moves[self.brink.at]

    @cached_property
    def _win(self) -> list[str]:
        game, position = self.record.game, self._last_chance.position
        if self.lost_at and isinstance(position, Accordion) and not position.stock:
            # Its lesson names the first move, which should be one that the player did not make.
            planned = self._expert_from(self.brink.at)
            line = list(planned.moves[self.brink.at :])
            if planned.position.won and position.cards_in(line[0]) not in self._later_moves:
                return line  # The hints would give the same.
            for move in position.moves():
                is_new = position.cards_in(move) not in self._later_moves
                if is_new and (rest := self._glance(self._last_chance.play(move))) is not None:
                    return [move, *rest]
        effort = position_limit(_EFFORT_TO_SHORTEN, self._meter)
        return players.shortened(game, position, self.brink.win, effort, inf)

    def _glance(self, point: Record) -> list[str] | None:
        effort = position_limit(_EFFORT_OF_A_GLANCE, self._meter)
        verdict, moves = players.solve(point.game, point.position, effort)
        return moves if verdict == WINNABLE else None

    @cached_property
    def _later_moves(self) -> set[Cards]:
        """The cards in each move that the player made, from the losing one on."""
        moves = list(self.record.moves[self.brink.at : self.record.at])
        return {play.cards for play in lines.plays(self._last_chance.position, moves)}

    def _better(self, name: Namer) -> tuple[list[str], str]:
        """The solver's win as far as the move that matters, and why that one does."""
        before, win = self._last_chance.position, self._win
        if harm := lessons.harm(before, self._played, win, name):
            return win[: harm.play.number + 1], lessons.in_hindsight(harm, name)
        play = lines.first_choice(before, win)
        return win[: play.number + 1], lessons.instead(play, play.cards in self._later_moves, name)

    # What the player could have known

    @cached_property
    def _rollouts(self) -> tuple[Chances, list[Line]]:
        return rollouts.judge(
            self.record.game, self._last_chance.position, self._played, self._meter
        )

    @property
    def _moved_too_soon(self) -> bool:
        is_lost_deal = self.brink.at < 0 and self.certain
        return not is_lost_deal and max(0, self.brink.at) < self._early_moves_end

    @property
    def cause(self) -> str | None:
        if self.record.position.won or not self.certain:
            return None
        if not self.lost_at:
            return DEAL if self.brink.at < 0 else STOPPED
        return MISTAKE if self._moved_too_soon or self._rollouts[0].is_mistake else LUCK

    def _expert_from(self, at: int) -> Record:
        return advice.played_by_expert(self.record.shown_at(at), self._meter)

    @cached_property
    def _experts_line(self) -> list[str]:
        """From the last point with a win. It is the solver's where the expert's would mislead."""
        point, game = self._last_chance, self._expert_from(self.brink.at)
        moves = list(game.moves[point.at :])
        if game.position.won or (self.lost_at and self._rollouts[0].tables > 1):
            return moves
        if moves and not self.lost_at:
            opening = moves[
                : lines.first_choice(point.position, lines.foreseen(point.position, moves)).number
                + 1
            ]
            if players.wins_quickly(point.game, point.play(*opening).position, self._meter):
                return moves
        return self._win

    @property
    def advice(self) -> list[str] | None:
        if self.cause not in (MISTAKE, STOPPED):
            return None
        position, line = self._last_chance.position, self._experts_line
        line = lines.foreseen(position, line)
        if not self.lost_at:
            return line[: lines.first_choice(position, line).number + 1]
        if harm := lessons.harm(position, self._played, line, cards.name):
            return line[: harm.play.number + 1]
        if line == self._experts_line:  # No card is unseen, so this would be the whole game.
            return line[: lines.first_choice(position, line).number + 1]
        return line

    @cached_property
    def par(self) -> int:
        return self._expert_from(0).position.score

    # The answer

    def lessons(self, name: Namer) -> Iterator[Lesson]:
        """What is known, again each time that more is. Each takes the place of the one before."""
        record, dealt = self.record, self._early_moves_end
        if dealt and not record.position.won and self._glance(record.shown_at(dealt)) is None:
            yield Lesson(dealt, lessons.DEAL_FIRST, is_winnable=False)
        if self.lost_at and not self._moved_too_soon and hidden_cards(self._last_chance.position):
            played = lessons.doing(self._last_chance.position, self._played, name)
            yield Lesson(
                self.brink.at, f"No win was left after move {self.lost_at}, {played}.", self._played
            )
        yield self.lesson(name)

    def lesson(self, name: Namer) -> Lesson:
        at, position = self.brink.at, self._last_chance.position
        if at < 0:
            text = advice.why_no_win(self.record, self.brink, name)
            return Lesson(
                0, lessons.DEAL_FIRST if self._moved_too_soon else text, is_winnable=False
            )
        if self.record.position.won:
            return Lesson(at, "This game was won.")
        if not self.certain:
            return Lesson(at, lessons.unproved(at, self._moved_too_soon))
        if self.lost_at:
            return Lesson(at, self._on_the_losing_move(name), self._played)
        moves = self.advice or []
        text = lessons.stopped(position, moves, self._experts_line[len(moves) :], name)
        return Lesson(at, text, moves[0])

    def _on_the_losing_move(self, name: Namer) -> str:
        before, number = self._last_chance.position, self.brink.at + 1
        played = lessons.doing(before, self._played, name)
        if self._moved_too_soon:
            return f"{lessons.DEAL_FIRST} Move {number}, {played}, was too soon, and lost the game."
        chances, wins = self._rollouts
        if not chances.is_mistake:
            return lessons.luck(number, played, chances, self._better(name)[1])
        if chances.tables == 1:
            return lessons.mistake(number, played, chances, self._better(name)[1])
        harm = lessons.likeliest_harm(self._played, [Line(before, self._win), *wins], name)
        return lessons.mistake(number, played, chances, harm)

    def as_json(self) -> dict[str, object]:
        record, (at, _, beyond) = self.record, self.brink
        on_the_move = dict.fromkeys(("played", "instead", "better", "why", "expert", "chances"))
        if self.lost_at:
            (better, why), (chances, _) = self._better(cards.name), self._rollouts
            plan = players.expert_plan(record.game, self._last_chance.position, self._meter)
            on_the_move = {
                "played": self._played,
                "instead": better[0],
                "better": better,
                "why": why,
                "expert": plan[0].move if plan else None,
                "chances": {
                    "before": round(chances.before, 3),
                    "after": round(chances.after, 3),
                    "samples": chances.tables,
                },
            }
        return {
            "game": record.game.name,
            "deal": None if record.layout else record.deal,
            "score": record.position.score,
            "verdict": beyond if at < 0 else WINNABLE,
            "certain": self.certain,
            "cause": self.cause,
            "lesson": self.lesson(cards.name).text,
            "advice": self.advice,
            "lost_at": self.lost_at,
            **on_the_move,
            "expert_wins_from": self._expert_wins_from(),
            "expert_score": self.par,
        }

    def _expert_wins_from(self) -> int | None:
        @cache
        def expert_loses(at: int) -> bool:
            return not self._expert_from(at).position.won

        last = max(0, self.brink.at)
        if not expert_loses(last):
            return last
        if self.par != self.record.game.winning_score:
            return None
        # It may win from a later point too, but this ends on one from which it was seen to win.
        return bisect_left(range(last), True, lo=1, key=expert_loses) - 1


def _end_of_early_moves(record: Record) -> int:
    """How many moves were made by the last one of an Accordion pile with cards still to deal."""
    for at in range(record.at, 0, -1):
        before = record.positions[at - 1]
        if isinstance(before, Accordion) and before.stock and record.moves[at - 1] != "d":
            return at
    return 0
