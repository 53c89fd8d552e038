"""Parse the command line, and refuse a bad one with a single clear line."""

import argparse
import datetime
import sys
from collections.abc import Callable
from typing import NoReturn

from games import __version__
from games.card_files.boards import FORMS
from games.cards import LAST_DEAL
from games.numbers import whole_number
from games.play.daily import today
from games.play.preferences import LEVELS
from games.registry import GAMES
from games.store.files import data_folder
from games.store.settings import LONGEST_NAME, clean_name

_USAGE = """solitaire    (the menu)
       solitaire GAME [START] [--text | --spoken] [--ascii] [--name NAME]
       solitaire [GAME] --solve [START] [--timeout SECONDS] [--json]
       solitaire [GAME] --hint [START] [--spoken] [--json]
       solitaire [GAME] --review [START] [--timeout SECONDS] [--spoken] [--json]
       solitaire [GAME] --show [FORM] [START]
       solitaire [GAME] --principles [--spoken] [--json]
       solitaire [GAME] --simulate [N] [--deal FIRST] [--json | --csv]
                 [--player WHO [--without NUMBER]] [--against WHO]
                 [--pack FILE | --layout FILE [--moves MOVES]]
                 [--jobs J] [--timeout SECONDS]
       solitaire [GAME] --scores | --history [--json | --csv]
       solitaire [GAME] --stats [--spoken] [--json | --csv]

START is [--deal N] [--pack FILE | --layout FILE] [--moves MOVES]
         [--level LEVEL | --winnable | --daily [DATE]]"""

_START = "deal pack layout level winnable daily moves"  # What the usage calls START.
# The options that each mode takes.
_MODES = {
    "play": f"{_START} text spoken ascii name",
    "solve": f"{_START} timeout json",
    "hint": f"{_START} spoken json",
    "review": f"{_START} timeout spoken json",
    "show": _START,
    "simulate": "deal pack layout moves player without against jobs timeout json csv",
    "principles": "spoken json",
    "scores": "json csv",
    "stats": "spoken json csv",
    "history": "json csv",
}


def refuse(message: str) -> NoReturn:
    """Print the message on one line of standard error, and exit with status 2."""
    print("solitaire:", *message.split(), file=sys.stderr)
    sys.exit(2)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        refuse(f"{message} (see --help)")


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.lower() in GAMES:
            raise argparse.ArgumentTypeError(f"the game goes first: solitaire {text} --simulate")
        if (number := whole_number(text, lowest, highest)) is None:
            raise argparse.ArgumentTypeError(
                f"{text[:20]!r} is not a whole number from {lowest} to {highest}"
            )
        return number

    return convert


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a number of seconds above 0")


def _name(text: str) -> str:
    if not text.strip() or clean_name(text) != " ".join(text.split()):
        raise argparse.ArgumentTypeError(f"a name is 1 to {LONGEST_NAME} printable characters")
    return clean_name(text)


def _date(text: str) -> str:
    try:
        return datetime.date.fromisoformat(text).isoformat()
    except ValueError:
        advice = "the game goes first" if text.lower() in GAMES else "write it like 2027-01-31"
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a date; {advice}") from None


