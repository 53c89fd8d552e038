"""A session on the screen: the status line, the cards, the message and the keys."""

from games import cards
from games.play import commands
from games.play.clock import minutes
from games.play.daily import today
from games.play.events import Moved
from games.play.session import Session
from ui_curses.toolkit import bars
from ui_curses.toolkit.bars import Keys
from ui_curses.toolkit.screen import Screen
from ui_curses.views import VIEWS

_FINISHING_SECONDS = 3.0
_CLOCK_WIDTH = 7


class Table:
    def __init__(self, screen: Screen, session: Session, leave_label: str) -> None:
        self.screen, self.session, self.leave_label = screen, session, leave_label
        self.warnings: list[str] = []
        self.sit_down(resumed=False)

    def sit_down(self, resumed: bool) -> None:
        record, self.view = self.session.record, VIEWS[self.session.game.family]()
        self._show(record.at)
        # A welcome that needed a second line would cover cards.
        fits = len(self.view.welcome) < self.screen.width - 1
        welcome = self.view.welcome if fits and not record.moves else ""
        self.say("Saved game resumed. n deals a new one." if resumed else welcome)

    def _show(self, at: int, forward: bool = False) -> None:
        record, self.at = self.session.record, at
        self.view.look_at(record.positions[at], record.moves[at - 1] if forward else "")

    def follow(self, moved: Moved) -> None:
        """Show the new position, playing out any moves that the game made by itself."""
        last = self.session.record.at
        for at in range(last - moved.by_itself, last):
            self.say("This game can no longer be lost.", keys=[("Any key", "skips")])
            self._show(at)
            if self.screen.interrupted(self.draw, min(0.07, _FINISHING_SECONDS / moved.by_itself)):
                break
        self.say("")
        self._show(last, forward=last > moved.before.at)

    def say(self, text: str, alert: bool = False, keys: Keys | None = None) -> None:
        """Set the message, and any keys to show in place of the usual ones."""
        self.message, self.alert, self.special_keys = text, alert, keys

    def _keys(self) -> Keys:
        view = self.view
        if self.special_keys is not None:
            return self.special_keys
        if view.held:
            return [("Left Right", "Choose"), ("Enter", "Put down"), ("Esc", "Cancel")]
        labels = {command.key: command.label for command in commands.offered(self.session.game)}
        keys = view.move_keys + [(key, labels[key]) for key in view.commands if key in labels]
        return [*keys, ("?", "Help"), ("q", self.leave_label)]

    def draw(self, chosen: int | None = None) -> None:
        screen, view, closed = self.screen, self.view, self.session.record.closed
        row, text = screen.height - 2, view.prompt() if view.held else self.message
        text = text or self.last_move("Last")
        lines = [line for part in text.split("\n") for line in bars.wrap(part, screen.width - 2)]
        is_roomy = screen.height >= 20
        if not (self.alert or (closed and is_roomy)):
            lines = lines[:1]  # A second could cover a card.
        view.show(screen, row - (len(lines) if closed and is_roomy else 1))
        self._draw_status()
        bars.keys(screen, self._keys(), chosen)
        bars.message(screen, row, "\n".join(lines), "alert" if self.alert else "table")
        # Trouble stays, so it gets only one line, on which it can still be read.
        warning = " ".join(self.warnings) or self.session.store.trouble[: screen.width - 2]
        bars.message(screen, row - len(lines) if text else row, warning, "alert")

    def last_move(self, lead: str) -> str:
        if not self.at:
            return ""
        record = self.session.record.shown_at(self.at - 1)
        move = record.moves[record.at]
        return f"{lead}: {self.view.keys_for(move)} ({record.position.say(move, cards.label)})"

    def _draw_status(self) -> None:
        screen, record, moves = self.screen, self.session.record, self.at
        score, left, helped = self.view.position.score, self.view.position.left, record.helped
        deal, level = record.name, record.level
        if record.daily:
            level = "daily" if record.daily == today() else f"daily {record.daily[5:]}"
        title, number = record.game.title, deal.replace("Deal ", "#")
        if screen.width < 80:
            title = title.partition(",")[0]
        word, star = (" Helped", "*") if helped else ("", "")
        bars.title(
            screen,
            f"{title} ({level})" if screen.width >= 50 else f"{title.split()[0]} {level[:6]}",
            f"{deal}  Score {score}  Moves {moves}  Cards left {left} {word}".rstrip(),
            f"{deal} Score {score} Moves {moves} Cards left {left}{word}",
            f"{deal} Score {score} Moves {moves}{word}",
            f"{number} Score {score} Moves {moves}{star}",
            f"Score {score} Moves {moves}{star}",
            f"S{score} M{moves}{star}",
            margin=_CLOCK_WIDTH - 1 if self.session.preferences.values.clock else 0,
        )
        self.tick()

    def tick(self) -> float | None:
        session = self.session
        if not session.preferences.values.clock:
            return None
        text = f"{minutes(session.seconds):>{_CLOCK_WIDTH - 1}} "
        self.screen.put(0, self.screen.width - len(text), text, "bar")
        running = session.clock.running and not session.record.ending
        return 1.005 - session.seconds % 1 if running else None
