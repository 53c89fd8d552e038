"""Run the simulation that --simulate asks for, and print its results."""

import csv
import json
import shutil
import sys
from argparse import Namespace

from games.base import Game, MoveError
from games.cards import LAST_DEAL, PACK
from games.cli.arguments import refuse
from games.cli.console import warn
from games.numbers import whole_number
from games.play.dealing import Start, random_deal
from games.players import DEFAULT_TIMEOUT, method_of
from games.players.strategy import StrategyFailed, load
from games.players.surroundings import surroundings
from games.record import Record
from games.simulation import report
from games.simulation.batches import WorkerDied
from games.simulation.chances import pack_of
from games.simulation.figures import Comparison, Figures, progress, progress_bar
from games.simulation.plan import BUILT_IN, Simulation
from games.simulation.run import Run


def simulate(game: Game, start: Start, options: Namespace) -> int:
    """Print the report or stream CSV, and return the exit status. Ctrl-C cuts either short."""
    players = ["greedy" if options.player is None else options.player]
    if options.against is not None:
        players.append(options.against)
    for who in players:
        _check_player(who)
    without = 0 if options.without is None else _principle_number(game, players[0], options.without)
    first, pack = start.deal, start.pack or PACK
    if start.layout:
        first, pack = options.deal, pack_of(start.layout)
    if first is None:
        first = random_deal(LAST_DEAL - options.simulate + 1)
    deals = range(first, first + options.simulate)
    timeout = options.timeout or DEFAULT_TIMEOUT
    # A ?? fits nowhere, so moves that the layout allows are legal however it is dealt.
    try:
        opening = Record.dealt(game, 0, layout=start.layout).play_list(start.moves).moves
    except MoveError as error:
        refuse(f"{error} A move must be legal whichever cards the ?? are.")
    run = Run(
        Simulation(
            game.name, players, deals, pack, timeout, options.csv, start.layout, opening, without
        )
    )
    try:
        _play(run, options.jobs)
    except (WorkerDied, StrategyFailed) as error:
        warn(" ".join(f"solitaire: {error}".split()))
        return 1
    except KeyboardInterrupt:
        _print_report(run, options)
        warn(f"Interrupted: this covers only the first {run.games:,} of {len(deals):,} deals.")
        raise
    _print_report(run, options)
    return 0


def _check_player(who: str) -> None:
    if who.lower().endswith(".py"):
        try:
            with surroundings(who).entered():
                load(who)
        except StrategyFailed as error:
            refuse(str(error))
    elif who not in BUILT_IN:
        refuse(f"no player {who[:40]!r}; choose {', '.join(BUILT_IN)} or a .py file")


def _principle_number(game: Game, player: str, text: str) -> int:
    if player != "student":
        refuse("--without leaves a principle out, so it goes only with --player student")
    last = len(method_of(game).principles)
    if not (number := whole_number(text, 1, last)):
        refuse(f"{game.name} has no principle {text[:20]!r}; --principles lists 1 to {last}")
    return number


def _play(run: Run, jobs: int | None) -> None:
    simulation, take_rows = run.simulation, None
    if simulation.with_moves:
        writer, header = csv.writer(sys.stdout, lineterminator="\n"), ["deal"]
        for prefix, who in zip(("", "against_"), simulation.players):
            header += [prefix + ("verdict" if who == "solver" else "score"), prefix + "moves"]
        writer.writerow(header)
        take_rows = writer.writerows
    has_bar = sys.stderr.isatty() and not (simulation.with_moves and sys.stdout.isatty())
    width = shutil.get_terminal_size().columns - 1

    def show(line: str) -> None:
        if has_bar and run.seconds > 1:
            print(f"\r{line:{width}.{width}}\r", end="", file=sys.stderr, flush=True)

    try:
        run.play(lambda: show(f"{progress_bar(run)} {progress(run)}"), take_rows, jobs)
    finally:
        show("")


def _print_report(run: Run, options: Namespace) -> None:
    if options.json:
        _print_json(run)
    elif run.games and not options.csv:
        print(*report.lines(run), sep="\n")
    if run.circling_deals:
        warn(
            f"solitaire: games that went round in circles, and ended as lost: "
            f"{len(run.circling_deals):,}. The first was deal {min(run.circling_deals)}."
        )


def _print_json(run: Run) -> None:
    simulation, first = run.simulation, Figures(run)
    fields = {
        "game": simulation.game_name,
        "player": first.player,
        "first_deal": simulation.deals[0],
        "games": run.games,
        "wins": first.wins,
        "mean": first.mean,
        "counts": first.counts,
        "win_interval": first.win_interval() if run.games else None,
        "interrupted": run.games < len(simulation.deals),
    }
    if simulation.without:
        fields["without"] = simulation.without
    if len(simulation.players) > 1:
        fields["against"] = vars(Comparison(run))
    print(json.dumps(fields))
