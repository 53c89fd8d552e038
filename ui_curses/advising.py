"""The help that a player can ask for at the table."""

from games import cards
from ui_curses import dialogs
from ui_curses.keyboard import ENTER
from ui_curses.table import Table


def hint(table: Table) -> None:
    move, reason = table.session.hint(cards.label)
    table.view.hinted = move
    text = f"Hint: {table.view.keys_for(move)} ({reason})"
    if len(text) > table.screen.width - 2:
        text = f"Hint: {table.worded(move)}"
    table.say(text, keys=[("Enter", "Play it"), ("Esc", "Leave it")])


def can_i_win(table: Table) -> None:
    session = table.session
    winnable, words = session.can_i_win()
    if winnable:
        options = [("w", "Watch the win"), ("s", "Take it step by step")]
    elif session.attempt.at and session.had_a_win() is not False:
        options = [("b", "Rewind to where it can be won")]
    else:
        options = []
    text = f"{words}\nThe solver looked at the hidden cards."
    choice = dialogs.choose(table.screen, table.draw, text, [*options, ("p", "Play on")])
    if action := {"w": watch_win, "s": step_through_win, "b": rewind}.get(choice):
        action(table)


def rewind(table: Table) -> None:
    words = table.session.rewind()
    table.follow()
    table.say(words)


def watch_win(table: Table) -> None:
    table.session.can_i_win()
    table.watch(table.session.step, "The solver plays")


def step_through_win(table: Table) -> None:
    while not table.attempt.closed:
        table.view.hinted = move = table.session.winning_move()
        keys = [("Enter", "Play it"), ("Esc", "Take over")]
        table.say(f"The solver's next move: {table.worded(move)}", keys=keys)
        if table.screen.wait(table.draw, table.tick) not in (ENTER, " ", "s"):
            break
        table.session.step()
        table.follow()
    table.view.hinted = ""
    table.say("")
