"""The first release's mutable game, kept for the programs that use it. Ours use `Record`."""

from games.base import Game, Position
from games.cards import Cards
from games.play import advice
from games.play.dealing import random_deal as random_deal
from games.play.record import Record
from games.players import Hint, Meter, unmetered


class Attempt:
    def __init__(
        self, game: Game, deal: int, pack: Cards | None = None, layout: Position | None = None
    ) -> None:
        record = Record.dealt(game, deal, pack, layout)
        self.game, self.deal, self.pack, self.order = game, deal, pack, record.order
        self.id, self.helped, self.recorded = record.id, False, False
        self.winning_moves: dict[Position, str] = {}
        self._adviser = advice.Adviser(game)
        self._become(record)

    def _become(self, record: Record) -> None:
        self._record, self.at, self.closed = record, record.at, False
        self.positions, self.moves = list(record.positions), list(record.moves)
        self.helped = self.helped or record.helped

    @property
    def position(self) -> Position:
        return self.positions[self.at]

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.closed

    def play(self, text: str) -> str:
        """Make a typed move and return its standard spelling. Raises MoveError."""
        self._become(self._record.shown_at(self.at).play(text))
        return self.moves[-1]

    def go_back_to(self, at: int) -> None:
        self._become(self._record.back_to(at))

    def undo(self) -> None:
        self._become(self._record.shown_at(self.at).undo())

    def redo(self) -> None:
        self._become(self._record.shown_at(self.at).redo())

    def play_for_me(self) -> str:
        move = self.play(self._adviser.greedy_move(self.position))
        self.helped = True
        return move

    def hint(self, meter: Meter = unmetered) -> Hint:
        hint = self._adviser.hint(self.position, meter)
        self.helped = True
        return hint

    def safe_moves(self) -> list[str]:
        return advice.safe_moves(self.position)

    def look_at_pack(self) -> Cards:
        self.helped = self.helped or bool(self.position.undealt)
        return self.position.undealt
