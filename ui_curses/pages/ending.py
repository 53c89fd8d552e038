"""The end of a game: the celebration, the score, and what to do next."""

from contextlib import suppress
from functools import partial

from games import players
from games.play import actions, endings
from games.play.events import Ended, Events, Said
from games.play.keeping import low_scores
from games.play.session import Action, Session
from games.store.settings import LONGEST_NAME
from ui_curses.pages.table import Table
from ui_curses.toolkit import dialogs
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.screen import Quit

_FRAMES, _FRAME_SECONDS = 36, 0.04
# For each king: which way it goes, and how many frames it takes to fall.
_KINGS = {48: (-1, 9), 49: (1, 9), 50: (-1, 13), 51: (1, 13)}


def celebrate(table: Table) -> None:
    """The four kings bounce across the table, leaving trails."""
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


class Ending:
    """The session has kept the game and its score by now. Nothing here covers the cards."""

    def __init__(self, table: Table, ended: Ended) -> None:
        self.table, record = table, table.session.record
        self.share_line = endings.share_line(record)
        if self.share_line:
            table.screen.parting_words.append(self.share_line)
        if ended.recalled:
            self.news = endings.RECALLED
            return
        if record.position.won and not table.alert:
            celebrate(table)
        self.news = f"{endings.headline(record)} Your score is {record.position.score}. "
        with suppress(dialogs.Cancelled):
            self.news += endings.par(record, table.session.searching("Finding par."))
        table.screen.keyboard.drop_input(0.25)
        if ended.unnamed and (place := endings.place(record, any_name=True)):
            table.say(f"{self.news} That takes {place}.", keys=[])
            name = dialogs.ask(
                table.screen, table.draw, "Your name:", LONGEST_NAME, low_scores.last_name()
            )
            table.session.name_score(name or "")
            table.say("")
        self.news += f" {endings.standing(record, ended.practice)}"

    def choice(self) -> Action | None:
        """Wait for one. None is for the menu."""
        table, record = self.table, self.table.session.record
        keys = [("n", "New deal"), ("o", "Same deal"), ("m", "Menu"), ("q", "Quit")]
        offered: dict[str, Action] = {
            "n": actions.new_deal,
            "o": actions.start_over,
            "u": actions.undo,
        }
        if players.exist_for(record.game) and not record.position.won:
            offered["v"] = actions.review_game
            keys.insert(1, ("v", "Review"))
        if self.share_line and table.screen.keyboard.has_extras:
            offered["c"] = self._copy
            keys[0] = "c", "Copy result"
        table.say(table.message or f"{self.news}\n{self.share_line}".strip(), table.alert, keys)
        key, _ = dialogs.pick(table.screen, list(dict(keys)), table.draw, "", offered)
        if key == "q":
            raise Quit
        return offered.get(key)

    def _copy(self, session: Session) -> Events:
        self.table.screen.keyboard.copy(self.share_line)
        return [Said(f"Copied, if your terminal allows it.\n{self.share_line}")]
