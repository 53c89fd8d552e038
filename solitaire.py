#!/usr/bin/env python3
"""Solitaire in the terminal. Reads the arguments, and imports only the mode that they ask for."""

import errno
import io
import os
import sys

from games.cards import LAST_DEAL, PACK, Cards
from games.registry import DEFAULT_GAME, GAMES

TYPE_CHECKING = False  # Importing typing would slow the menu.
if TYPE_CHECKING:
    from argparse import Namespace


def main(arguments: list[str] | None = None) -> int:
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _dispatch(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes again on the way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is a closed pipe on Windows.
            return 0
        print(f"solitaire: {error.strerror or error}", file=sys.stderr)
        return 1


def _dispatch(words: list[str]) -> int:
    # The menu needs no parsing, and comes up sooner without argparse.
    if not words and _curses_works():
        from ui_curses import app, settings

        return app.run(settings.Settings())

    from games.play import advice, arguments, packs

    options = arguments.parse(words or ["--text"])
    game = GAMES[options.game or DEFAULT_GAME.name]
    if options.scores or options.stats:
        return _print_records(options)
    try:
        pack = None if options.pack is None else packs.read(options.pack, game)
        if pack and options.deal is None:
            options.deal = 0
        if options.simulate or options.solve:
            return _run_headless(game.name, options, pack or PACK)
        return _play(game.name, options, pack)
    except (packs.PackError, advice.NoWinnableDeal) as error:
        arguments.refuse(str(error))


def _curses_works() -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    from ui_curses.support import why_not_curses

    if obstacle := why_not_curses():
        print(f"solitaire: {obstacle} Playing in line mode.", file=sys.stderr)
    return not obstacle


def _play(name: str, options: "Namespace", pack: Cards | None) -> int:
    game, deal = GAMES[name], options.deal
    if not options.text and _curses_works():
        from ui_curses import app, settings

        chosen = game if options.game or deal is not None else None
        return app.run(
            settings.Settings(options.winnable, options.ascii, options.name), chosen, deal, pack
        )

    from games.play import advice, attempt, line_mode

    deal = attempt.random_deal() if deal is None else deal
    if options.winnable:
        deal = advice.winnable_deal(game, deal, pack)
    table = line_mode.LineGame(attempt.Attempt(game, deal, pack), options.name, options.winnable)
    table.run(announce_deal=deal != options.deal)
    return 0


def _run_headless(name: str, options: "Namespace", pack: Cards) -> int:
    from games.play.attempt import random_deal
    from games.players import DEFAULT_TIMEOUT
    from games.simulation import batches, commands, run

    games, timeout = options.simulate or 1, options.timeout or DEFAULT_TIMEOUT
    first = random_deal(LAST_DEAL - games + 1) if options.deal is None else options.deal
    if options.solve:
        commands.solve(GAMES[name], first, pack, timeout, options.json)
        return 0
    deals, player = range(first, first + games), options.player or "greedy"
    simulation = batches.Simulation(name, player, deals, pack, timeout, options.csv)
    try:
        commands.simulate(simulation, options.jobs, options.json)
    except run.WorkerDied as error:
        print(f"solitaire: {error}", file=sys.stderr)
        return 1
    return 0


def _print_records(options: "Namespace") -> int:
    from games.play import scores, stats

    games = [GAMES[options.game]] if options.game else list(GAMES.values())
    lines, warnings = (scores if options.scores else stats).report(games)
    print(*lines, sep="\n")
    for warning in warnings:
        print(f"solitaire: {warning}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
