import ast
import pkgutil
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.support import ROOT

LAYERS = {
    "games.cards": 0,
    "games.players": 2,
    "games.card_files": 2,
    "games.record": 2,
    "games.coach": 3,
    "games.store.upgrades": 3,
    "games.store.merging": 5,
    "games.store": 4,
    "games.play": 6,
    "games.simulation": 3,
    "games.api": 7,
    "games.cli": 7,
    "games": 1,
    "ui_curses": 7,
    "solitaire": 8,
}


def package_of(module):
    return next((name for name in LAYERS if f"{module}.".startswith(f"{name}.")), None)


def imports():
    for path in (
        ROOT / "solitaire.py",
        *ROOT.glob("games/**/*.py"),
        *ROOT.glob("ui_curses/**/*.py"),
    ):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)


def test_imports_run_one_way():
    for module, imported in imports():
        own, other = package_of(module), package_of(imported)
        top = imported.partition(".")[0]
        if other:
            assert own == other or LAYERS[other] < LAYERS[own], (module, imported)
        else:
            assert top in sys.stdlib_module_names or top == "typing_extensions", (module, imported)
            assert top != "curses" or own == "ui_curses", module
            assert top not in ("os", "sys", "time", "random") or LAYERS[own] > 1, module


def test_no_files_import_one_another():
    needs = {module.removesuffix(".__init__"): set() for module, _ in imports()}
    for module, imported in imports():
        source = imported if imported in needs else imported.rpartition(".")[0]
        needs[module.removesuffix(".__init__")].add(source)
    order = list(TopologicalSorter(needs).static_order())  # A cycle raises CycleError.
    assert order.index("games.cards") < order.index("games.base") < order.index("solitaire")


def test_the_menu_loads_no_player_and_nothing_slow():
    code = "import sys, solitaire, ui_curses.app; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-c", code], cwd=ROOT, text=True
    ).split()
    assert "ui_curses.pages.menu" in loaded
    assert not {"games.players", "argparse", "dataclasses"}.intersection(loaded)


def test_simulation_and_line_mode_work_without_curses():
    for arguments, expected in (["--simulate", "5"], "Games: 5"), (["aces-high"], "Welcome"):
        code = (
            f"import sys; sys.modules['curses'] = None; from solitaire import *; main({arguments})"
        )
        done = subprocess.run(
            [sys.executable, "-c", code], cwd=ROOT, input="", capture_output=True, text=True
        )
        assert expected in done.stdout


@pytest.mark.parametrize("package", ["games", "ui_curses"])
def test_every_file_is_a_module_of_a_plain_package(package):
    found = list(pkgutil.walk_packages([str(ROOT / package)], f"{package}."))
    assert len(found) == len(list(ROOT.glob(f"{package}/**/*.py"))) - 1  # Less its own __init__.


def test_an_old_python_can_read_the_entry_script_and_so_be_refused():
    ast.parse((ROOT / "solitaire.py").read_text("utf-8"), feature_version=(3, 7))
