"""One game on the screen: its frame, its moves, and its saving."""

from collections.abc import Callable

from games.play.attempt import Attempt
from games.play.saves import Saves
from ui_curses import bars
from ui_curses.bars import Keys
from ui_curses.screen import Screen
from ui_curses.views import view_of

_KEYS = [("u", "Undo"), ("h", "Hint")]
_MORE_KEYS = "n New  c Can I win?  r Redo  p Play for me  g Run on  o Start over  # Deal"
_WATCHING_SECONDS = 0.35
_FINISHING_SECONDS = 3.0


class Table:
    def __init__(self, screen: Screen, saves: Saves, attempt: Attempt, leave_label: str) -> None:
        self.screen, self.saves, self.attempt = screen, saves, attempt
        self.view = view_of(attempt.game)
        self.view.look_at(attempt.position)
        self.last_keys: Keys = [("?", "Help"), ("q", leave_label)]
        self.say("")

    def say(self, text: str, alert: bool = False, keys: Keys | None = None) -> None:
        """Set the message, and any keys to show in place of the usual ones."""
        self.message, self.alert, self.special_keys = text, alert, keys

    def draw(self) -> None:
        screen, view, attempt = self.screen, self.view, self.attempt
        key_rows = view.key_rows if screen.height >= 20 else 1
        message_row = screen.height - key_rows - 1
        view.draw(screen, message_row - 1)
        deal, score, moves, left = attempt.deal, attempt.position.score, attempt.at, view.cards_left
        helped = attempt.helped
        bars.title(
            screen,
            attempt.game.title if screen.width >= 60 else attempt.game.title.partition(",")[0],
            f"Deal {deal}  Score {score}  Moves {moves}  Cards left {left}{'  Helped' * helped}",
            f"Deal {deal} Score {score} Moves {moves} Left {left}{' *' * helped}",
            f"#{deal} Score {score} Mv {moves} Left {left}",
            f"#{deal} S{score} M{moves} L{left}",
            f"S{score} M{moves} L{left}",
        )
        keys = view.move_keys + _KEYS + self.last_keys
        if view.held:
            keys = [("Arrows", "Choose"), ("Enter", "Put down"), ("Esc", "Cancel")]
        bars.keys(screen, keys if self.special_keys is None else self.special_keys, key_rows)
        if self.saves.warnings:
            bars.message(screen, message_row, " ".join(self.saves.warnings), "alert")
        elif text := view.prompt() if view.held else self.message:
            if view.hinted:  # A second line could cover the very card.
                text = text[: screen.width - 2]
            bars.message(screen, message_row, text, "alert" if self.alert else "table")
        elif self.special_keys is None:
            screen.put(
                message_row, 1, f"{_MORE_KEYS}  "[: screen.width].rpartition("  ")[0], "faint"
            )

    def changed(self, move: str = "") -> None:
        """Save first, so that nothing is ever shown that a crash could lose."""
        self.saves.store(self.attempt)
        self.view.look_at(self.attempt.position, move)

    def play(self, text: str) -> None:
        self.changed(self.attempt.play(text))

    def watch(self, next_move: Callable[[], str | None], text: str) -> None:
        """Play moves at a pace that one can follow, until they run out or a key is pressed."""
        while not self.attempt.position.over and (move := next_move()):
            self.play(move)
            self.say(f"{text}: {move}", keys=[("Any key", "stops")])
            if self.screen.interrupted(self.draw, _WATCHING_SECONDS / (3 if move == "d" else 1)):
                break
        self.say("")

    def finish(self) -> None:
        """Play out a game that can no longer be lost, if this is one. A key skips to the end."""
        if not (moves := self.attempt.position.finish()):
            return
        pace, skipped = min(0.07, _FINISHING_SECONDS / len(moves)), False
        self.say("This game can no longer be lost.", keys=[("Any key", "skips")])
        for left, move in enumerate(moves, 1 - len(moves)):
            self.play(move)
            skipped = skipped or not left or self.screen.interrupted(self.draw, pace)
        self.say("")