def _parser() -> _Parser:
    parser = _Parser(
        prog="solitaire",
        usage=_USAGE,
        description="Klondike, Accordion and Aces High, with solvers and a simulator.",
        epilog=f"Your games and scores are kept in {data_folder()}",
        formatter_class=argparse.RawDescriptionHelpFormatter,  # The default would wrap the path.
        allow_abbrev=False,
    )
    add = parser.add_argument
    # Each of these says how the cards are chosen.
    source = parser.add_mutually_exclusive_group().add_argument
    add("game", nargs="?", type=str.lower, choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    add("--version", action="version", version=f"solitaire {__version__}")
    add(
        "--deal", type=_whole_number(0, LAST_DEAL), metavar="N", help="deal number; 0 is unshuffled"
    )
    add("--pack", metavar="FILE", help="deal the cards in this file, in the game's own order")
    source(
        "--layout", metavar="FILE", help="start from the position in this file; - is standard input"
    )
    source("--level", type=str.lower, choices=LEVELS, metavar="LEVEL", help=", ".join(LEVELS))
    source("--winnable", action="store_true", help="deal only games that the solver has won")
    source(
        "--daily", nargs="?", const=today(), type=_date, metavar="DATE", help="the deal of the day"
    )
    add("--moves", metavar="MOVES", help='make these moves first, like "d 35 wf"')
    manner = parser.add_mutually_exclusive_group().add_argument
    manner("--text", action="store_true", help="play by plain lines, without curses")
    manner("--spoken", action="store_true", help="word the lines for a screen reader")
    add("--ascii", action="store_true", help="draw with ASCII characters only")
    add(
        "--name",
        type=_name,
        metavar="NAME",
        help="record low scores under this name without asking",
    )
    mode = parser.add_mutually_exclusive_group().add_argument
    games = _whole_number(1, LAST_DEAL)
    mode("--simulate", nargs="?", const=1000, type=games, metavar="N", help="play N games (1000)")
    mode("--solve", action="store_true", help="say whether a deal can be won, and how")
    mode("--hint", action="store_true", help="print the expert's move")
    mode("--review", action="store_true", help="find a game's mistakes (your last, by default)")
    mode(
        "--show",
        nargs="?",
        const="text",
        type=str.lower,
        choices=FORMS,
        metavar="FORM",
        help=f"print the layout, as {', '.join(FORMS)}",
    )
    mode("--principles", action="store_true", help="print how to play well, and what that wins")
    mode("--scores", action="store_true", help="print the low scores")
    mode("--stats", action="store_true", help="print your statistics")
    mode("--history", action="store_true", help="print every game that you have played")
    add("--player", metavar="WHO", help="greedy (default), student, expert, solver or a FILE.py")
    add("--without", metavar="NUMBER", help="a principle for the student to leave out")
    add("--against", metavar="WHO", help="compare with this player on the same deals")
    add("--jobs", type=_whole_number(1, 1024), metavar="J", help="processes (one for each core)")
    add("--timeout", type=_seconds, metavar="SECONDS", help="for a search (10; 3 in a review)")
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help="print JSON")
    form("--csv", action="store_true", help="print CSV")
    return parser


def parse(words: list[str]) -> argparse.Namespace:
    """Return the options, with `mode` added. Exit if they do not go together."""
    options = _parser().parse_args(words)
    given = {
        key for key, value in vars(options).items() if value is not None and value is not False
    }
    options.mode = mode = next((mode for mode in _MODES if mode in given), "play")
    for option in sorted(given - {*_MODES[mode].split(), mode, "game", "ascii"}):
        its_modes = [f"--{home}" for home in _MODES if option in _MODES[home].split()]
        refuse(f"--{option} goes only with {' or '.join(its_modes).replace('--play', 'playing')}")
    if mode == "simulate":
        if "moves" in given and "layout" not in given:
            refuse("--moves needs the same table in every game; add --layout")
        given.discard("deal")  # Here --deal may go with --layout: it shuffles the ?? cards.
    for option in given & {"layout", "daily"}:
        for other in given & {"deal", "pack"}:
            refuse(f"--{option} is not allowed with --{other}; give one of them")
    if "moves" in given and not given & {"deal", "pack", "layout", "daily"}:
        refuse("--moves needs the cards that they were played on; add --deal, --pack or --layout")
    if mode == "review" and given & {"level", "winnable"} and not given & {"deal", "pack"}:
        refuse("--review of your last game takes no level; add --deal, or leave the level out")
    if options.simulate and (options.deal or 0) + options.simulate - 1 > LAST_DEAL:
        refuse(
            f"{options.simulate} games from deal {options.deal} run past the last deal, "
            f"{LAST_DEAL}; start lower or play fewer"
        )
    return options
