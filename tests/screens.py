"""The way to every screen, on a data folder and a day that are always the same."""

from unittest.mock import patch

from games.play import daily
from games.store import dailies
from tests.support import NAMES, follow_hints, greedy_moves, program_with, save_game, sit

PROGRAM = program_with(f"""
from games.play import clock
from games.play import daily
from games.registry import GAMES
from ui_curses.pages import simulating
for name in GAMES.keys() - {NAMES}:  # A new game changes none of these screens.
    del GAMES[name]
daily.today, clock.monotonic = lambda: "2027-01-31", lambda: 0
simulating.random_deal = lambda last: 1
""")

_CARELESS_GAME = " ".join(greedy_moves("klondike", 80))

# Each screen's arguments, its keys, and a text that shows when it is ready.
SCREENS = {
    "menu": ([], "", "Quit"),
    "daily": ([], "d", "treak"),
    "history": ([], "y", "Enter Review"),
    "scores": ([], "l", "fewest"),
    "settings": ([], "o", "Clock"),
    "simulation": ([], "mkg", "Finished"),
    "klondike": (["klondike"], "h", "Hint: "),
    "draw3": (["klondike-draw3"], "d", "Last: "),
    "accordion": (["accordion"], "d", "Last: "),
    "accordion-dealt": (["accordion", "--deal", 1], "e", "Moves 52"),
    "aces-high": (["aces-high"], "d", "Last: "),
    "help": (["klondike"], "?", "keys and rules"),
    "learning": ([], "p|Learn which|t", "Worth"),
    "question": (["klondike"], "n", "Give up"),
    "ending": (["klondike-redeal"], "p", "Your name"),
    "replay": ([], "y |Move 1: |\x1b[B", "Move 11: "),
    "review": (
        ["klondike", "--deal", 80, "--moves", _CARELESS_GAME, "--name", "Ada"],
        "x|Review|\r",
        "(par",
    ),
}


@patch("games.play.daily.today", lambda: "2027-01-31")
@patch("games.play.clock.monotonic", lambda: 0)
def fill_data_folder():
    for days, name in enumerate(["klondike", "aces-high", "accordion", "klondike"], 1):
        dailies.add(f"{daily.days_after(daily.today(), -days)}\t{name}\twon")
    dailies.add(f"{daily.days_after(daily.today(), -1)}\tklondike-draw3\tlost")
    follow_hints(sit("accordion", player="Ada", daily=daily.today()))
    save_game("aces-high", 2, greedy_moves("aces-high", 2), "Ada")
    save_game("klondike-redeal", 5, greedy_moves("klondike-redeal", 5)[:-1])
    for name, deal, moves in ("klondike-draw3", 3, 30), ("accordion", 3, 70), ("aces-high", 4, 33):
        save_game(name, deal, greedy_moves(name, deal)[:moves])
    save_game("klondike", 80, greedy_moves("klondike", 80)[:34])


def open_screen(start_terminal, name, size, **environment):
    arguments, keys, ready = SCREENS[name]
    terminal = start_terminal(*arguments, size=size, program=PROGRAM, **environment).expect("Quit")
    steps = [*keys.split("|"), ready]
    for pressed, text in zip(steps[::2], steps[1::2]):
        terminal.press(pressed, text)
    return terminal
