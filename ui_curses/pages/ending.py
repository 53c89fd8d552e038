"""The end of a game: the celebration, the score, and what to do next."""

from contextlib import suppress

from games.play import commands, daily, endings, reports
from games.play.commands import Command
from games.play.events import Action, Ended, Events, Said
from games.play.session import Session
from games.store.names import LONGEST_NAME
from ui_curses.pages.table import Table
from ui_curses.toolkit import dialogs
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.screen import Quit

_FRAMES, _FRAME_SECONDS = 36, 0.04


def celebrate(table: Table) -> None:
    """The four kings bounce across the table, leaving trails."""
    screen, frames = table.screen, 0

    def draw() -> None:
        table.draw()
        boxes = Boxes(screen, 7, 5)
        floor = screen.height - 8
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
    table.say("")


class Ending:
    """The session has kept the game and its score by now. Nothing here covers the cards."""

    def __init__(self, table: Table, ended: Ended) -> None:
        self.table, record = table, table.session.record
        self.share_line = endings.share_line(record)
        if self.share_line:
            table.screen.parting_words.append(self.share_line)
            table.warnings += daily.Results().warnings
        if record.position.won and not table.alert:
            celebrate(table)
        self.news = f"{endings.headline(record)} Your score is {record.position.score}. "
        with suppress(dialogs.Cancelled):
            self.news += endings.par(record, table.session.searching("Finding par."))
        table.screen.keyboard.drop_input(0.25)
        if ended.unnamed and (place := endings.place(record, any_name=True)):
            table.say(f"{self.news} That takes {place}.", keys=[])
            name = dialogs.ask(
                table.screen, table.draw, "Your name:", LONGEST_NAME, reports.last_name()
            )
            table.session.name_score(name or "")
            table.say("")
        self.news += f" {endings.standing(record, ended.practice)}"

    def choice(self) -> Action | None:
        """Wait for one. None is for the menu."""
        table, record = self.table, self.table.session.record
        offered = {command.word: command for command in commands.offered(record.game)}
        options = {"n": offered["new"], "o": offered["over"], "u": offered["undo"]}
        keys = [("n", "New deal"), ("o", "Same deal"), ("m", "Menu"), ("q", "Quit")]
        if "review" in offered and not record.position.won:
            options["v"] = offered["review"]
            keys.insert(1, ("v", "Review"))
        if self.share_line and table.screen.keyboard.has_extras:
            options["c"] = Command("c", "", "Copy", "", self._copy)
            keys[0] = "c", "Copy result"
        text = table.message or f"{self.news}\n{self.share_line}".strip()
        table.say(text, table.alert, keys)
        shown = list(dict(keys))
        key, _ = dialogs.pick(
            table.screen, shown, lambda at: table.draw(shown[at] if at >= 0 else ""), -1, options
        )
        if key == "q":
            raise Quit
        return options[key].action if key in options else None

    def _copy(self, session: Session) -> Events:
        self.table.screen.keyboard.copy(self.share_line)
        return [Said(f"Copied, if your terminal allows it.\n{self.share_line}")]
