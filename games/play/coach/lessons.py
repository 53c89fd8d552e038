"""The review's sentences. Each is read off a line of play or a count, so it is true of the game."""

from collections import Counter
from typing import NamedTuple

from games.accordion import Accordion, ends
from games.aces_high import AcesHigh
from games.base import Position
from games.cards import Card, Namer
from games.klondike import Klondike
from games.numbers import counted
from games.play.coach import aces_high_harm, klondike_harm, lines
from games.play.coach.lines import Harm, Play
from games.play.coach.rollouts import Chances, Line
from games.players.unseen import hidden_cards

DEAL_FIRST = "Deal every card before you move a pile: waiting never costs a win."
_LAST_PILES = 4
_AS_SUBJECT = {"turn": "turning", "draw": "drawing", "discard": "discarding"}


class Lesson(NamedTuple):
    at: int  # It is about the table after so many moves.
    text: str
    move: str = ""  # To show on that table.
    is_winnable: bool = True  # That table is known to have a win.


def doing(position: Position, move: str, name: Namer) -> str:
    """A move in card words, as the subject of a sentence."""
    verb, space, rest = position.say(move, name).partition(" ")
    words = _AS_SUBJECT.get(verb, verb) + space + rest
    tops = position.tops if isinstance(position, Accordion) else []
    if any(tops.count(card) > 1 for card in position.cards_in(move)):
        return "{} (pile {} onto pile {})".format(words, *ends(move))
    return words


def harm(before: Position, played: str, win: list[str], name: Namer) -> Harm | None:
    """Where a win from before the losing move parts for good from the game that was played."""
    hidden = hidden_cards(before)

    def marked(card: Card) -> str:
        return f"hidden {name(card)}" if card in hidden else name(card)

    if isinstance(before, Klondike):
        return klondike_harm.find(before, played, win, marked)
    if isinstance(before, AcesHigh):
        return aces_high_harm.find(before, played, win, marked)
    return _covered_sweeper(before, played, win, name)


def _covered_sweeper(before: Position, played: str, win: list[str], name: Namer) -> Harm | None:
    """In Accordion, a card that the win keeps on top until the last few piles."""
    if not isinstance(before, Accordion) or before.score < 2 * _LAST_PILES:
        return None
    _, covered = before.cards_in(played)
    line = list(lines.plays(before, win))
    if len(line) < _LAST_PILES or before.tops.count(covered) > 1:
        return None
    if any(covered in pile[-1:] for pile in line[-_LAST_PILES].table.places().values()):
        first = next(play for play in line if play.cards)
        return Harm(first, f"a win keeps the {name(covered)} uncovered, to sweep up the last piles")
    return None


def in_hindsight(harm: Harm, name: Namer) -> str:
    turned = _turned_up(harm, name)
    return f"{harm.text}, which hid the {name(turned.pop())}" if turned else harm.text


def likeliest_harm(played: str, spoilt: list[Line], name: Namer) -> str:
    """The harm that the move does most often, over the ways in which the cards could lie."""
    harms = filter(None, (harm(start, played, moves, name) for start, moves in spoilt))
    counts = Counter(
        f"{each.text}, to turn a card up" if _turned_up(each, name) else each.text for each in harms
    )
    return max(counts, key=counts.__getitem__, default="")


def _turned_up(harm: Harm, name: Namer) -> set[Card]:
    """What lies under the card that a harm ends by naming, if that card could be seen."""
    is_named = any(harm.text.endswith(f"for the {name(card)}") for card in harm.play.cards[:1])
    return harm.play.shows if is_named else set()


def instead(play: Play, was_made_later: bool, name: Namer) -> str:
    """For want of a harm, what a win does."""
    move = doing(play.table, play.move, name)
    return f"{move} had to come first" if was_made_later else f"{move} would have won"


def mistake(number: int, played: str, chances: Chances, harm: str) -> str:
    text = f"Move {number} was a mistake: {played} {_cost(chances)}."
    return f"{text} {harm[0].upper()}{harm[1:]}." if harm else text


def _cost(chances: Chances) -> str:
    if chances.tables == 1:
        return "threw away a sure win"
    if not chances.costs_wins():
        return f"cost you {counted(round(chances.mean_points), 'card')} of your score, on average"
    are_far_apart = round(10 * chances.before) - round(10 * chances.after) > 1
    scale = 10 if are_far_apart and chances.before > 0.3 else 100
    return f"cut your chances from {_odds(chances.before, scale)} to {_odds(chances.after, scale)}"


def _odds(share: float, scale: int) -> str:
    """A sample proves neither extreme."""
    count = round(scale * share)
    return {0: "almost none", scale: "almost certain"}.get(count, f"{count} in {scale}")


def luck(number: int, played: str, chances: Chances, harm: str) -> str:
    verdict = "sound" if chances.is_sound else "a close call"
    as_it_fell = "" if " hid" in harm else "as the cards lay, "
    return f"Bad luck. Move {number}, {played}, was {verdict}, but {as_it_fell}{harm}."


def stopped(position: Position, advice: list[str], later: list[str], name: Namer) -> str:
    """The advice ends with the move that matters, and the later moves show what that is for."""
    *earlier, play = lines.plays(position, advice)
    if isinstance(position, Accordion):
        way = "deal every card" if position.stock else doing(position, advice[-1], name)
        return f"You could still have won, and the way starts here: {way}."
    way = play.table.say(play.move, name)
    if earlier and not earlier[-1].cards:
        way = f"draw to the {name(play.cards[0])}, then {way}"
    if any(each.cards for each in earlier):
        way = f"play the safe cards, {'' if 'then' in way else 'then '}{way}"
    if play.cards and (gain := lines.gain(play, later, name)):
        way += f", which {gain}"
    elif not play.cards:
        way += f", with {counted(len(position.undealt), 'card')} still to come"
    return f"You could still have won: {way}."


def unproved(last_win: int, moved_too_soon: bool) -> str:
    place = f"after move {last_win}" if last_win else "at the start"
    known = f"It could still be won {place}. The solver could not tell after that."
    return f"{DEAL_FIRST} {known}" if moved_too_soon else known
