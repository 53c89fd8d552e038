"""The help that a player can ask for at the table."""

from games import players
from games.play import advice
from ui_curses import dialogs
from ui_curses.keyboard import ENTER
from ui_curses.table import Table

_SEARCHING = "Searching for a win. This looks at the hidden cards, and marks the game as helped."


def hint(table: Table) -> None:
    move, reason = table.attempt.hint(dialogs.busy(table.screen, table.draw, "Making a plan."))
    table.view.hinted = move
    table.say(f"Hint: {move} ({reason})", keys=[("Enter", "Play it"), ("Esc", "Leave it")])


def play_for_me(table: Table) -> None:
    move = table.attempt.play_for_me()
    table.changed(move)
    table.say(f"Played {move}. g lets it play on.")


def play_on(table: Table) -> None:
    attempt = table.attempt
    play_for_me(table)
    if not table.screen.interrupted(table.draw, 0.3):
        table.watch(lambda: players.greedy_move(attempt.game, attempt.position), "Playing for you")


def send_safe_cards(table: Table) -> None:
    for move in table.attempt.safe_moves():
        table.play(move)
        if table.attempt.position.finish():
            break  # The rest is for the player to watch.


def can_i_win(table: Table) -> None:
    screen = table.screen
    verdict, words = advice.can_i_win(table.attempt, dialogs.busy(screen, table.draw, _SEARCHING))
    table.changed()
    if verdict == players.WINNABLE:
        options = [("w", "Watch the win"), ("s", "Take it step by step")]
    else:
        options = [("b", "Rewind to where it can be won")]
    text = f"{words}\nThe solver looked at the hidden cards."
    choice = dialogs.choose(screen, table.draw, text, [*options, ("p", "Play on")])
    if action := {"w": watch_win, "s": step_through_win, "b": rewind}.get(choice):
        action(table)


def rewind(table: Table) -> None:
    words = advice.rewind(table.attempt, dialogs.busy(table.screen, table.draw, _SEARCHING))
    table.changed()
    table.say(words)


def watch_win(table: Table) -> None:
    table.watch(lambda: advice.winning_move(table.attempt), "The solver plays")


def step_through_win(table: Table) -> None:
    while not table.attempt.position.won:
        table.view.hinted = move = advice.winning_move(table.attempt)
        keys = [("Enter", "Play it"), ("Esc", "Take over")]
        table.say(f"The solver's next move: {move}", keys=keys)
        if table.screen.wait(table.draw) not in (ENTER, " ", "s"):
            break
        table.play(move)
    table.view.hinted = ""
    table.say("")
