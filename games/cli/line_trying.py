"""Trying mistakes again, by plain lines."""

from games import cards
from games.base import MoveError
from games.cli import console, spoken
from games.coach import lessons
from games.coach.tries import Try
from games.numbers import counted
from games.play import actions
from games.play.practice import Practice

_PROMPT = "Your move, or h for the answer, n to go on, or q to stop?"


def show(attempt: Try, in_words: bool) -> bool:
    """Take the player through a try. Returns whether they want to go on, as against stopping."""
    name = cards.in_words if in_words else cards.name
    console.show_table(attempt.position, in_words)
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
                attempt.show_answer()
                console.say(attempt.lesson.text)
                return True
            case "u" | "undo" | "table" | "" as word:
                if word.startswith("u"):
                    attempt.start_again()
                console.show_table(attempt.position, in_words)
            case "v" | "seen":
                print(actions.seen_words(attempt.position, name))
            case "moves":
                print(spoken.moves(attempt.position, in_words))
            case text:
                try:
                    if _is_right(attempt, text, in_words):
                        return True
                except MoveError as refusal:
                    console.warn(str(refusal))


def _is_right(attempt: Try, text: str, in_words: bool) -> bool:
    """Says what the line did, which may also be a question about a pile."""
    before = attempt.position
    if text.endswith("?") and text != "?":
        print(spoken.pile(before, text[:-1].strip()))
        return False
    attempt.play(text, console.progress("Judging your move."))
    console.say(attempt.lesson.text)
    if attempt.position != before:
        console.show_table(attempt.position, in_words)
    return attempt.is_over


def practise(in_words: bool) -> None:
    practice, is_whole = Practice(console.progress), True
    name = cards.in_words if in_words else cards.name
    if practice.games and console.is_typed():
        console.warn("Looking for mistakes in your last games. Ctrl-C stops it.")
    try:
        for record, mistake in practice.positions():
            print(f"\n{record.game.title}, {record.name.lower()}:")
            if not (is_whole := show(Try(record, mistake, name), in_words)):
                break
    except KeyboardInterrupt:
        is_whole = False
    console.say(lessons.after_practice(practice.games, practice.habits, is_whole))
