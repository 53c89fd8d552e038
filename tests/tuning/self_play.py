"""Lets the C++ players play with a model."""

import ctypes
from ctypes import c_float, c_int, c_long, c_void_p

import numpy as np

from tests.tuning.compiling import TRAITS, load, trait_names

_OPTIMISATION = "-O3 -march=native -fno-semantic-interposition -fno-plt -ffast-math"


class Run(ctypes.Structure):
    _fields_ = [
        ("pattern_count", c_int),
        ("patterns", c_void_p),
        ("weights", c_void_p),
        *[(name, c_int) for name in ("draw", "redeals", "effort", "seed", "games", "room")],
        ("heat", c_float),
        ("pairs", c_void_p),
        ("pair_count", c_int),
        ("wins", c_int),
        ("weighed", c_long),
    ]


def _address(array):
    return c_void_p(array.ctypes.data)


class SelfPlay:
    def __init__(self, game):
        self.variant = game.variant or (0, 0)
        self.library = load(game.family, _OPTIMISATION)
        self.trait_names = trait_names(self.library)

    def play(self, model, effort, seed, games, room=0, heat=1.0):
        """Play random shuffles. Returns the tallies, and up to `room` pairs to learn from."""
        pairs = np.empty((room, 2, TRAITS), np.uint64)
        patterns = np.array(model.patterns, np.int32)
        weights = model.weights.astype(np.float32)
        judge = len(patterns), _address(patterns), _address(weights)
        run = Run(*judge, *self.variant, effort, seed, games, room, heat, _address(pairs))
        self.library.play(ctypes.byref(run))
        return run, pairs[: run.pair_count]

    def leads(self, pairs, patterns):
        table = np.array(patterns, np.int32)
        leads = np.empty((len(pairs), len(table)), np.int8)
        self.library.leads(
            _address(pairs), len(pairs), _address(table), len(table), _address(leads)
        )
        return leads

    def promise(self, pairs, patterns, errors):
        table, scores = np.array(patterns, np.int32), np.empty(len(patterns), np.float32)
        self.library.promise(
            _address(pairs),
            len(pairs),
            _address(table),
            len(table),
            *map(_address, (errors, scores)),
        )
        return scores
