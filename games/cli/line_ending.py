"""The end of a game in line mode: its score, and the name for the low scores."""

from collections.abc import Callable

from games.cli import console
from games.cli.console import warn
from games.play.actions import DECLINE
from games.play.endings import EndingWords
from games.play.events import GameOver
from games.play.session import Session
from games.store.scores import ANONYMOUS

_HOW_TO_RENAME = f"name NAME changes that, and name {DECLINE} takes it out."


def conclude(
    session: Session,
    ended: GameOver,
    piped: bool,
    in_words: bool,
    is_command: Callable[[str], bool],
) -> bool:
    """Print a game's result, and ask for a name if its score is a low score.

    Return whether the player quit by answering that question with q.
    """
    ending = EndingWords(session, ended)
    if ended.recalled:
        print(ending.share_line, ending.outcome(_HOW_TO_RENAME), sep="\n")
        return False
    if in_words:
        print(ending.headline)
    elif not piped:
        warn(ending.headline)
    print(ending.score)
    if piped:
        return False
    offer = ending.offer()
    has_quit = bool(offer) and _ask_name(session, offer, is_command)
    for text in filter(
        None, [ending.comparison(), ending.outcome(_HOW_TO_RENAME), ending.share_line]
    ):
        warn(text)
    return has_quit


def _ask_name(session: Session, offer: str, is_command: Callable[[str], bool]) -> bool:
    """Ask for a name for the score, and return whether the player quit instead."""
    console.drop_typed_ahead()
    question = f"Your name, or Enter for {ANONYMOUS}, or {DECLINE} to decline:"
    warn(f"{offer} {question}")
    while (name := console.read_line() or "").lower() != "q":
        if name == DECLINE:
            session.decline_score()
            return False
        if not is_command(name):
            session.name_score(name)
            return False
        warn(f"That is a move or a command. {question}")
    return True
