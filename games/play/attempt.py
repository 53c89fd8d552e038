"""One try at one deal: its moves, undo and redo, and the help that was taken."""

import os

from games import players
from games.base import Game, IllegalMove, MoveError, Position
from games.cards import LAST_DEAL, PACK, Cards, Namer, shuffled
from games.players import Hint, Meter, unmetered

_LIST_MARKS = str.maketrans(dict.fromkeys(",;\"'[]", " "))


def random_deal(last: int = LAST_DEAL) -> int:
    return int.from_bytes(os.urandom(8), "big") % last + 1


class Attempt:
    def __init__(
        self, game: Game, deal: int, pack: Cards | None = None, layout: Position | None = None
    ) -> None:
        self.game, self.deal, self.pack, self.layout = game, deal, pack, layout
        self.id = os.urandom(8).hex()  # So that no game is counted twice.
        self.order = tuple(shuffled(deal, pack or PACK))
        self.positions = [layout or game.start(self.order)]
        self.moves: list[str] = []
        self.at = 0  # How many of the moves stand; the rest can be redone.
        self.given: list[str] = []  # Moves that came with the start, and not from the player.
        self.helped = pack is not None or layout is not None
        self.earns_streak = (
            False  # A daily deal, first tried on its day, by the player's own moves.
        )
        self.level, self.daily = "any", ""  # What it was dealt as; the second is a date.
        self.seconds, self.timed = 0.0, True  # A game begun by an older release is not timed.
        self.ending = ""  # The first, which stands. Any play after it is practice.
        self.recorded = False  # That ending is in the history and the scores.
        self.closed = False  # It stands at an end.
        self.winning_moves: dict[Position, str] = {}
        self._plan: dict[Position, Hint] = {}

    @property
    def position(self) -> Position:
        return self.positions[self.at]

    @property
    def begun(self) -> bool:
        return self.moves != self.given

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.closed and not self.ending

    @property
    def name(self) -> str:
        return "Layout" if self.layout else f"Deal {self.deal}"

    def play_all(self, text: str) -> None:
        """Make every move of a list, or none. A CSV cell or a JSON list will do."""
        position, moves = self.position, []
        for number, word in enumerate(text.translate(_LIST_MARKS).split(), 1):
            try:
                moves.append(position.check(word))
            except MoveError as error:
                raise IllegalMove(f"Move {number}, {word[:20]!r}: {error}") from None
            position = position.after(moves[-1])
        for move in moves:
            self.play(move)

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
        self.helped, self.earns_streak = True, False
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

    def worded_hint(self, name: Namer, meter: Meter = unmetered) -> Hint:
        """The hint, its reason led by the move in card words."""
        move, reason = self.hint(meter)
        return Hint(move, f"{self.position.say(move, name)}: {reason}")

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
