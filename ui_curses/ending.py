"""The end of a game: the celebration, the score, and what to do next."""

from games.base import MoveError
from games.play import scores
from ui_curses import dialogs, helpers
from ui_curses.card_art import Boxes
from ui_curses.keyboard import ESCAPE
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


def conclude(table: Table, name: str | None) -> str:
    """Count the game and announce it. Returns the key of what comes next, if anything."""
    attempt, position = table.attempt, table.attempt.position
    table.saves.count(attempt, finished=True)
    if position.won:
        celebrate(table)
    table.say("", keys=[])
    headline = f"{'You won!' if position.won else 'Game over.'} Your score is {position.score}."
    stuck = "No move gets any further." if position.over and not position.won else ""
    note = _offer_score(table, headline, name)
    attempt.closed = True
    table.changed()
    while True:
        options = [("n", "New deal"), ("o", "The same deal again"), ("u", "Undo")]
        if not position.won:
            options += [("b", "Rewind to where it can be won"), ("w", "Watch a win")]
        if scores.place(attempt):
            options.append(("s", "Record the score"))
        options += [("m", "Menu"), ("q", "Quit")]
        text = f"{headline}\n{note or stuck}".strip()
        choice = dialogs.choose(table.screen, table.draw, text, options)
        if choice == "s":
            note = _offer_score(table, headline, name)
            table.changed()
        elif choice in ("b", "w"):
            try:
                helpers.rewind(table)
            except MoveError as error:
                note = str(error)
            except dialogs.Cancelled:
                note = "The search was cancelled."
            else:
                if choice == "w":
                    helpers.watch_win(table)
                return ""
        else:
            return "m" if choice == ESCAPE else choice


def _offer_score(table: Table, headline: str, name: str | None) -> str:
    place = scores.place(table.attempt)
    if not place:
        return ""
    if not name:
        text = f"{headline}\nThat is number {place} in the low scores. Your name, or Esc to skip:"
        name = scores.clean_name(dialogs.ask(table.screen, table.draw, text, scores.LONGEST_NAME))
    if not name:
        return ""
    return scores.record(table.attempt, name) or f"Recorded as low score number {place}."
