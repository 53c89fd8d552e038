"""A try, and the page for learning, by plain lines."""

from contextlib import suppress

from games import cards
from games.base import Game, MoveError
from games.cli import console, spoken
from games.coach import teaching
from games.coach.tries import Try
from games.numbers import counted
from games.play import actions
from games.play.learning import NONE_WAITING, OWN, Course
from games.play.preferences import Notices
from games.players import exist_for
from games.registry import GAMES

_PROMPT = "Your move, or h for the answer, n to go on, or q to stop?"
_HELP = "u starts again, v lists the seen cards, moves the moves, and 3? reads a pile."


def show(attempt: Try, in_words: bool) -> bool:
    """Take the player through a try, and return whether they want to go on to another."""
    name = cards.in_words if in_words else cards.name
    console.show_position(attempt.exercise.record.game, attempt.position, in_words)
    if attempt.position.undealt and not in_words:  # Not every game's table says so.
        print(f"In the stock: {counted(len(attempt.position.undealt), 'card')}.")
    console.say(attempt.lesson.text)
    while True:
        print(_PROMPT)
        line = console.read_line()
        match (line if line is not None else "q").lower():
            case "q" | "quit":
                return False
            case "n" | "next":
                return True
            case "h" | "hint":
                attempt.show_answer(console.progress("Working it out."))
                console.say(attempt.lesson.text)
                return True
            case "u" | "undo" | "table" | "" as word:
                if word.startswith("u"):
                    attempt.start_again()
                console.show_table(attempt.position, in_words)
            case "v" | "seen":
                console.say(actions.seen_words(attempt.position, name))
            case "?" | "help":
                print(attempt.exercise.record.game.notation, _HELP, sep="\n")
            case "moves":
                print(spoken.moves(attempt.position, in_words))
            case text:
                try:
                    _take(attempt, text, in_words)
                except MoveError as refusal:
                    console.warn(str(refusal))
                if attempt.is_over:
                    return True


def _take(attempt: Try, text: str, in_words: bool) -> None:
    """Answer a question about a pile, or else play a move and print the verdict."""
    before = attempt.position
    if text.endswith("?"):
        return print(spoken.pile(before, text[:-1].strip()))
    attempt.play(text, console.progress("Judging your move."))
    console.say(attempt.lesson.text)
    if attempt.position != before:
        console.show_table(attempt.position, in_words)


def practise(game: Game, notices: Notices, in_words: bool) -> None:
    """Show the page for learning, and serve what is chosen from it until the player leaves."""
    course = _opened(game, notices, in_words)
    while True:
        topics = course.topics()
        print(f"\nLearn {course.game.title}")
        for key, (name, progress, principle) in topics.items():
            if principle:
                worth = teaching.worth(course.game, principle)
                console.say(f"{key}. {principle.text} {worth} Solved: {progress}.")
            else:
                console.say(f"{key}. {name.capitalize()}: {progress}.")
        for warning in notices.take_warnings():
            console.warn(warning)
        print(f"Practise which: {OWN}, a number, another game's name, or q to stop?")
        if (choice := (console.read_line() or "q").lower()) in ("q", "quit"):
            return console.say(course.tally())
        if choice in GAMES and exist_for(GAMES[choice]):
            course = _opened(GAMES[choice], notices, in_words)
        elif choice in topics:
            console.say(_serve(course, choice, in_words))
        else:
            console.warn(f"{choice[:20]!r} is not on the page. The games are {', '.join(GAMES)}.")


def _opened(game: Game, notices: Notices, in_words: bool) -> Course:
    course = Course(game, notices, cards.in_words if in_words else cards.name)
    with suppress(KeyboardInterrupt):  # What has been found by then is kept.
        course.search(console.progress)
    return course


def _serve(course: Course, topic: str, in_words: bool) -> str:
    """Serve a topic's positions until the player stops, and return what to say then."""
    if not course.has_waiting(topic):
        return NONE_WAITING
    for place, attempt in course.tries(topic):
        print(f"\nPosition {place}:")
        if not show(attempt, in_words):
            break
    return course.tally()
