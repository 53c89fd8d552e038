"""The page at the end of a game: the celebration, the score, and what to do next."""

from contextlib import suppress
from functools import partial

from games.play import commands, endings
from games.play.commands import Command
from games.play.endings import sentences
from games.play.events import Events, GameOver, Said
from games.play.session import Session
from games.store.settings import LONGEST_NAME
from ui_curses.pages.table import TablePage
from ui_curses.toolkit import dialogs
from ui_curses.toolkit.bars import shown_as
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keys import ENTER

_FRAMES, _FRAME_SECONDS = 36, 0.04
# For each king: which way it goes, and how many frames it takes to fall.
_KINGS = {48: (-1, 9), 49: (1, 9), 50: (-1, 13), 51: (1, 13)}


# These commands have no key during play, where pressing one by mistake would count as help.
_ENDING_KEYS = {"review": ENTER, "down": "v"}
# Keys of play that still work at the ending, though the bottom row does not show them.
_PLAY_KEYS_KEPT = "#", "l", "s", "t"


def celebrate(table: TablePage) -> None:
    """Bounce the four kings across the table, leaving trails."""
    screen = table.screen

    def draw(frames: int) -> None:
        table.draw()
        boxes, middle, floor = Boxes(screen, 7, 5), (screen.width - 7) // 2, screen.height - 8
        for frame in range(frames):
            for king, (direction, bounce_frames) in _KINGS.items():
                phase = (frame / bounce_frames + 1) % 2 - 1
                column = middle + direction * frame * middle // _FRAMES
                boxes.face(1 + round(floor * phase**2), column, king)
        screen.centre(screen.height // 2, "  ♣ ♦  YOU WON  ♥ ♠  ", "cursor")

    table.say("", keys=[("Any key", "skips")])
    for frames in range(_FRAMES):
        if screen.interrupted(partial(draw, frames), _FRAME_SECONDS):
            break
    table.say("")


class EndingPage:
    def __init__(self, table: TablePage, ended: GameOver) -> None:
        self.table, self.words = table, endings.EndingWords(table.session, ended)
        self.share_line, self.news = self.words.share_line, ""

    def announce(self) -> None:
        """Celebrate a win, find par and ask for a name."""
        table, words, is_won = self.table, self.words, self.table.session.record.position.won
        if self.share_line:
            table.screen.parting_words.append(self.share_line)
        if words.ended.recalled:
            return
        if words.ended.elsewhere:  # The message that says so stays, above the result.
            table.warnings.append(table.message)
            table.say("")
        elif is_won:
            celebrate(table)
        self.news = words.headline if is_won else f"{words.headline} {words.score}."
        with suppress(dialogs.Cancelled):
            self.news = sentences(self.news, words.comparison())
        table.screen.keyboard.drop_input(0.25)
        if offer := words.offer():
            table.say(sentences(self.news, offer), keys=[])
            table.screen.ignore_repeats()
            self._ask_name(table.session)
            table.say("")

    def _ask_name(self, session: Session) -> Events:
        screen, name = self.table.screen, session.preferences.values.name
        try:
            typed = dialogs.ask(
                screen, self.table.draw, "Your name:", LONGEST_NAME, name, may_decline=True
            )
            session.name_score(typed or name)
        except dialogs.Declined:
            session.decline_score()
            self.news += " It is left out of the low scores."
        return []

    def _offered(self) -> list[Command]:
        """Return the commands of the bottom row, in order."""
        record = self.table.session.record
        offered = [
            each._replace(key=each.key or _ENDING_KEYS[each.word])
            for each in commands.at_ending(record)
        ]
        copy = Command("x", "", "Copy", "copy the line to share", self._copy)
        if self.table.session.scored and self.words.outcome(""):
            rename = "change the name of this score, or take the score out"
            offered.insert(2, Command("e", "", "Name", rename, self._ask_name))
        return [copy, *offered] if self.share_line else offered

    def commands(self, of_play: list[Command]) -> list[Command]:
        return [*self._offered(), *(each for each in of_play if each.key in _PLAY_KEYS_KEPT)]

    def show(self) -> None:
        """Put the ending's keys on the page, and its result unless another message is showing."""
        table = self.table
        keys = [(shown_as(command.key), command.label) for command in self._offered()]
        keys += [("?", "Help"), ("q", table.leave_label)]
        outcome = self.words.outcome("e changes that.")
        text = f"{sentences(self.news, outcome)}\n{self.share_line}".strip()
        table.say(table.message or text, table.alert, keys, table.marked)

    def _copy(self, session: Session) -> Events:
        keyboard = self.table.screen.keyboard
        keyboard.copy(self.share_line)
        # Many terminals take no notice of the request, and none says so.
        lead = (
            "Copied, if your terminal allows it. If not, hold" if keyboard.is_like_xterm else "Hold"
        )
        how = f"{lead} Shift and select the line with the mouse. It is also printed when you quit."
        return [Said(f"{how}\n{self.share_line}")]
