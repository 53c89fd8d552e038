"""The end of a game: the celebration, the score, and what to do next."""

from games.play import overview
from games.store.names import LONGEST_NAME
from ui_curses import advising, dialogs, viewer
from ui_curses.card_art import Boxes
from ui_curses.keyboard import ESCAPE
from ui_curses.screen import Quit
from ui_curses.table import Table

_FRAMES, _FRAME_SECONDS = 36, 0.04


def celebrate(table: Table) -> None:
    """The four kings bounce across the table, leaving trails."""
    screen, frames = table.screen, 0

    def draw() -> None:
        table.draw()
        boxes = Boxes(screen, 7, 4)
        floor = screen.height - 7
        for frame in range(frames):
            for index in range(4):
                across = frame * (screen.width - 7) // (2 * _FRAMES)
                phase = (frame / (9 + 4 * (index // 2)) + 1) % 2 - 1
                column = (screen.width - 7) // 2 + (across if index % 2 else -across)
                boxes.face(1 + round(floor * phase**2), column, 48 + index)
        screen.centre(screen.height // 2, "  ♣ ♦  YOU WON  ♥ ♠  ", "cursor")

    table.say("", keys=[("Any key", "skips")])
    while frames < _FRAMES and not screen.interrupted(draw, _FRAME_SECONDS):
        frames += 1


class Ending:
    """The session has kept the game and its score by now. Nothing here covers the cards."""

    def __init__(self, table: Table) -> None:
        self.table, self.session, self.attempt = table, table.session, table.attempt
        session, position = table.session, table.attempt.position
        self.share_line = session.share_line()
        if self.share_line and self.share_line not in table.screen.parting_words:
            table.screen.parting_words.append(self.share_line)
        if position.won and not table.alert:
            celebrate(table)
        self.had_a_win = None if position.won else session.had_a_win()
        table.screen.keyboard.drop_input(0.25)
        self.ask_name()

    @property
    def _small(self) -> bool:
        """Whether there is only one short line to say it in."""
        return self.table.screen.height < 20

    def _news(self, *more: str) -> str:
        score = f"{'Score' if self._small else 'Your score is'} {self.attempt.position.score}."
        return " ".join(filter(None, (self.session.headline(), score, *more)))

    def ask_name(self) -> None:
        if question := self.session.name_question():
            self.table.say(self._news(question.removeprefix("That takes " * self._small)), keys=[])
            name = dialogs.ask(self.table.screen, self.table.draw, "Your name:", LONGEST_NAME)
            self.session.name_score(name or "")
        self.standing, self.can_be_named = self.session.standing(), self.session.name_question()

    def offer(self) -> None:
        """Wait for one choice, and act on it."""
        table, session, lost = self.table, self.session, not self.attempt.position.won
        options = [
            ("n", "New deal", session.new_deal),
            *[("s", "Name", self.ask_name)] * bool(self.can_be_named),
            *[("d", "Share", self._share)] * (bool(self.share_line) and self._small),
            *[("v", "Review", self._review)] * (lost and session.has_players),
            ("o", "Same deal", session.start_over),
            *[("u", "Undo", session.undo)] * bool(self.attempt.at),
            *[("b", "Rewind", lambda: advising.rewind(table)), ("w", "Watch", self._watch)]
            * bool(self.had_a_win),
            ("m", "Menu", session.leave),
            ("q", "Quit", self._quit),
        ]
        keys = [(key, label) for key, label, _ in options]
        never = "This deal could never have been won." if self.had_a_win is False else ""
        news = self._news(self.standing.removeprefix("Recorded in " * self._small), never)
        text = table.message if table.alert else f"{news}\n{self.share_line}".strip()
        table.say(text, table.alert, keys)
        choice, _ = dialogs.pick(
            table.screen, keys, lambda at: table.draw(at if at >= 0 else None), -1
        )
        table.say("")
        session.notices.clear()
        next(action for key, _, action in options if key == ("m" if choice == ESCAPE else choice))()

    def _quit(self) -> None:
        raise Quit

    def _share(self) -> None:
        status = f"Daily deal {overview.daily_status([self.session.game])}."
        hint = "The line is printed again when you quit, where it is easy to copy."
        dialogs.page(self.table.screen, "Your result", [self.share_line, "", status, hint])

    def _watch(self) -> None:
        advising.rewind(self.table)
        advising.watch_win(self.table)

    def _review(self) -> None:
        found = self.session.review()
        if point := viewer.browse(self.table.screen, self.attempt, found):
            self.session.play_on(self.attempt, point.at)
            self.table.follow()
            if point.watch:
                advising.watch_win(self.table)
