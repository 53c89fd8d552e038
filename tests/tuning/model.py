"""Patterns and their weights, fitted by logistic regression to say which of two choices won."""

from itertools import combinations

import numpy as np

from tests.tuning.compiling import TRAITS

_SHORTLIST = 500
_RIDGE = 40
_SCREENED = 250_000  # Untried patterns are first ranked on only so many pairs, the latest.
_CHUNK = 20_000


class Model:
    def __init__(self):
        self.patterns = [(0, 0, 0, trait) for trait in range(1, TRAITS)]  # Trait 0 is every card.
        self.weights = np.zeros(len(self.patterns))

    def errors(self, leads):
        """The chance that the weights give to the loser of each pair."""
        return 1 / (1 + np.exp((leads @ self.weights.astype(np.float32)).clip(-30, 30)))

    def newton_step(self, leads):
        """Improve the weights. Returns their covariance."""
        slopes, curvature = self._derivatives(leads)
        covariance = np.linalg.inv(curvature)
        self.weights += covariance @ slopes
        return covariance

    def _derivatives(self, leads):
        slopes, curvature = -_RIDGE * self.weights, _RIDGE * np.eye(len(self.weights))
        for start in range(0, len(leads), _CHUNK):
            chunk = leads[start : start + _CHUNK].astype(np.float32)
            errors = self.errors(chunk)
            slopes += errors @ chunk
            chunk *= np.sqrt(errors * (1 - errors) + 0.01)[:, None]
            curvature += chunk.T @ chunk
        return slopes, curvature

    def grow(self, player, pairs, adding, chance):
        """Try each pattern that is one trait away, and add those that best explain the errors."""
        stems = {stem for pattern in self.patterns for stem in combinations(pattern, 3)}
        nearby = {spelt(*stem, trait) for stem in stems for trait in range(TRAITS)}
        untried = sorted(nearby - set(self.patterns))
        latest = pairs[-_SCREENED:]
        scores = player.promise(latest, untried, self.errors(player.leads(latest, self.patterns)))
        # The very best are near copies of one another, so the shortlist reaches further down.
        ranked = np.argsort(-scores, kind="stable")[: 8 * _SHORTLIST]
        shortlist = [*ranked[:60], *chance.permutation(ranked[60:])[: _SHORTLIST - 60]]
        present = len(self.patterns)
        self.patterns += [untried[index] for index in shortlist]
        self.weights = np.pad(self.weights, (0, len(shortlist)))
        slopes, curvature = self._derivatives(player.leads(pairs, self.patterns))
        kept = []
        for turn in range(present + adding):
            gains = slopes**2 / (curvature.diagonal() + 1e-6)
            gains[kept] = -1
            kept.append(chosen := turn if turn < present else int(np.argmax(gains)))
            share = curvature[chosen] / curvature[chosen, chosen]
            slopes = slopes - share * slopes[chosen]
            curvature = curvature - np.outer(share, curvature[chosen])
        self._keep(kept)

    def prune(self, covariance, size):
        """Drop the patterns least missed, while the others stand in for them as best they can."""
        kept = list(range(len(self.patterns)))
        while len(kept) > size:
            worst = min(kept, key=lambda index: self.weights[index] ** 2 / covariance[index, index])
            share = covariance[worst] / covariance[worst, worst]
            self.weights -= share * self.weights[worst]
            covariance = covariance - np.outer(share, covariance[worst])
            kept.remove(worst)
        self._keep(kept)

    def _keep(self, kept):
        self.patterns, self.weights = [self.patterns[index] for index in kept], self.weights[kept]


def spelt(*traits):
    """One spelling for each pattern: its traits in order, padded with "every card"."""
    return (0, 0, 0, *sorted({0, *traits}))[-4:]
