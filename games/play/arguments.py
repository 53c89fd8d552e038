"""The command line: what may be asked for, and one clear line for what may not."""

import argparse
import sys
from collections.abc import Callable
from typing import NoReturn

from games import __version__
from games.cards import LAST_DEAL
from games.play.scores import LONGEST_NAME, clean_name
from games.registry import GAMES

# The options that each mode takes. None is playing.
_MODES = {
    "simulate": {"deal", "pack", "player", "jobs", "timeout", "json", "csv"},
    "solve": {"deal", "pack", "timeout", "json"},
    "scores": set(),
    "stats": set(),
    None: {"deal", "pack", "winnable", "text", "name"},
}

_USAGE = """\
solitaire                      (the menu)
       solitaire GAME [--deal N] [--pack FILE] [--winnable] [--text] [--ascii] [--name NAME]
       solitaire [GAME] --simulate [N] [--deal FIRST] [--pack FILE] [--player PLAYER]
                        [--jobs J] [--timeout SECONDS] [--json | --csv]
       solitaire [GAME] --solve [--deal N] [--pack FILE] [--timeout SECONDS] [--json]
       solitaire [GAME] --scores | --stats"""


def refuse(message: str) -> NoReturn:
    print("solitaire:", *message.split(), file=sys.stderr)
    sys.exit(2)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        refuse(f"{message} (see --help)")


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.lower() in GAMES:
            raise argparse.ArgumentTypeError(f"the game goes first: solitaire {text} --simulate")
        if not (text.isdecimal() and len(text) < 20 and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(
                f"{text[:20]!r} is not a whole number from {lowest} to {highest}"
            )
        return int(text)

    return convert


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a number of seconds above 0")


def _game(text: str) -> str:
    if text.lower() not in GAMES:
        raise argparse.ArgumentTypeError(f"no game {text[:20]!r}; choose from {', '.join(GAMES)}")
    return text.lower()


def _name(text: str) -> str:
    if not text.strip() or clean_name(text) != " ".join(text.split()):
        raise argparse.ArgumentTypeError(f"a name is 1 to {LONGEST_NAME} printable characters")
    return clean_name(text)


def _parser() -> _Parser:
    parser = _Parser(
        prog="solitaire",
        usage=_USAGE,
        description="Klondike, Accordion and Aces High, with solvers and a simulator.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("game", nargs="?", type=_game, metavar="GAME", help=", ".join(GAMES))
    add("--version", action="version", version=f"solitaire {__version__}")
    add(
        "--deal", type=_whole_number(0, LAST_DEAL), metavar="N", help="deal number; 0 is unshuffled"
    )
    add("--pack", metavar="FILE", help="use the cards in this file")
    add("--winnable", action="store_true", help="deal only games that the solver has won")
    add("--text", action="store_true", help="play by plain lines, without curses")
    add("--ascii", action="store_true", help="draw with ASCII characters only")
    add("--name", type=_name, help="record low scores under this name without asking")
    mode = parser.add_mutually_exclusive_group().add_argument
    games = _whole_number(1, LAST_DEAL)
    mode("--simulate", nargs="?", const=1000, type=games, metavar="N", help="play N games (1000)")
    mode("--solve", action="store_true", help="say whether a deal can be won, and how")
    mode("--scores", action="store_true", help="print the low scores")
    mode("--stats", action="store_true", help="print your statistics")
    add("--player", choices=("greedy", "expert", "solver"), help="who plays (greedy)")
    add("--jobs", type=_whole_number(1, 1024), metavar="J", help="processes (one for each core)")
    add("--timeout", type=_seconds, metavar="SECONDS", help="the solver's time for a deal (10)")
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help="print one JSON object")
    form("--csv", action="store_true", help="print a row for each deal, with its moves")
    return parser


def parse(words: list[str]) -> argparse.Namespace:
    options = _parser().parse_args(words)
    given = {
        key for key, value in vars(options).items() if value is not None and value is not False
    }
    mode = next((mode for mode in _MODES if mode in given), None)
    for option in sorted(given - _MODES[mode] - {mode, "game", "ascii"}):
        homes = [f"--{home}" if home else "playing" for home in _MODES if option in _MODES[home]]
        refuse(f"--{option} goes only with {' or '.join(homes)}")
    if options.simulate and (options.deal or 0) + options.simulate - 1 > LAST_DEAL:
        refuse(
            f"{options.simulate} games from deal {options.deal} run past the last deal, "
            f"{LAST_DEAL}; start lower or play fewer"
        )
    return options
