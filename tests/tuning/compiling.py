"""Compiles and loads the C++ copy of an expert."""

import ctypes
import subprocess
import tempfile
from pathlib import Path

COMPILER = "c++"
TRAITS = 80  # As in self_play.h.


def load(family, optimisation):
    source = Path(__file__).with_name(f"{family}.cpp")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = f"{folder}/{family}.so"
        flags = ["-std=c++17", "-shared", "-fPIC", *optimisation.split()]
        subprocess.run([COMPILER, *flags, source, "-o", library], check=True)
        return ctypes.CDLL(library)


def trait_names(library):
    """The name of each trait, by the number that the C++ gives it."""
    names = []
    take = ctypes.CFUNCTYPE(None, ctypes.c_char_p)(lambda name: names.append(name.decode()))
    library.trait_names(take)
    return names
