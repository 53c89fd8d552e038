"""The one table of commands, which both front ends, their key bars and their help pages read."""

from collections.abc import Callable
from typing import NamedTuple

from games import players
from games.base import Game
from games.play import actions
from games.play.events import Events
from games.play.session import Action, Session
from games.record import Record


class Asking(NamedTuple):
    """An action that needs something typed after its key or word."""

    what: str
    run: Callable[[Session, str], Events]


class Command(NamedTuple):
    key: str  # On the screen and in line mode; empty if it has none.
    word: str  # In line mode.
    label: str
    help: str
    action: Action | Asking
    offered: Callable[[Game], bool] = lambda game: True

    @property
    def asks(self) -> str:
        return self.action.what if isinstance(self.action, Asking) else ""


def listed_as(word: str) -> Callable[[Game], bool]:
    """Return a test of whether a game lists this word among its own commands."""
    return lambda game: word in game.commands.split()


_advised = players.exist_for

COMMANDS = [
    Command(
        "a",
        "safe",
        "Safe cards",
        "play every safe card",
        actions.send_safe_cards,
        listed_as("safe"),
    ),
    Command("e", "all", "Deal all", "deal every card", actions.deal_every_card, listed_as("all")),
    Command(
        "s",
        "shuffle",
        "Shuffle",
        "shuffle the pack for a new game",
        actions.shuffle,
        listed_as("shuffle"),
    ),
    Command(
        "v",
        "pack",
        "Show pack",
        "show the pack, which counts as help",
        actions.show_pack,
        listed_as("pack"),
    ),
    Command(
        "v",
        "seen",
        "Seen",
        "see the cards that a good memory would know; it is not help",
        actions.show_seen,
        listed_as("seen"),
    ),
    Command("u", "undo", "Undo", "undo a move, which counts as help", actions.undo),
    Command("r", "redo", "Redo", "redo that move", actions.redo),
    Command(
        "h",
        "hint",
        "Hint",
        "get a hint from the expert, who sees only what you see",
        actions.hint,
        _advised,
    ),
    Command(
        "i",
        "principles",
        "Principles",
        "read the principles of good play, which is not help",
        actions.show_principles,
        _advised,
    ),
    Command(
        "p",
        "greedy",
        "Play for me",
        "play for me: one move by the greedy player, who is no expert",
        actions.play_for_me,
        _advised,
    ),
    Command(
        "c",
        "check",
        "Can I win?",
        "can I still win? This looks at hidden cards",
        actions.can_i_win,
        _advised,
    ),
    Command("", "step", "Step", "make the next move of the solver's win", actions.step, _advised),
    Command("", "watch", "Watch", "see all of that win", actions.watch, _advised),
    Command(
        "",
        "rewind",
        "Rewind",
        "go back to where it can be won",
        actions.rewind,
        _advised,
    ),
    Command(
        "",
        "review",
        "Review",
        "review this game, to find its mistakes",
        actions.review_game,
        _advised,
    ),
    Command(
        "",
        "down",
        "Face down",
        "see the face-down cards after a loss",
        actions.show_face_down,
        listed_as("down"),
    ),
    Command("n", "new", "New deal", "deal a new game", actions.new_deal),
    Command("o", "over", "Start over", "start this deal over", actions.start_over),
    Command(
        "#",
        "deal",
        "Play deal",
        "play the deal of that number",
        Asking("number", actions.numbered_deal),
    ),
    Command("", "daily", "Daily deal", "play today's deal", actions.daily_deal, _advised),
    Command(
        "",
        "level",
        "Level",
        "deal any, winnable, easy, medium or hard games",
        Asking("level", actions.set_level),
        _advised,
    ),
    Command(
        "",
        "auto",
        "Auto safe cards",
        "play the safe cards after each move, or stop that",
        actions.switch_auto,
        listed_as("safe"),
    ),
    Command(
        "",
        "name",
        "Name",
        "record scores under that name; - takes this one out",
        Asking("name", actions.set_name),
    ),
    Command("l", "scores", "Low scores", "show the low scores", actions.show_low_scores),
    Command("q", "quit", "Quit", "leave; the game is kept", actions.leave),
]


def offered(game: Game, *added: Command) -> list[Command]:
    """Return the commands that this game offers, including any that a front end adds."""
    return [command for command in (*COMMANDS, *added) if command.offered(game)]


def at_ending(record: Record) -> list[Command]:
    """Return the commands that are worth offering once the game has ended, the likeliest first."""
    by_word = {command.word: command for command in offered(record.game)}
    if not record.face_down():
        by_word.pop("down", None)
    words = "review", "new", "down", "over", "undo"
    return [by_word[word] for word in words if word in by_word]
