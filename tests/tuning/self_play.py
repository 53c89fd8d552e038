"""Compiles the C++ players, and lets them play with a model."""

import ctypes
import subprocess
import tempfile
from ctypes import c_float, c_int, c_long, c_void_p
from pathlib import Path

import numpy as np

TRAITS = 80
_FLAGS = (
    "-std=c++17 -O3 -march=native -fno-semantic-interposition -fno-plt -ffast-math -shared -fPIC"
)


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
        source = Path(__file__).with_name(f"{game.family}.cpp")
        with tempfile.TemporaryDirectory() as folder:
            library = f"{folder}/self_play.so"
            command = ["c++", *_FLAGS.split(), source, "-o", library]
            subprocess.run(command, check=True)
            self.library = ctypes.CDLL(library)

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
