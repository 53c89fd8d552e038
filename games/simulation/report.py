"""The figures of a run, as text and as JSON."""

from math import sqrt

from games.cards import shuffled
from games.players import UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE
from games.simulation.batches import Outcome
from games.simulation.run import Run

_Z95 = 1.959964
_BAR = 40


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    centre = wins + _Z95**2 / 2
    spread = _Z95 * sqrt(wins * (games - wins) / games + _Z95**2 / 4)
    scale = games + _Z95**2
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


def counts(run: Run) -> dict[Outcome, int]:
    """Every possible outcome, in order, with its count."""
    simulation = run.simulation
    scores = simulation.game.scores(len(simulation.pack))
    outcomes: list[Outcome] = [*VERDICTS] if simulation.player == "solver" else [*scores]
    return {outcome: run.counts[outcome] for outcome in outcomes}


def wins(run: Run) -> int:
    return run.counts[WINNABLE] + run.counts[run.simulation.game.winning_score]


def win_interval(run: Run) -> tuple[float, float]:
    """Unknown deals count as lost at the low end, and as won at the high end."""
    return wilson(wins(run), run.games)[0], wilson(wins(run) + run.counts[UNKNOWN], run.games)[1]


def mean(run: Run) -> float:
    return sum(int(score) * count for score, count in run.counts.items()) / run.games


def summary(run: Run) -> list[str]:
    games, (low, high) = run.games, win_interval(run)
    share = f"{wins(run):,} ({wins(run) / games:.2%}; 95% interval {low:.2%} to {high:.2%})"
    if run.simulation.player == "solver":
        lines = [f"Games: {games:,}", f"Winnable: {share}"]
        lines.append("The interval counts the unknown deals both ways.")
        if caveat := run.simulation.game.caveat:
            lines.append(f"Here {UNWINNABLE} means{caveat}.")
        return lines
    average = mean(run)
    line = f"Mean score: {average:.2f}"
    if games > 1:
        squares = sum((int(score) - average) ** 2 * count for score, count in run.counts.items())
        margin = _Z95 * sqrt(squares / (games - 1) / games)
        line += f" (95% interval {average - margin:.2f} to {average + margin:.2f})"
    return [f"Games: {games:,}", f"Wins: {share}", line]


def progress(run: Run) -> str:
    done, total = run.games, len(run.simulation.deals)
    rate = done / run.seconds
    if not done:
        return f"0 of {total:,}"
    minutes, seconds = divmod(round((total - done) / rate), 60)
    speed = f"{rate:,.0f}" if rate >= 10 else f"{rate:.1f}"
    return f"{done:,} of {total:,}, {speed} games/s, {minutes}:{seconds:02} left"


def as_text(run: Run) -> list[str]:
    if not run.first_row or not run.games:
        return []
    simulation, (deal, outcome, moves) = run.simulation, run.first_row
    game, solving = simulation.game, simulation.player == "solver"
    position = game.start(shuffled(deal, simulation.pack))
    lines = [
        f"{game.title}, {simulation.player} player, deals {deal} to {deal + run.games - 1}",
        f"\nDeal {deal}, initial position:",
        *position.report_lines(),
    ]
    for move in moves.split():
        position = position.after(move)
    if moves or not solving:
        lines += [f"\nDeal {deal}, final position:", *(position.report_lines() or ["(no cards)"])]
    heading, width = ("Verdict", 10) if solving else ("Score", 5)
    lines += [f"\n{heading}: {outcome}", f"\n{heading:>{width}}      Count  Percent"]
    most = max(run.counts.values())
    for outcome, count in counts(run).items():
        bar = "#" * -(-count * _BAR // most)
        lines.append(f"{outcome:>{width}} {count:10} {count / run.games:8.2%}  {bar}".rstrip())
    return [*lines, "", *summary(run)]


def as_json(run: Run) -> dict[str, object]:
    simulation = run.simulation
    solving = simulation.player == "solver"
    return {
        "game": simulation.game_name,
        "player": simulation.player,
        "first_deal": simulation.deals[0],
        "games": run.games,
        "wins": wins(run),
        "mean": mean(run) if run.games and not solving else None,
        "counts": {str(outcome): count for outcome, count in counts(run).items()},
        "win_interval": win_interval(run) if run.games else None,
        "interrupted": run.games < len(simulation.deals),
        "caveat": simulation.game.caveat.strip() if solving else "",
    }
