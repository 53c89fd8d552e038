"""Hints: the expert's move, and a reason for it.

Where a principle chooses the same move, that is the reason. Otherwise the reason is read off the
moves that the expert would go on to make, as far as a player could foresee them.
"""

from typing import NamedTuple

from games import cards, players
from games.base import Game, IllegalMove, Position
from games.cards import Namer
from games.coach import citing, lines
from games.numbers import counted
from games.players import Meter, unmetered


class Hint(NamedTuple):
    move: str
    reason: str


class Advice(NamedTuple):
    """All that one hint stands for."""

    moves: list[str]  # One, or else all the draws that it calls for.
    said: str  # Those moves in card words.
    reason: str


def for_position(game: Game, position: Position, name: Namer = cards.name) -> Hint:
    """Return the expert's move, with its reason led by the move in card words."""
    moves, _, reason = Adviser(game).advice(position, name)
    return Hint(moves[0], f"{position.say(moves[0], name)}: {reason}")


class Adviser:
    """The giver of hints, which keeps the expert's line for as long as the player follows it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._line: dict[Position, str] = {}
        self._end_of_line: Position | None = None

    def move(self, position: Position, meter: Meter = unmetered) -> str:
        """Return the expert's move. Raises IllegalMove if the game is over.

        Only one line is kept, and it only grows at its end. If two were kept, each could lead into
        the other, and the hints would go round in a circle.
        """
        is_at_end = position == self._end_of_line
        if is_at_end or position not in self._line:
            if not (plan := players.expert_moves(self._game, position, meter)):
                raise IllegalMove("There is no move left to suggest.")
            if not is_at_end:
                self._line = {}
            ahead = position
            for move in plan:
                self._line[ahead], ahead = move, ahead.after(move)
            self._end_of_line = ahead
        return self._line[position]

    def advice(self, position: Position, name: Namer, meter: Meter = unmetered) -> Advice:
        move = self.move(position, meter)
        line = lines.foreseen(position, lambda ahead: [self.move(ahead, meter)]) or [move]
        plays = list(lines.plays(position, line))
        principle = citing.followed(self._game, position, line)
        cited = principle and f"principle {players.method_of(self._game).number(principle)}"
        if move == "d" and (goal := next((play for play in plays if play.cards), None)):
            reason = f"to play {goal.position.say(goal.move, name)}"
            reason += f", by {cited}" if cited else ""
            return Advice(line[: goal.number], counted(goal.number, "draw"), reason)
        reason = f"{cited}, {principle.name}" if principle else _reason(plays, name)
        if move == "d" and position.undealt and position.can_draw_ahead:
            # How many draws it takes would tell of the unseen cards.
            return Advice(self._draws(position, meter), "keep drawing", reason)
        return Advice([move], position.say(move, name), reason)

    def _draws(self, position: Position, meter: Meter) -> list[str]:
        draws = []
        while position.undealt and self.move(position, meter) == "d":
            draws.append("d")
            position = position.after("d")
        return draws


def _reason(plays: list[lines.Play], name: Namer) -> str:
    """Give the reason for the first move of a line that no principle chooses."""
    first, last = plays[0], plays[-1]
    if not last.shows_a_card:  # The line runs to the end of the game.
        if last.result.won:
            return f"wins in {counted(len(plays), 'move')}"
        return "no win was found, so this plays for the score"
    if not first.cards:
        if first.position.can_draw_ahead:
            return "look through the stock for a play"
        is_forced = first.position.moves() == [first.move]
        return "there is no other move" if is_forced else "the expert rates each other move lower"
    for play in plays:
        if play.cards and (play.shows_a_card or play.result.left < play.position.left):
            if play != first:
                return f"works towards {play.position.say(play.move, name)}"
            return "turns a card up" if play.shows_a_card else "scores a card"
    return "the expert rates it highest"
