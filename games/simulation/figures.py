"""The figures of a run, and the sentences that state them."""

from collections import Counter
from math import sqrt

from games.players import UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE
from games.simulation.entrants import Outcome
from games.simulation.intervals import paired, student_t, wilson
from games.simulation.run import Run


def _is_win(run: Run, outcome: Outcome) -> bool:
    return outcome in (WINNABLE, run.simulation.game.winning_score)


class Figures:
    """One entrant's, from a run of at least one game unless only the counts are wanted."""

    def __init__(self, run: Run, entrant: int = 0) -> None:
        simulation, self.games = run.simulation, run.games
        self.by_verdict = simulation.entrants()[entrant].gives_verdicts
        scores = simulation.game.scores(len(simulation.pack))
        self.counts: dict[Outcome, int] = dict.fromkeys(VERDICTS if self.by_verdict else scores, 0)
        for outcomes, count in run.counts.items():
            self.counts[outcomes[entrant]] += count
        self.wins = sum(count for outcome, count in self.counts.items() if _is_win(run, outcome))
        self.mean = None
        if self.games and not self.by_verdict:
            self.mean = sum(int(score) * count for score, count in self.counts.items()) / self.games

    def win_interval(self) -> tuple[float, float]:
        """Unknown deals count as lost at the low end, and as won at the high end."""
        at_most = self.wins + self.counts.get(UNKNOWN, 0)
        return wilson(self.wins, self.games)[0], wilson(at_most, self.games)[1]

    def share(self) -> str:
        low, high = self.win_interval()
        return f"{self.wins:,} ({self.wins / self.games:.2%}; 95% interval {low:.2%} to {high:.2%})"


def summary(run: Run) -> list[str]:
    figures, games = Figures(run), run.games
    if (mean := figures.mean) is None:
        lines = [f"Games: {games:,}", f"Winnable: {figures.share()}"]
        lines.append("The interval counts the unknown deals both ways.")
        if run.caveats:
            lines.append(
                f"In {run.caveats:,} deals, {UNWINNABLE} means{run.simulation.game.caveat}."
            )
        return lines
    line = f"Mean score: {mean:.2f}"
    if games > 1:
        squares = sum((int(score) - mean) ** 2 * count for score, count in figures.counts.items())
        margin = student_t(games - 1) * sqrt(squares / (games - 1) / games)
        line += f" (95% interval {mean - margin:.2f} to {mean + margin:.2f})"
    return [f"Games: {games:,}", f"Wins: {figures.share()}", line]


class Comparison:
    def __init__(self, run: Run) -> None:
        self.names, self.second = (run.simulation.player, run.simulation.against), Figures(run, 1)
        wins: Counter[tuple[bool, bool]] = Counter()
        for (first, second), count in run.counts.items():
            wins[_is_win(run, first), _is_win(run, second)] += count
        self.both, self.only_first = wins[True, True], wins[True, False]
        self.only_second = wins[False, True]
        self.interval = None
        if run.games > 1:
            self.interval = paired(self.only_first, self.only_second, run.games)

    def lines(self) -> list[str]:
        first, second = self.names
        mean = "" if self.second.mean is None else f", mean score {self.second.mean:.2f}"
        lines = [
            f"Against {second}, on the same deals: wins {self.second.share()}{mean}",
            f"Both win {self.both:,}, only {first} {self.only_first:,}, "
            f"only {second} {self.only_second:,}",
        ]
        if not self.interval:
            return [*lines, "One game cannot tell a difference from chance."]
        low, high = self.interval
        gap = 100 * (self.only_first - self.only_second) / self.second.games
        lines.append(
            f"Difference in win rate: {gap:+.2f} points "
            f"(paired 95% interval {100 * low:+.2f} to {100 * high:+.2f})"
        )
        if low <= 0 <= high:
            return [*lines, "The difference could be chance."]
        return [*lines, f"{first if low > 0 else second} wins more often, by more than chance."]


def progress(run: Run) -> str:
    done, total = run.games, len(run.simulation.deals)
    if not done:
        return f"0 of {total:,}"
    rate = done / run.seconds
    minutes, seconds = divmod(round((total - done) / rate), 60)
    speed = f"{rate:,.0f}" if rate >= 10 else f"{rate:.1f}"
    return f"{done:,} of {total:,}, {speed} games/s, {minutes}:{seconds:02} left"
