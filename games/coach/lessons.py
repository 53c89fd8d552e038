"""The review's sentences. They are made from its values, and nothing is decided from them."""

from typing import NamedTuple

from games.base import Game, Position
from games.cards import Card, Cards, Namer
from games.coach import lines, losses, teaching
from games.coach.lines import Play
from games.coach.mistakes import Cost, Mistake
from games.coach.review import DEAL, LUCK, MISTAKE, STOPPED, Outcome, Review
from games.numbers import counted
from games.players import method_of

_MOST_STEPS = 3


class Lesson(NamedTuple):
    at: int  # It is about the position after so many moves.
    text: str
    move: str = ""  # To show in that position.
    cards: Cards = ()  # To mark in it.
    mistake: Mistake | None = None


def of_review(review: Review, name: Namer) -> list[Lesson]:
    """Return a lesson for each mistake, the costliest first, and last the outcome's, once known."""
    costliest = sorted(review.mistakes, key=lambda mistake: (-mistake.size, mistake.at))
    lessons = [of_mistake(review.record.game, mistake, name) for mistake in costliest]
    return [*lessons, _of_outcome(review, review.outcome, name)] if review.outcome else lessons


def summary(review: Review, name: Namer) -> str:
    """Return the lessons on the costliest mistake and on the outcome, as one text."""
    *of_mistakes, of_outcome = of_review(review, name)
    return " ".join(lesson.text for lesson in (*of_mistakes[:1], of_outcome))


# A mistake


def of_mistake(game: Game, mistake: Mistake, name: Namer, called: str = "") -> Lesson:
    """Give the principle, the cards and the cost. Unless `called` otherwise, a move is numbered."""
    at, position, played, (better, principle), _, repeats = mistake
    lead = teaching.cited(game, principle) if principle else "The better move was hard to see."
    text = f"{lead} {called or f'Move {at + 1}'}: {position.say(played, name)}."
    # If the mistake turned a card up too, that is not what makes the answer better.
    is_alike = position.cards_in(played) and lines.Play(0, position, played).shows_a_card
    text += f" Better: {(_steps if is_alike else way)(position, better, name)}."
    if repeats:
        text += f" You missed it again at move {' and '.join(str(each + 1) for each in repeats)}."
    marked = lines.last_play(position, better).cards
    return Lesson(at, f"{text} {cost_of(game, mistake)}", played, marked, mistake)


def cost_of(game: Game, mistake: Mistake) -> str:
    """Return the sentence on what a mistake costs, which a review and a try both use."""
    if mistake.cost:
        return f"The mistake {_cost_words(mistake.cost)}."
    principle = mistake.answer.principle
    assert principle
    number = method_of(game).number(principle)
    return f"The mistake breaks principle {number}. {teaching.worth(game, principle)}"


def _cost_words(cost: Cost) -> str:
    if cost.is_sure_loss:
        return "throws away a sure win"
    # A sample proves neither extreme.
    before, after = (min(max(round(100 * share), 1), 99) for share in (cost.before, cost.after))
    is_mostly_wins = 2 * losses.WIN * (cost.before - cost.after) > cost.loss
    if before > after and is_mostly_wins:
        return f"cuts your chances from about {before}% to {after}%"
    if (cards := round(cost.points)) > 0:
        return f"costs {'about ' if cost.samples > 1 else ''}{counted(cards, 'card')} of your score"
    return "costs only a little"


def way(position: Position, moves: list[str], name: Namer) -> str:
    """Put a line into words: its steps, and the point of the last."""
    return _steps(position, moves, name) + _point_of(lines.last_play(position, moves), name)


def _steps(position: Position, moves: list[str], name: Namer) -> str:
    *earlier, last = plays = list(lines.plays(position, moves))
    of_cards = [play for play in earlier if play.cards]
    choices = [play for play in of_cards if play.is_a_choice]
    if len(of_cards) >= _MOST_STEPS and choices != of_cards:
        steps = ["play the safe cards", *(_step(plays, play, name) for play in (*choices, last))]
    else:
        steps = [_step(plays, play, name) for play in (*of_cards, last)]
    return ", then ".join(steps)


def _step(plays: list[Play], play: Play, name: Namer) -> str:
    """Say a move of a card, and where that card is if the table does not show it."""
    if not play.cards:
        return play.position.say(play.move)
    draws: list[Play] = []
    for earlier in plays[: play.number]:
        draws = [] if earlier.cards else [*draws, earlier]
    place = ""
    if any(not draw.position.places()["Stock"] for draw in draws):
        place = " (in the next pass, as it does not come up in the rest of this one)"
    elif draws:
        place = f" (after {counted(len(draws), 'draw')})"
    elif play.cards[0] in plays[0].position.places().get("Waste", ())[:-1]:
        place = " (in the waste)"

    def placed(card: Card) -> str:
        return name(card) + (place if card == play.cards[0] else "")

    return play.position.say(play.move, placed)


def _point_of(play: Play, name: Namer) -> str:
    if play.shows_a_card:
        return ", which turns a card up" if play.cards else ""
    for move in play.result.safe_moves():
        if not lines.can_play(play.position, play.result.cards_in(move)):
            return f", and next {play.result.say(move, name)}"
    return ""


# The outcome


def _of_outcome(review: Review, outcome: Outcome, name: Namer) -> Lesson:
    record, at = review.record, max(0, outcome.brink.at)
    position, clean = record.positions[at], "" if review.mistakes else "No mistake was found. "
    if record.position.won:
        return Lesson(at, "You won all the same." if review.mistakes else f"{clean}You won.")
    if outcome.cause == MISTAKE:  # Its own lesson has said the rest.
        return Lesson(at, f"As the cards lay, the mistake at move {at + 1} lost the game.")
    if not outcome.way_on:
        why = why_no_win(outcome.cause == DEAL, outcome.stuck, name)
        return Lesson(0, clean + why, cards=outcome.stuck)
    shown = outcome.way_on[0]
    if outcome.cause == LUCK:
        shown = record.moves[at]
        lost = f"move {at + 1} ({position.say(shown, name)}) lost the game"
        if not position.is_known:
            lead = f"Bad luck: as the unseen cards lay, {lost}. A win began"
        else:
            lead = f"It was too far ahead to see, but {lost}. A win began"
    elif outcome.cause == STOPPED:
        lead = "You could still have won" if record.has_ended else "You can still win"
    else:
        lead = f"The last win that the solver could find began at move {at + 1}"
    text = f"{clean}{lead}: {way(position, outcome.way_on, name)}."
    return Lesson(at, text, shown, lines.last_play(position, outcome.way_on).cards)


def why_no_win(is_proved: bool, stuck: Cards, name: Namer) -> str:
    if not is_proved:
        return "The search ran out of time, with neither a win of this deal nor a proof of loss."
    cause = f": the {' and the '.join(map(name, stuck))} can never move" if stuck else ""
    return f"This deal could never have been won{cause}."
