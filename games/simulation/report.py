"""The report on a run, as text."""

from math import ceil

from games.simulation.figures import Comparison, Figures
from games.simulation.run import Run

_LONGEST_BAR = 40


def lines(run: Run) -> list[str]:
    """The run must have at least one game."""
    simulation, figures = run.simulation, Figures(run)
    deals = f"deals {simulation.deals[0]} to {simulation.deals[run.games - 1]}"
    report = [f"{simulation.game.title}, {figures.player} player, {deals}"]
    report += ["", *_first_game(run, figures), "", *_counts(figures)]
    report += ["", f"Games: {run.games:,}", *figures.summary()]
    if len(simulation.players) > 1:
        report += ["", *Comparison(run).lines(run)]
    return report


def _first_game(run: Run, figures: Figures) -> list[str]:
    deal, outcome, moves = run.simulation.deals[0], run.first_row[1], str(run.first_row[2])
    position = run.simulation.start(deal)
    report = [f"Deal {deal}, initial position:", *position.report_lines()]
    for move in moves.split():
        position = position.after(move)
    if moves or not figures.by_verdict:
        table = position.report_lines() or ["(no cards)"]
        report += ["", f"Deal {deal}, final position:", *table]
    return [*report, "", f"{'Verdict' if figures.by_verdict else 'Score'}: {outcome}"]


def _counts(figures: Figures) -> list[str]:
    heading = "   Verdict" if figures.by_verdict else "Score"
    report = [f"{heading}      Count  Percent"]
    for outcome, count in figures.counts.items():
        row = f"{outcome:>{len(heading)}} {count:10} {count / figures.games:8.2%}  "
        bar = "#" * ceil(count * _LONGEST_BAR / max(figures.counts.values()))
        report.append((row + bar).rstrip())
    return report
