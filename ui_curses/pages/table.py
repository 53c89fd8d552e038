"""Draw a game in play: the status line, the cards, the message and the keys."""

from games import cards
from games.cards import Cards
from games.coach.hints import Advice
from games.play import commands, endings
from games.play.clock import minutes
from games.play.events import Moved
from games.play.session import Session
from ui_curses.toolkit import bars
from ui_curses.toolkit.bars import Keys
from ui_curses.toolkit.keys import ENTER
from ui_curses.toolkit.screen import Screen
from ui_curses.views import VIEWS

_FINISHING_SECONDS = 3.0


class TablePage:
    def __init__(self, screen: Screen, session: Session, leave_label: str) -> None:
        self.screen, self.session, self.leave_label = screen, session, leave_label
        self.warnings: list[str] = []
        self._shows_clock = False
        self.reset(resumed=False)

    def reset(self, resumed: bool) -> None:
        """Start a fresh view of the session's game, with a welcome or word that it was resumed."""
        record, self.view = self.session.record, VIEWS[self.session.game.family]()
        self._show(record.at)
        # A welcome that needed a second line would cover cards.
        fits = len(self.view.welcome) < self.screen.width
        welcome = "" if record.moves else self.view.welcome if fits else "? shows how to move."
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

    def say(
        self, text: str, alert: bool = False, keys: Keys | None = None, marked: Cards = ()
    ) -> None:
        """Set the message, and any keys to show in place of the usual ones.

        A marked card stands out, and shows its face if it lies face down.
        """
        self.marked = marked
        self.message, self.alert, self.special_keys = text, alert, keys

    def say_hint(self, hint: Advice) -> None:
        typed = self.view.show_hint(hint.moves[0])
        # A narrow screen has room only for the reason, so the lifted card alone shows the move.
        is_brief = self.screen.width < 80
        words = hint.reason if is_brief else f"{hint.said}: {hint.reason}"
        keys = [("Enter", "Play it"), ("Esc", "Cancel")]
        self.say(f"Hint: {typed} ({words})", keys=keys)

    def _usable_commands(self, keys: str) -> Keys:
        """Return the key and label of each of these commands that would do something now."""
        record, position = self.session.record, self.view.position
        labels = {command.key: command.label for command in commands.offered(record.game)}
        is_idle = {
            "u": not record.at,
            "a": not list(position.safe_moves()),
            "e": not position.undealt,
        }
        return [(key, labels[key]) for key in keys if key in labels and not is_idle.get(key)]

    def _keys(self) -> Keys:
        view = self.view
        if self.special_keys is not None:
            return self.special_keys
        if view.is_typing():
            return [("Enter", "Accept"), ("Esc", "Cancel")]
        if view.held:
            return [("Left Right", "Choose"), ("Enter", "Put down"), ("Esc", "Cancel")]
        keys = self._usable_commands(view.commands)
        # A narrow row keeps its first keys.
        first, rest = view.move_keys[:1], view.move_keys[1:]
        keys = first + keys + rest if self.screen.width < 60 else first + rest + keys
        return [*keys, ("n", "New"), ("?", "Help"), ("q", self.leave_label)]

    def draw(self) -> None:
        screen, view = self.screen, self.view
        text = view.prompt() if view.held else self.message or self._last_move()
        lines = bars.wrap(text, screen.width - 1)
        view.keys_on_table, screen.marked = [], self.marked
        if not self.session.record.has_ended:
            view.keys_on_table = self._usable_commands(view.commands_on_table)
        view.show(screen, len(lines))
        self._draw_status()
        if view.hinted and screen.is_short and len(lines) == 2:
            # The hint's second line replaces the row of keys, as any other row would cover cards.
            screen.put(screen.height - 1, 1, lines.pop())
        else:
            bars.keys(screen, self._keys())
        bars.message(screen, "\n".join(lines), "alert" if self.alert else "table")
        if view.hinted:
            screen.hotspot(screen.height - 1 - len(lines), 0, len(lines), screen.width, ENTER)
        bars.message(
            screen, " ".join(self.warnings) or self._trouble(), "alert", len(lines) if text else 0
        )

    def _trouble(self) -> str:
        """Return any warning about saving, kept to one line because it stays on the screen."""
        trouble = self.session.keeper.trouble()
        return (
            trouble
            if len(trouble) < self.screen.width - 1
            else "Cannot save your game. ? says why."
        )

    def _last_move(self) -> str:
        if not self.at:
            return ""
        record = self.session.record.shown_at(self.at)
        move, said = record.described_move(record.last_choice, cards.label)
        typed, automatic = (
            f"Last: {self.view.keys_for(move)}",
            record.automatic_moves_in_words(cards.label),
        )
        forms = f"{typed} ({said}){automatic}", typed + automatic, typed
        return next(text for text in forms if len(text) < self.screen.width)

    def _draw_status(self) -> None:
        """Draw the status line. Its numbers are padded, so that no field moves as they grow."""
        record, width = self.session.record, self.screen.width
        day, clock = endings.other_day(record), " " * 6 * self.session.preferences.values.clock
        score, moves = f"Score {self.view.position.score:<2}", f"  Moves {self.at:<3}"
        if width >= 78:
            kind = "daily" if record.daily else record.level
            name = f"{record.game.title} ({kind})".removesuffix(" (any)")
            deal = f"{day or record.name}  "
            helped = "Helped  " if record.helped else ""
            forms = [helped + deal + score + moves + clock, helped + score + moves + clock]
        else:
            name = (
                f"{record.game.title} {day[5:] or 'daily'}" if record.daily else record.game.title
            )
            name += "*" if record.helped else " "
            forms = [score + moves + clock, score + moves, score]
        shown = next(form for form in forms if len(name) + len(form) + 3 <= width)
        self._shows_clock = bool(clock) and shown.endswith(clock)
        bars.title(self.screen, name, shown)
        self.tick()

    def tick(self) -> float | None:
        """Redraw the clock, and return the seconds until it next changes, if it is running."""
        session = self.session
        if not self._shows_clock:
            return None
        self.screen.put(0, self.screen.width - 7, f"{minutes(session.seconds):>6}", "bar")
        running = session.clock.running and session.record.is_open
        return 1.005 - session.seconds % 1 if running else None
