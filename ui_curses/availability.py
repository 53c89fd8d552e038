"""Find out whether curses can drive this terminal. This is safe to import without curses."""

import os
import sys
from contextlib import suppress


def why_not_curses() -> str | None:
    """Return why curses cannot be used, or None. May set TERM to a similar, known terminal."""
    try:
        import curses
    except ImportError:
        if sys.platform == "win32":
            return _advice_for_windows()
        return "this Python was built without curses; use one that has it."
    if sys.platform == "win32":
        return None
    term = os.environ.get("TERM", "")
    for name in term, *_fallback_terms(term):
        with suppress(curses.error):  # This machine has no terminfo entry of that name.
            curses.setupterm(name)
            if not curses.tigetstr("cup"):
                break
            os.environ["TERM"] = name
            return None
    return f"curses cannot drive a terminal with TERM={term!r}; try TERM=xterm-256color."


def _fallback_terms(term: str) -> list[str]:
    """Return the terminal types to try if this one is unknown.

    Nearly every terminal understands xterm's codes, but under GNU screen they leave cells
    unpainted.
    """
    family = "screen" if term.startswith("screen") else "xterm"
    return [] if term in ("", "dumb", "unknown") else [f"{family}-256color", family]


def _advice_for_windows() -> str:
    import sysconfig

    # This goes by the Python's own processor. pyproject.toml can go only by the machine's, so from
    # 3.12 it leaves windows-curses out for an x64 Python on ARM, where a build does fit.
    has_build = (
        sysconfig.get_platform() in ("win-amd64", "win32")
        and sys.version_info < (3, 15)
        and sys.implementation.name == "cpython"
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
    )
    if has_build:
        return "curses is missing; pip install windows-curses adds it."
    return (
        "curses is missing, and windows-curses has no build for this Python; "
        "it needs the standard Python 3.10 to 3.14, for x64 or x86."
    )
