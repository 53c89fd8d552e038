"""One try at one deal: its moves, undo and redo, and the help that was taken."""

import os

from games import players
from games.base import Game, IllegalMove, Position
from games.cards import LAST_DEAL, PACK, Cards, shuffled
from games.players import Hint, Meter, unmetered


def random_deal(last: int = LAST_DEAL) -> int:
    return int.from_bytes(os.urandom(8), "big") % last + 1


class Attempt:
    def __init__(self, game: Game, deal: int, pack: Cards | None = None) -> None:
        self.game, self.deal, self.pack = game, deal, pack
        self.id = os.urandom(8).hex()  # So that no game is counted twice.
        self.order = tuple(shuffled(deal, pack or PACK))
        self.positions = [game.start(self.order)]
        self.moves: list[str] = []
        self.at = 0  # How many of the moves stand; the rest can be redone.
        self.helped = pack is not None
        self.recorded = False  # It has a line in the score table.
        self.closed = False  # It ended here, and the player has seen the end.
        self.winning_moves: dict[Position, str] = {}
        self._plan: dict[Position, Hint] = {}

    @property
    def position(self) -> Position:
        return self.positions[self.at]

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.closed

    def play(self, text: str) -> str:
        """Make a typed move and return its standard spelling. Raises MoveError."""
        move = self.position.check(text)
        self.positions[self.at + 1 :] = [self.position.after(move)]
        self.moves[self.at :] = [move]
        self.at += 1
        self.closed = False
        return move

    def go_back_to(self, at: int) -> None:
        self.at, self.helped, self.closed = at, True, False

    def undo(self) -> None:
        if not self.at:
            raise IllegalMove("There is nothing to undo.")
        self.go_back_to(self.at - 1)

    def redo(self) -> None:
        if self.at == len(self.moves):
            raise IllegalMove("There is nothing to redo.")
        self.at, self.closed = self.at + 1, False

    def play_for_me(self) -> str:
        move = players.greedy_move(self.game, self.position)
        if not move:
            raise IllegalMove("The greedy player sees no move here. h gives a hint.")
        self.helped = True
        return self.play(move)

    def hint(self, meter: Meter = unmetered) -> Hint:
        """The expert's move. Its plan is kept for as long as the player follows it."""
        position = self.position
        if position not in self._plan:
            plan = players.expert_plan(self.game, position, meter)
            if not plan:
                raise IllegalMove("There is no move left to suggest.")
            self._plan = {}
            for hint in plan:
                self._plan[position] = hint
                position = position.after(hint.move)
        self.helped = True
        return self._plan[self.position]

    def safe_moves(self) -> list[str]:
        """The moves, one after another, that cannot spoil a win."""
        position, moves = self.position, []
        while move := next(iter(position.safe_moves()), None):
            moves.append(move)
            position = position.after(move)
        if not (moves := moves + position.finish()):
            raise IllegalMove("No card can safely go to a foundation.")
        return moves

    def look_at_pack(self) -> Cards:
        self.helped |= bool(self.position.undealt)
        return self.position.undealt
