"""A session on the screen: the status line, the cards, the message and the keys."""

from collections.abc import Callable

from games import cards
from games.play.clock import minutes
from games.play.overview import today
from games.play.session import Session
from ui_curses import bars
from ui_curses.bars import Keys
from ui_curses.screen import Screen
from ui_curses.views import VIEWS

_WATCHING_SECONDS = 0.35
_FINISHING_SECONDS = 3.0
_CLOCK_WIDTH = 7
_MORE_KEYS = [
    ("n", "New"),
    ("c", "Can I win?"),
    ("r", "Redo"),
    ("p", "Play for me"),
    ("g", "Run on"),
    ("o", "Start over"),
    ("#", "Deal"),
    ("t", "Clock"),
]


class Table:
    def __init__(self, screen: Screen, session: Session, leave_label: str) -> None:
        self.screen, self.session, self.leave_label = screen, session, leave_label
        self._sit_down()
        if session.resumed:
            self.say("Saved game resumed. n deals a new one.")

    def _sit_down(self) -> None:
        self.attempt, self.view = self.session.attempt, VIEWS[self.session.game.family]()
        self._show(self.attempt.at)
        # A welcome that needed a second line would cover cards.
        fits = len(self.view.welcome) < self.screen.width - 1
        self.say(self.view.welcome if fits and not self.attempt.moves else "")

    def _show(self, at: int, moved: bool = False) -> None:
        self.at = at
        self.view.look_at(self.attempt.positions[at], self.attempt.moves[at - 1] if moved else "")

    def follow(self) -> None:
        """Show what the session has come to, and play out a game that finished itself."""
        if self.session.attempt is not self.attempt:
            self._sit_down()
        last, finishing, self.session.finishing = self.attempt.at, self.session.finishing, 0
        if finishing:
            self.say("This game can no longer be lost.", keys=[("Any key", "skips")])
            for at in range(last - finishing, last):
                self._show(at)
                if self.screen.interrupted(self.draw, min(0.07, _FINISHING_SECONDS / finishing)):
                    break
            self.say("")
        if self.view.position is not self.attempt.position:
            self._show(last, moved=last > self.at)

    def say(self, text: str, alert: bool = False, keys: Keys | None = None) -> None:
        """Set the message, and any keys to show in place of the usual ones."""
        self.message, self.alert, self.special_keys = text, alert, keys

    def worded(self, move: str) -> str:
        return f"{self.view.keys_for(move)} ({self.view.position.say(move, cards.label)})"

    def offers(self, key: str) -> bool:
        return self.session.has_players or key not in tuple("hpgc")

    def draw(self, chosen: int | None = None) -> None:
        screen, view, session = self.screen, self.view, self.session
        row, text = screen.height - 2, view.prompt() if view.held else self.message
        lines = [line for part in text.split("\n") for line in bars.wrap(part, screen.width - 2)]
        if view.hinted or (self.attempt.closed and screen.height < 20 and not self.alert):
            lines = lines[:1]  # A second could cover the very card.
        view.draw(screen, row - (len(lines) if self.attempt.closed and screen.height >= 20 else 1))
        self._draw_status()
        keys = [*view.move_keys, ("u", "Undo"), ("h", "Hint")]
        if screen.width < 60:  # The last are the first to go for want of room.
            keys = [keys[0], *keys[-2:], *keys[1:-2]]
        keys += [("?", "Help"), ("q", self.leave_label)]
        if view.held:
            keys = [("Left Right", "Choose"), ("Enter", "Put down"), ("Esc", "Cancel")]
        keys = [key for key in keys if self.offers(key[0])]
        bars.keys(screen, keys if self.special_keys is None else self.special_keys, chosen)
        if text:
            for at, line in enumerate(lines, row + 1 - len(lines)):
                padded = f" {line} ".ljust(screen.width if lines[1:] else 0)
                screen.put(at, 0, padded, "alert" if self.alert else "table")
        elif self.special_keys is None:
            last = self._last_move()
            screen.put(row, 1, last)
            more = [
                key for key in dict.fromkeys(view.more_keys + _MORE_KEYS) if self.offers(key[0])
            ]
            bars.more_keys(screen, row, more, len(last) + 3)
        warnings = [*session.preferences.warnings, *session.notices]
        if session.trouble:  # It stays, so it gets only one line, on which it can still be read.
            warnings = warnings or [session.trouble[: screen.width - 2]]
        bars.message(screen, row - bool(text) * len(lines), " ".join(warnings), "alert")

    def _last_move(self) -> str:
        if not self.at:
            return ""
        move = self.attempt.moves[self.at - 1]
        keys = self.view.keys_for(move)
        return f"Last: {keys} ({self.attempt.positions[self.at - 1].say(move, cards.label)})"

    def _draw_status(self) -> None:
        screen, attempt, moves = self.screen, self.attempt, self.at
        score, left, helped = self.view.position.score, self.view.cards_left, attempt.helped
        deal, level = attempt.name, attempt.level
        if attempt.daily:
            level = "daily" if attempt.daily == today() else f"daily {attempt.daily[5:]}"
        title, number = attempt.game.title, deal.replace("Deal ", "#")
        if screen.width < 80:
            title = title.partition(",")[0]
        bars.title(
            screen,
            f"{title} ({level})" if screen.width >= 50 else f"{title.split()[0]} {level[:6]}",
            f"{deal}  Score {score}  Moves {moves}  Cards left {left}{'  Helped' * helped}",
            f"{deal} Score {score} Moves {moves} Cards left {left}{' Helped' * helped}",
            f"{deal} Score {score} Moves {moves} Left {left}{' Helped' * helped}",
            f"{deal} Score {score} Moves {moves}{' Helped' * helped}",
            f"{number} Score {score} Moves {moves}{' *' * helped}",
            f"Score {score} Moves {moves}{' *' * helped}",
            f"Score {score} Mv {moves}{'*' * helped}",
            f"S{score} M{moves}{'*' * helped}",
            margin=(_CLOCK_WIDTH - 1) * self.session.preferences.values.clock,
        )
        self.tick()

    def tick(self) -> float | None:
        session = self.session
        if not session.preferences.values.clock:
            return None
        text = f"{minutes(session.seconds):>{_CLOCK_WIDTH - 1}} "
        self.screen.put(0, self.screen.width - len(text), text, "bar")
        running = session.clock.running and not self.attempt.ending
        return 1.005 - session.seconds % 1 if running else None

    def watch(self, move_once: Callable[[], object], text: str) -> None:
        """Make moves at a pace that one can follow, until the end, a refusal or a key."""
        while not self.attempt.closed:
            move_once()
            self.follow()
            self.say(self._last_move().replace("Last", text), keys=[("Any key", "stops")])
            pace = _WATCHING_SECONDS / (3 if self.attempt.moves[self.at - 1] == "d" else 1)
            if self.screen.interrupted(self.draw, pace):
                break
        self.say("")
