#!/usr/bin/env python3
"""Start the program: read the arguments, and import only the mode that they ask for."""

import errno
import io
import os
import sys
from contextlib import suppress


# The annotations in this file are quoted so that an old Python can reach the version check.
def main(arguments: "list[str] | None" = None) -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        print("solitaire: Python 3.10 or later is needed", file=sys.stderr)
        return 2
    _prepare_streams()
    if sys.stdout is None:
        print("solitaire: standard output is closed; send it somewhere", file=sys.stderr)
        return 2
    try:
        status = _dispatch(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt as stop:
        if stop.args:  # The message says where a user's strategy was interrupted.
            print("solitaire:", stop, file=sys.stderr)
        return 130
    except OSError as error:
        # Python flushes standard output at exit, which would report the same error again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL for a closed pipe.
            return 0
        print(f"solitaire: {error.strerror or error}", file=sys.stderr)
        return 1


def _prepare_streams() -> None:
    """Replace a closed stdin or stderr, and keep the streams from failing on odd characters."""
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    user_set_encoding = bool(os.environ.get("PYTHONIOENCODING"))
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # A caller has already read from it.
                encoding = None if user_set_encoding else _encoding_for(stream)
                stream.reconfigure(encoding=encoding, errors="replace", newline=None)


def _encoding_for(stream: io.TextIOWrapper) -> "str | None":
    """Return the encoding that a stream should have, or None if Python has chosen well."""
    if sys.platform == "win32":  # A redirected stream's code page would lack most letters.
        return "utf-8"
    # Python's UTF-8 mode, the default from 3.15, pays no heed to what the terminal speaks.
    if not (sys.flags.utf8_mode and stream.isatty()):
        return None
    import locale

    encoding = locale.nl_langinfo(locale.CODESET)
    return "utf-8" if encoding in ("", "ANSI_X3.4-1968", "US-ASCII") else encoding


def _dispatch(words: "list[str]") -> int:
    # The menu needs no parsing, and comes up sooner without argparse.
    if not words and _curses_works():
        from games.play.keeping import overview
        from ui_curses import app

        return app.run(overview.open_data())

    from games.cli import arguments, modes

    options = arguments.parse(words or ["--text"])
    with modes.refusals():
        if options.mode != "play":
            return modes.HEADLESS[options.mode](options)
        game, preferences, start = modes.prepare_play(options)
        if options.text or options.spoken or not _curses_works():
            from games.cli import line_mode

            return line_mode.play(game, preferences, start, options.spoken)

        from ui_curses import app

        names_a_game = options.game or start.deal is not None or start.daily
        return app.run(preferences, (game, start) if names_a_game else None)


def _curses_works() -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    from ui_curses.availability import why_not_curses

    obstacle = why_not_curses()  # No := here, as Python 3.7 must parse this file to be refused.
    if obstacle:
        print(f"solitaire: {obstacle} Playing in line mode.", file=sys.stderr)
    return not obstacle


if __name__ == "__main__":
    sys.exit(main())
