"""Work out the statistics of a run, and the sentences that state them."""

from collections import Counter

from games.players import UNKNOWN, VERDICTS, WINNABLE
from games.simulation.batches import Outcome
from games.simulation.intervals import mean_interval, paired_means, paired_win_rates, wilson
from games.simulation.run import Run

_BAR_WIDTH = 20


class Figures:
    """One player's wins, mean score and counts of outcomes.

    Seat 0 is the first player and seat 1 the second. The sentences need at least one game.
    """

    def __init__(self, run: Run, seat: int = 0) -> None:
        simulation, self.games = run.simulation, run.games
        self.player = simulation.players[seat]
        self.by_verdict = self.player == "solver"
        self.scores = simulation.game.scores(len(simulation.pack))
        possible = VERDICTS if self.by_verdict else self.scores
        self.counts: dict[Outcome, int] = dict.fromkeys(possible, 0)
        for outcomes, count in run.counts.items():
            self.counts[outcomes[seat]] += count
        self.win = WINNABLE if self.by_verdict else simulation.game.winning_score
        self.wins = self.counts[self.win]
        self.mean = None
        if self.games and not self.by_verdict:
            self.mean = sum(int(score) * count for score, count in self.counts.items()) / self.games

    def win_interval(self) -> tuple[float, float]:
        """Return the 95% interval of the win rate.

        Deals that the solver left unknown count as lost at the low end, and as won at the high end.
        """
        at_most = self.wins + self.counts.get(UNKNOWN, 0)
        return wilson(self.wins, self.games)[0], wilson(at_most, self.games)[1]

    def wins_with_interval(self) -> str:
        low, high = self.win_interval()
        return f"{self.wins:,} ({self.wins / self.games:.2%}; 95% interval {low:.2%} to {high:.2%})"

    def summary(self) -> list[str]:
        if self.mean is None:
            return [
                f"Winnable: {self.wins_with_interval()}",
                "The interval counts the unknown deals both ways.",
            ]
        line = f"Mean score: {self.mean:.2f}"
        seen = Counter({int(score): count for score, count in self.counts.items() if count})
        if len(seen) > 1:  # Scores that are all alike do not tell how far others may stray.
            low, high = mean_interval(seen, min(self.scores), max(self.scores))
            line += f" (95% interval {low:.2f} to {high:.2f})"
        return [f"Wins: {self.wins_with_interval()}", line]


class Comparison:
    """The second player's results against the first's. Its attributes are the keys of --json."""

    def __init__(self, run: Run) -> None:
        first, second = Figures(run), Figures(run, 1)
        self.player, self.wins, self.mean = second.player, second.wins, second.mean
        self.both = run.counts[first.win, second.win]
        self.only_first, self.only_second = first.wins - self.both, second.wins - self.both
        self.difference_interval = self.mean_difference_interval = None
        if run.games < 2:
            return
        self.difference_interval = paired_win_rates(self.only_first, self.only_second, run.games)
        if not (first.by_verdict or second.by_verdict):
            leads: Counter[int] = Counter()
            for (score, other), count in run.counts.items():
                leads[int(score) - int(other)] += count
            most = max(first.scores) - min(first.scores)
            self.mean_difference_interval = paired_means(leads, most)

    def lines(self, run: Run) -> list[str]:
        first, second = run.simulation.names
        mean = "" if self.mean is None else f", mean score {self.mean:.2f}"
        lines = [
            f"Against {second}, on the same deals: "
            f"wins {Figures(run, 1).wins_with_interval()}{mean}",
            f"Both win {self.both:,}, only {first} {self.only_first:,}, "
            f"only {second} {self.only_second:,}",
        ]
        if not self.difference_interval:
            return [*lines, "One game cannot tell a difference from chance."]
        low, high = self.difference_interval
        gap = 100 * (self.only_first - self.only_second) / run.games
        lines.append(
            f"Difference in win rate: {gap:+.2f} points "
            f"(paired 95% interval {100 * low:+.2f} to {100 * high:+.2f})"
        )
        verdicts = [_verdict("wins", "wins more often", self.difference_interval, first, second)]
        figures = Figures(run)
        if figures.mean is not None and self.mean is not None and self.mean_difference_interval:
            low, high = lead = self.mean_difference_interval
            lines.append(
                f"Difference in mean score: {figures.mean - self.mean:+.2f} "
                f"(paired 95% interval {low:+.2f} to {high:+.2f})"
            )
            does_better = "scores more"
            if figures.win != max(figures.scores):
                does_better, lead = f"leaves fewer {run.simulation.game.unit}", (-high, -low)
            verdicts.append(_verdict("score", does_better, lead, first, second))
        return [*lines, " ".join(verdicts)]


def _verdict(
    measure: str, does_better: str, lead: tuple[float, float], first: str, second: str
) -> str:
    """Say who is ahead by more than chance, given the interval of the first player's lead."""
    low, high = lead
    if low <= 0 <= high:
        return f"The difference in {measure} could be chance."
    return f"{first if low > 0 else second} {does_better}, by more than chance."


def progress(run: Run) -> str:
    done, total = run.games, len(run.simulation.deals)
    if not done:
        return f"0 of {total:,}"
    rate = done / run.seconds
    minutes, seconds = divmod(round((total - done) / rate), 60)
    speed = f"{rate:,.0f}" if rate >= 10 else f"{rate:.1f}"
    return f"{done:,} of {total:,}, {speed} games/s, {minutes}:{seconds:02} left"


def progress_bar(run: Run) -> str:
    return f"[{'#' * (_BAR_WIDTH * run.games // len(run.simulation.deals)):{_BAR_WIDTH}}]"
