"""What --simulate prints."""

import csv
import json
import shutil
import sys
from collections.abc import Callable

from games.cards import shuffled
from games.simulation import figures
from games.simulation.batches import Row, Simulation
from games.simulation.figures import Comparison, Figures
from games.simulation.run import Run

_PROGRESS_BAR, _COUNT_BAR = 20, 40


def simulate(simulation: Simulation, jobs: int | None, as_json: bool) -> None:
    """Print the report, or stream CSV if moves are wanted. Ctrl-C cuts either short."""
    run = Run(simulation, jobs)
    rows_on_screen = simulation.with_moves and sys.stdout.isatty()
    width = shutil.get_terminal_size().columns - 1
    bar_shown = False

    def show_progress() -> None:
        nonlocal bar_shown
        if run.seconds > 1 and sys.stderr.isatty() and not rows_on_screen:
            bar = "#" * (_PROGRESS_BAR * run.games // len(simulation.deals))
            line = f"[{bar:{_PROGRESS_BAR}}] {figures.progress(run)}"
            print(f"\r{line:{width}.{width}}", end="", file=sys.stderr, flush=True)
            bar_shown = True

    interrupted = False
    try:
        if simulation.with_moves:
            run.play(show_progress, _start_csv(simulation))
        else:
            run.play(show_progress)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        if bar_shown:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr)
    if as_json:
        print(json.dumps(_as_json(run)))
    elif not simulation.with_moves:
        print(*_as_text(run), sep="\n")
    if interrupted:
        sys.stdout.flush()
        finished = f"{run.games:,} of {len(simulation.deals):,} deals"
        print(f"Interrupted: this covers only the first {finished}.", file=sys.stderr)
        raise KeyboardInterrupt


def _start_csv(simulation: Simulation) -> Callable[[list[Row]], None]:
    writer, header = csv.writer(sys.stdout, lineterminator="\n"), ["deal"]
    for prefix, entrant in zip(("", "against_"), simulation.entrants()):
        header += [prefix + ("verdict" if entrant.gives_verdicts else "score"), prefix + "moves"]
    writer.writerow(header)
    return lambda rows: writer.writerows(
        [deal, *(cell for result in results for cell in result[:2])] for deal, results in rows
    )


def _as_text(run: Run) -> list[str]:
    if not run.first_row or not run.games:
        return []
    simulation, first, deal = run.simulation, Figures(run), run.first_row.deal
    outcome, moves, _ = run.first_row.results[0]
    position = simulation.game.start(shuffled(deal, simulation.pack))
    last = deal + run.games - 1
    lines = [
        f"{simulation.game.title}, {simulation.player} player, deals {deal} to {last}",
        f"\nDeal {deal}, initial position:",
        *position.report_lines(),
    ]
    for move in moves.split():
        position = position.after(move)
    if moves or not first.by_verdict:
        lines += [f"\nDeal {deal}, final position:", *(position.report_lines() or ["(no cards)"])]
    heading, width = ("Verdict", 10) if first.by_verdict else ("Score", 5)
    lines += [f"\n{heading}: {outcome}", f"\n{heading:>{width}}      Count  Percent"]
    most = max(first.counts.values())
    for outcome, count in first.counts.items():
        bar = "#" * -(-count * _COUNT_BAR // most)
        lines.append(f"{outcome:>{width}} {count:10} {count / run.games:8.2%}  {bar}".rstrip())
    lines += ["", *figures.summary(run)]
    return [*lines, "", *Comparison(run).lines()] if simulation.against else lines


def _as_json(run: Run) -> dict[str, object]:
    simulation, first = run.simulation, Figures(run)
    fields: dict[str, object] = {
        "game": simulation.game_name,
        "player": simulation.player,
        "first_deal": simulation.deals[0],
        "games": run.games,
        "wins": first.wins,
        "mean": first.mean,
        "counts": {str(outcome): count for outcome, count in first.counts.items()},
        "win_interval": first.win_interval() if run.games else None,
        "interrupted": run.games < len(simulation.deals),
        "caveat": simulation.game.caveat.strip() if run.caveats else "",
    }
    if simulation.against:
        comparison = Comparison(run)
        fields["against"] = {
            "player": simulation.against,
            "wins": comparison.second.wins,
            "mean": comparison.second.mean,
            "both": comparison.both,
            "only_first": comparison.only_first,
            "only_second": comparison.only_second,
            "difference_interval": comparison.interval,
        }
    return fields
