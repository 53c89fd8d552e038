"""Run each headless mode of the command line, and turn the options into a game to play."""

import json
import os
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from time import perf_counter

from games import cards, players
from games.base import Game, MoveError
from games.card_files import layouts, packs, writing
from games.card_files.card_text import BadCards
from games.cli import reports
from games.cli.arguments import refuse
from games.cli.console import EndlessLine, say, stdin_is_terminal, warn
from games.cli.line_viewer import print_lessons
from games.coach import hints, lessons, review, review_json, solving, teaching
from games.numbers import counted
from games.play import dealing
from games.play.dealing import Start
from games.play.keeping import overview
from games.play.preferences import Preferences
from games.play.reports import low_scores, past_games, statistics
from games.play.reports.report import Report
from games.record import Record
from games.registry import DEFAULT_GAME, GAMES


@contextmanager
def refusals() -> Iterator[None]:
    """Turn bad cards, a bad move or an overlong line into a one-line refusal and an exit."""
    try:
        yield
    except (BadCards, MoveError, EndlessLine) as error:
        refuse(str(error))


def _game(options: Namespace) -> Game:
    return GAMES.get(options.game, DEFAULT_GAME)


def _games(options: Namespace) -> list[Game]:
    return [GAMES[options.game]] if options.game else list(GAMES.values())


def _start(options: Namespace) -> Start:
    game = _game(options)
    level = "winnable" if options.winnable else options.level or "any"
    start = Start(options.deal, moves=options.moves or "", level=level, daily=options.daily or "")
    if options.layout is not None:
        layout = layouts.read(options.layout, game, lambda text: warn(f"solitaire: {text}"))
        start = start._replace(deal=0, layout=layout)
    elif options.pack is not None:
        start = start._replace(deal=options.deal or 0, pack=packs.read(options.pack, game))
    _warn_of_odd_pack(game, start)
    return start


def _warn_of_odd_pack(game: Game, start: Start) -> None:
    """Warn if the pack does not have 52 cards.

    Accordion takes any pack, so a file with a card too few or a deal too many is not refused.
    """
    size = len(start.pack or cards.PACK)
    if start.layout and game.any_pack:
        size = sum(map(len, start.layout.places().values()))
    if size != len(cards.PACK):
        warn(f"solitaire: this pack has {size} cards, not 52.")


def prepare_play(options: Namespace) -> tuple[Game, Preferences, Start]:
    """Return the game, the preferences and the start that the options ask to play with."""
    game, start = _game(options), _start(options)
    if "-" in (options.layout, options.pack) and sys.stdout.isatty():
        # The cards have used up standard input, so the keys must come from the terminal itself.
        with suppress(OSError):
            os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
    if stdin_is_terminal():
        preferences = overview.open_data(options.name, options.ascii)
    else:
        preferences = Preferences(uses_disk=False, name=options.name)
        if start == Start() and not sys.stdout.isatty():
            warn(
                "solitaire: this is no terminal, so the game will not be kept. "
                "In Git Bash, put winpty before the command."
            )
    if options.level or options.winnable:
        preferences.set_level(_games(options), start.level, remember=bool(options.level))
    return game, preferences, start


def _record(options: Namespace) -> Record:
    """Return the game that the options describe, with any --moves played."""
    start = _start(options)
    record = dealing.dealt(_game(options), start)
    is_search = options.mode in ("solve", "review")  # These two print the deal's name anyway.
    if is_search:
        dealing.require_every_card(record.positions[0], f"--{options.mode}")
    if start.level != "any" or (record.deal != start.deal and not is_search):
        warn(record.name)
    return record


def _subject(record: Record) -> str:
    return f"{record.game.title}, {record.name.lower()}"


def _solve(options: Namespace) -> int:
    record, started = _record(options), perf_counter()
    game, position = record.game, record.position
    verdict, moves = solving.short_solution(
        game, position, options.timeout or players.DEFAULT_TIMEOUT
    )
    seconds = round(perf_counter() - started, 3)
    if options.json:
        deal = None if record.layout else record.deal
        result = {
            "game": game.name,
            "deal": deal,
            "verdict": verdict,
            "moves": moves,
            "seconds": seconds,
        }
        print(json.dumps(result))
        return 0
    detail = f" in {counted(len(moves), 'move')}" if moves else ""
    comments = [f"{_subject(record)}: {verdict}{detail} ({seconds:.2f} s)"]
    comments += writing.as_text(position).splitlines()
    # Line mode passes over comments, so all of this can be piped into it.
    print(*(f"# {line}" for line in comments), *moves, sep="\n")
    return 0


def _hint(options: Namespace) -> int:
    record = _record(options)
    name = cards.in_words if options.spoken else cards.name
    move, reason = hints.for_position(record.game, record.position, name)
    print(
        json.dumps({"move": move, "reason": reason}) if options.json else f"Hint: {move} ({reason})"
    )
    return 0


def _review(options: Namespace) -> int:
    if options.deal is None and not (options.pack or options.layout or options.daily):
        _open_data()
        if not (played := deque(past_games.each(_games(options), []), maxlen=1)):
            refuse("there is no game in the history to review; give --deal N and --moves")
        record = dealing.replayed(played[-1])
    else:
        record = _record(options)
    found = review.whole(record, seconds=options.timeout)
    if options.json:
        print(json.dumps(review_json.as_json(found)))
        return 0
    print(f"{_subject(record)}: score {record.position.score} at move {record.at}")
    name = cards.in_words if options.spoken else cards.name
    print_lessons(record, lessons.of_review(found, name), options.spoken)
    print(f"\nPar is {found.par}.")
    return 0


def _show(options: Namespace) -> int:
    record = _record(options)
    print(writing.show(record.position, record.game, options.show))
    return 0


def _principles(options: Namespace) -> int:
    game = _game(options)
    if options.json:
        print(json.dumps(teaching.as_json(game)))
    else:
        say("\n".join([f"The principles of {game.title}", *teaching.lines(game)]))
    return 0


def _simulate(options: Namespace) -> int:
    from games.cli import simulating

    return simulating.simulate(_game(options), _start(options), options)


def _open_data() -> None:
    for warning in overview.open_data().notices.take_warnings():
        warn(f"solitaire: {warning}")


def _report(make: Callable[[list[Game]], Report], options: Namespace) -> int:
    _open_data()
    reports.print_report(make(_games(options)), options.json, options.csv)
    return 0


HEADLESS: dict[str, Callable[[Namespace], int]] = {
    "simulate": _simulate,
    "solve": _solve,
    "hint": _hint,
    "review": _review,
    "show": _show,
    "principles": _principles,
    "history": partial(_report, past_games.report),
    "scores": partial(_report, low_scores.report),
    "stats": lambda options: _report(partial(statistics.report, in_words=options.spoken), options),
}
