"""What --simulate and --solve print."""

import csv
import json
import shutil
import sys
from time import monotonic

from games import players
from games.base import Game
from games.cards import Cards, shuffled
from games.simulation import report
from games.simulation.batches import Simulation
from games.simulation.run import Run

_BAR = 20


def simulate(simulation: Simulation, jobs: int | None, as_json: bool) -> None:
    """Print the report, or stream CSV if moves are wanted. Ctrl-C cuts either short."""
    run = Run(simulation, jobs)
    rows_on_screen = simulation.with_moves and sys.stdout.isatty()
    width = shutil.get_terminal_size().columns - 1
    bar_shown = False

    def show_progress() -> None:
        nonlocal bar_shown
        if run.seconds > 1 and sys.stderr.isatty() and not rows_on_screen:
            bar = "#" * (_BAR * run.games // len(simulation.deals))
            line = f"[{bar:{_BAR}}] {report.progress(run)}"
            print(f"\r{line:{width}.{width}}", end="", file=sys.stderr, flush=True)
            bar_shown = True

    interrupted = False
    try:
        if simulation.with_moves:
            writer = csv.writer(sys.stdout, lineterminator="\n")
            writer.writerow(
                ["deal", "verdict" if simulation.player == "solver" else "score", "moves"]
            )
            run.play(show_progress, writer.writerows)
        else:
            run.play(show_progress)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        if bar_shown:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr)
    if as_json:
        print(json.dumps(report.as_json(run)))
    elif not simulation.with_moves:
        print(*report.as_text(run), sep="\n")
    if interrupted:
        sys.stdout.flush()
        finished = f"{run.games:,} of {len(simulation.deals):,} deals"
        print(f"Interrupted: this covers only the first {finished}.", file=sys.stderr)
        raise KeyboardInterrupt


def solve(game: Game, deal: int, pack: Cards, timeout: float, as_json: bool) -> None:
    started = monotonic()
    position = game.start(shuffled(deal, pack))
    verdict, moves = players.solve(game, position, players.time_limit(timeout))
    seconds = round(monotonic() - started, 3)
    caveat = game.caveat if verdict == players.UNWINNABLE else ""
    if as_json:
        result = {"game": game.name, "deal": deal, "verdict": verdict, "moves": moves}
        print(json.dumps({**result, "seconds": seconds, "caveat": caveat.strip()}))
        return
    detail = f" in {len(moves)} moves" if moves else caveat
    # Line mode passes over comments, so all of this can be piped into it.
    print(f"# {game.title}, deal {deal}: {verdict}{detail} ({seconds:.2f} s)", *moves, sep="\n")
