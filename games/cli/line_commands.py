"""Commands that line mode has in place of the screen's status line, prompts and History page."""

from games import players
from games.base import IllegalMove
from games.cli.console import read_line
from games.numbers import counted, whole_number
from games.play import actions, commands, dealing
from games.play.clock import minutes
from games.play.commands import Asking, Command
from games.play.events import Events, Said, Viewing
from games.play.reports import past_games
from games.play.reports.report import page
from games.play.session import Action, Session
from games.record import Record

_GAMES_LISTED = 20


def _amalgamate(session: Session) -> Events:
    print("Move which pile?")
    numbers = read_line() or ""
    if numbers.isdecimal():
        print("Onto which pile?")
        numbers += f" {read_line() or ''}"
    return actions.play(session, f"m {numbers}")


def _status(session: Session) -> Events:
    record = session.record
    facts = f"level {record.level}, score {record.position.score}, {counted(record.at, 'move')}"
    helped = ", helped" if record.helped else ""
    return [Said(f"{record.name}, {facts}, {minutes(session.seconds)}{helped}")]


def _history(session: Session) -> Events:
    warnings: list[str] = []
    entries = list(past_games.each([session.game], warnings))
    newest = enumerate(entries[::-1][:_GAMES_LISTED], 1)
    lines = [f"{number:2} {past_games.line(entry)}" for number, entry in newest]
    lines = [f"   {past_games.HEADING}", *lines] if lines else [past_games.NONE_YET]
    return [page("History", lines)._replace(warnings=warnings)]


def _past_game(session: Session, text: str) -> Record:
    """Return the game that `history` lists under the typed number. Raise IllegalMove if none."""
    entries = list(past_games.each([session.game], []))
    if not (number := whole_number(text, 1, len(entries))):
        raise IllegalMove("There is no such game. history lists them by number.")
    return dealing.replayed(entries[-number])


def _review_past(session: Session, number: str) -> Events:
    return [Viewing(_past_game(session, number), reviewing=True)]


def _replay_past(session: Session, number: str) -> Events:
    return [Viewing(_past_game(session, number).shown_at(0))]


def _play_past_again(session: Session, number: str) -> Events:
    return session.begin(_past_game(session, number).shown_at(0).as_new_try())


def word_command(word: str, help: str, action: Action | Asking) -> Command:
    """Return a command that is typed as a word and has no key."""
    return Command("", word, "", help, action)


COMMANDS = [
    Command("m", "amalgamate", "", "name two piles", _amalgamate, commands.listed_as("amalgamate")),
    word_command("status", "give the deal, the score and the time", _status),
    word_command("history", "list the last games, by number", _history),
    Command(
        "", "review", "", "review one of them", Asking("number", _review_past), players.exist_for
    ),
    word_command("replay", "look through one of them", Asking("number", _replay_past)),
    word_command("again", "start its deal over", Asking("number", _play_past_again)),
]
