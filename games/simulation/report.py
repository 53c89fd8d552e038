"""Write the text report of a run: its first game, a histogram and a summary."""

from math import ceil

from games.base import Position
from games.simulation.figures import Comparison, Figures
from games.simulation.run import Run

_LONGEST_BAR = 40
_WIDTH_FOR_COLUMNS = 60


def lines(run: Run, width: int = 80) -> list[str]:
    """Return the report of a run that has at least one game. Sentences may exceed the width."""
    simulation, figures = run.simulation, Figures(run)
    deals = f"deals {simulation.deals[0]} to {simulation.deals[run.games - 1]}"
    player = simulation.names[0] if simulation.without else f"{figures.player} player"
    report = [f"{simulation.game.title}, {player}, {deals}"]
    report += ["", *_first_game(run, figures, width), "", *_counts(figures, width)]
    report += ["", f"Games: {run.games:,}", *figures.summary()]
    if len(simulation.players) > 1:
        report += ["", *Comparison(run).lines(run)]
    return report


def _first_game(run: Run, figures: Figures, width: int) -> list[str]:
    def table(position: Position) -> list[str]:
        # Columns make no sense once they are wrapped, but line mode's table still does.
        shown = position.report_lines() if width >= _WIDTH_FOR_COLUMNS else position.lines()
        return shown or ["(no cards)"]

    deal, outcome, moves = run.simulation.deals[0], run.first_row[1], str(run.first_row[2])
    position = run.simulation.start(deal)
    report = [f"Deal {deal}, initial position:", *table(position)]
    for move in moves.split():
        position = position.after(move)
    if moves or not figures.by_verdict:
        report += ["", f"Deal {deal}, final position:", *table(position)]
    return [*report, "", f"{'Verdict' if figures.by_verdict else 'Score'}: {outcome}"]


def _counts(figures: Figures, width: int) -> list[str]:
    heading = "   Verdict" if figures.by_verdict else "Score"
    report = [f"{heading}      Count  Percent"]
    for outcome, count in figures.counts.items():
        row = f"{outcome:>{len(heading)}} {count:10} {count / figures.games:8.2%}  "
        longest = min(_LONGEST_BAR, width - len(row))
        bar = "#" * ceil(count * longest / max(figures.counts.values()))
        report.append((row + bar).rstrip())
    return report
