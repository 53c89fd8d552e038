"""The review's sentences. They are made from its values, and nothing is decided from them."""

from collections import Counter
from typing import NamedTuple

from games.accordion import Accordion, ends
from games.base import Position
from games.cards import RANK_WORDS, Card, Cards, Namer, rank
from games.coach import hint_words, lines
from games.coach.chances import Chances
from games.coach.lines import Play
from games.coach.mistakes import Advice, Effect, Habit, Harm, Judged, Mistake, Verdict, costliest
from games.coach.review import DEAL, LUCK, MISTAKE, STOPPED, Outcome, Review
from games.klondike import TAKES, Klondike, kind
from games.numbers import counted
from games.players.hints import Why
from games.players.unseen import hidden_cards

# {0} and {1} are the harm's cards. {rank} is the first's, and {rider} the kind that goes on it.
_HARMS = {
    Effect.BURIED_SAFE_CARD: "it buried the {0}, which was safe to send up",
    Effect.BURIED: "it buried the {0}, which could have been played",
    Effect.BURIED_UNTRIED: (
        "it buried the {0}, when turning a card up first might have made a place for it"
    ),
    Effect.OUT_OF_REACH: "it put the {0} out of reach",
    Effect.CHANGED_DRAWS: (
        "it should have waited, as taking it changed the draws, and put the {0} out of reach"
    ),
    Effect.NEEDED_AS_PLACE: "the {0} was needed as a place for the {1}",
    Effect.MAY_BE_A_PLACE: "a {rider} that was still to come might need the {0} as a place",
    Effect.KEPT_UP: "it kept the {0} from coming back down, as a place for a {rider}",
    Effect.TOOK_PLACE: "the {0} was needed for the {1}",
    Effect.TOOK_TWINS_PLACE: "it used up the {0}, which the other {rider} might need",
    Effect.TOOK_EMPTY_PILE: "the empty pile was needed for the {0}",
    Effect.TOOK_KINGS_PILE: "it used up the empty pile, which another king might need",
    Effect.COVERED: "the {0} had to stay free, to go to its foundation",
    Effect.NEEDED_TO_CLEAR: "the {0} was needed to take the cards off the {1}",
    Effect.BURIED_DISCARD: "it buried the {0}, which you could discard, as the {1} beat it",
    Effect.LEFT_GAP: "the empty pile could first have been used to uncover the {0}",
    Effect.LOST_DISCARD: "the empty pile could have been used to get rid of the {0}",
    Effect.GAP_FOR_ACE: "the empty pile was needed for the {0}, which otherwise blocks the {1}",
    Effect.GAP_FOR_OTHER: "the empty pile was needed for the {0}, to uncover the {1}",
    Effect.GAP_FOR_DRAW: (
        "an empty pile was worth more, as with one drawn card on it, it soon empties again"
    ),
    Effect.WRONG_PILES: "the cards had to lie in other piles for the next draw",
    Effect.NEEDED_TO_BEAT: "the {0} was needed to beat the {1}",
    Effect.MAY_BEAT: "the {0} might have beaten a card that was still to come",
    Effect.BEFORE_DEALING: "only the whole row shows which cards must stay uncovered",
    Effect.COVERED_KEPT_RANK: (
        "the {rank}s were the rank to keep. They match each other, so while none is covered they "
        "can take the last piles between them"
    ),
    Effect.COVERED_SWEEPER: "the {0} had to stay uncovered, to take the last piles",
    Effect.SPOILT_MATCH: (
        "it broke the match of the {0} with the {1}, which the win needs. Look for the matches "
        "that a move breaks, and make those first"
    ),
    Effect.COVERED_LINK: "it covered the {0}, which was needed later, as the match for the {1}",
}
# Each habit's name, and a sentence of advice.
HABITS = {
    Habit.DREW_TOO_SOON: (
        "turning the stock too soon",
        "Before you draw, play the waste card and turn up every card that you can.",
    ),
    Habit.TOOK_A_PLACE: (
        "taking a place that another card needed",
        "Before you fill a place, ask whether another card needs it to turn a card up.",
    ),
    Habit.COVERED_A_CARD: (
        "covering a card that had to go up",
        "Do not build on a card that will soon go up, unless that turns a card up.",
    ),
    Habit.SENT_UP_TOO_SOON: (
        "sending a card up too soon",
        "Leave a card on the piles while a lower one of the other colour may need it.",
    ),
    Habit.CHANGED_THE_DRAWS: (
        "changing the draws for the worse",
        "Before you take a card from the waste, see with v which cards would then come up.",
    ),
    Habit.PASSED_UP_A_DISCARD: (
        "passing up a discard",
        "Before you draw, discard every card that is beaten.",
    ),
    Habit.WASTED_AN_EMPTY_PILE: (
        "wasting an empty pile",
        "Before you fill an empty pile, look under each top card, and move the one that frees "
        "most discards.",
    ),
    Habit.DISCARDED_TOO_SOON: (
        "discarding too soon",
        "Before the last draws, keep a high card that may beat one still to come.",
    ),
    Habit.MOVED_TOO_SOON: (
        "moving a pile before all are dealt",
        "Deal every card before you move a pile, as waiting never costs a win.",
    ),
    Habit.COVERED_THE_KEPT_RANK: (
        "covering the kept rank",
        "Never put a pile on a card of the rank that is marked to keep, until few piles are left.",
    ),
    Habit.MISSED_A_BETTER_MOVE: (
        "missing a better move",
        "Before you move, list every move that you have, and follow each two steps on.",
    ),
}
_AFTER_WOULD = {
    "lost": "lose",
    "threw": "throw",
    "risked": "risk",
    "gave": "give",
    "leaves": "leave",
}
_AS_SUBJECT = {"turn": "turning", "draw": "drawing", "discard": "discarding"}
# The expert's other reasons would only repeat the harm, or make light of the mistake.
_TELLING_REASONS = {
    Why.FREES,
    Why.LETS_UP,
    Why.MAKES_WAY,
    Why.UNCOVERS,
    Why.SPARES,
    Why.EMPTIES,
    Why.EMPTIES_FOR,
    Why.PLACE_FOR_KIND,
    Why.LEADS_TO_DISCARD,
    Why.WINS,
    Why.WINS_SOON,
}
_MOST_STEPS = 3


class Lesson(NamedTuple):
    at: int  # It is about the table after so many moves.
    text: str
    move: str = ""  # To show on that table.
    cards: Cards = ()  # To mark on it.
    mistake: Mistake | None = None


def of_review(review: Review, name: Namer) -> list[Lesson]:
    """One for each mistake, the costliest first, and then any on the outcome."""
    lessons = [of_mistake(mistake, name) for mistake in costliest(review.mistakes)]
    if not (outcome := review.outcome):
        return lessons
    if outcome.cause == MISTAKE:
        return [
            each._replace(text=f"{each.text} As the cards lay, move {each.at + 1} lost the game.")
            if each.at == outcome.brink.at and not _is_sure_loss(each.mistake)
            else each
            for each in lessons
        ]
    return [*lessons, _of_outcome(review, outcome, name)]


def summary(review: Review, name: Namer) -> str:
    """The costliest mistake, and the outcome."""
    first, *rest = of_review(review, name)
    outcome = [each.text for each in rest if not each.mistake]
    if review.outcome and review.outcome.cause == MISTAKE and review.outcome.brink.at != first.at:
        outcome = [f"Another mistake, move {review.outcome.brink.at + 1}, lost the game."]
    return " ".join([first.text, *outcome])


# A mistake


def of_mistake(mistake: Mistake, name: Namer) -> Lesson:
    at, table, played, harm, better, *_ = mistake
    fault = f"Move {at + 1}, {doing(table, played, name)}, {cost_and_harm(mistake, name)}."
    *_, key = lines.plays(table, better.moves)
    text = f"{fault} Better: {way(table, better, name)}."
    return Lesson(at, text, played, harm.cards + key.cards, mistake)


def doing(position: Position, move: str, name: Namer) -> str:
    """A move in card words, as the subject of a sentence."""
    verb, space, rest = _move(position, move, name).partition(" ")
    return _AS_SUBJECT.get(verb, verb) + space + rest


def _move(position: Position, move: str, name: Namer) -> str:
    tops = position.tops if isinstance(position, Accordion) else []
    if any(tops.count(card) > 1 for card in position.cards_in(move)):  # The pack has repeats.
        return "{} (pile {} onto pile {})".format(position.say(move, name), *ends(move))
    return position.say(move, name)


def cost_and_harm(mistake: Mistake, name: Namer) -> str:
    harm = harm_words(mistake.harm, name)
    return f"{cost(mistake)}: {harm}" if harm else cost(mistake)


def harm_words(harm: Harm, name: Namer) -> str:
    first = harm.cards[0] if harm.cards else 0
    rider = kind(min(TAKES[first], default=first))
    return _HARMS.get(harm.effect, "").format(
        *map(name, harm.cards), rider=rider, rank=RANK_WORDS[rank(first)]
    )


def _is_sure_loss(mistake: Mistake | None) -> bool:
    return bool(
        mistake and mistake.chances and mistake.chances.is_exact and mistake.chances.only_before
    )


def cost(mistake: Mistake) -> str:
    if _is_sure_loss(mistake):
        return "lost the game" if mistake.table.unseen_count > 1 else "threw away a sure win"
    if not (chances := mistake.chances):
        return {
            Effect.BEFORE_DEALING: "risked the game for nothing",
            Effect.COVERED_KEPT_RANK: "gave up the easiest way to win",
            Effect.UNKNOWN: "leaves no win that the solver can find",
        }.get(mistake.harm.effect, "lost a card that you could have scored")
    if chances.costs_wins:
        return f"cut your chances from {_odds(chances)}"
    cards = counted(max(1, round(chances.mean_points)), "card")
    return f"cost you {cards} of your score" if chances.is_exact else f"cost you about {cards}"


def _odds(chances: Chances) -> str:
    """A sample proves neither extreme, and only a large one bears percentages."""
    before, after = round(10 * chances.before), round(10 * chances.after)
    if before - after > 1:
        words = {0: "almost none", 10: "almost certain"}
        return " to ".join(words.get(count, f"{count} in 10") for count in (before, after))
    shares = (min(round(100 * share), 99) for share in (chances.before, chances.after))
    return "about " + " to ".join(f"{share}%" if share else "none" for share in shares)


def way(position: Position, better: Advice, name: Namer) -> str:
    """The moves that take thought, and the point of the last."""
    *earlier, key = lines.plays(position, better.moves)
    of_cards = [play for play in earlier if play.cards]
    choices = [play for play in of_cards if play.is_a_choice]
    if len(of_cards) >= _MOST_STEPS and len(choices) < len(of_cards):
        steps = ["play the safe cards", *(_step(position, play, name) for play in (*choices, key))]
    else:
        steps = [_step(position, play, name) for play in (*of_cards, key)]
    words = ", then ".join(steps)
    if len(steps) > _MOST_STEPS:
        first = _step(position, choices[0], name)
        words = f"start with {first}, and work towards {steps[-1]}"
    if key.cards and key.turns_up:
        return f"{words}, which turns a card up"
    if better.reason and better.reason.why in _TELLING_REASONS:
        return f"{words}, which {hint_words.worded(better.reason, _placing(position, name))}"
    return words


def _step(start: Position, play: Play, name: Namer) -> str:
    if not play.cards:
        return _way_by_drawing(play.table, play.table.say(play.move))
    placed = _placing(start, name, in_stock="turn the stock to reach it")
    return _move(
        play.table, play.move, lambda card: (placed if card == play.cards[0] else name)(card)
    )


def _placing(table: Position, name: Namer, in_stock: str = "in the stock") -> Namer:
    """Says where a card is, if the player has seen it and the table does not show it."""
    places = table.places()
    out_of_sight = {
        in_stock: places["Stock"],
        "in the waste": places.get("Waste", ())[:-1],
    }

    def placed(card: Card) -> str:
        where = (f" ({place})" for place, pile in out_of_sight.items() if card in pile)
        return name(card) + next(where, "")

    return placed


def _way_by_drawing(position: Position, said: str) -> str:
    if isinstance(position, Accordion):
        return "deal every card first"
    is_unseen = isinstance(position, Klondike) and position.redeals and position.undealt
    return "look through the whole stock first" if is_unseen else said


# The outcome


def _of_outcome(review: Review, outcome: Outcome, name: Namer) -> Lesson:
    record, at = review.record, max(0, outcome.brink.at)
    table, clean = record.positions[at], "" if review.mistakes else "No mistake was found. "
    if record.position.won:
        return Lesson(
            at, "You won all the same." if review.mistakes else "You won, with no mistake."
        )
    if outcome.cause == LUCK:
        return _of_luck(review, outcome, name)
    if not outcome.way_on:
        return Lesson(
            0, clean + why_no_win(outcome.cause == DEAL, outcome.stuck, name), cards=outcome.stuck
        )
    *_, key = lines.plays(table, outcome.way_on.moves)
    if outcome.cause == STOPPED:
        lead = "You could still have won" if record.has_ended else "You can still win"
    else:
        lead = f"The last win that the solver could find began at move {at + 1}"
    text = f"{clean}{lead}: {way(table, outcome.way_on, name)}."
    return Lesson(at, text, outcome.way_on.moves[0], key.cards)


def _of_luck(review: Review, outcome: Outcome, name: Namer) -> Lesson:
    assert outcome.losing_move
    at, (chances, _, win, harm) = outcome.brink.at, outcome.losing_move
    table, played = review.record.positions[at], review.record.moves[at]
    lead = "The game was lost by chance." if review.mistakes else "Bad luck: you made no mistake."
    verdict = "sound" if chances.is_sound else "a close call"
    why = in_hindsight(table, win, harm, name)
    move = f"Move {at + 1}, {doing(table, played, name)}"
    text = f"{lead} {move}, was {verdict}, but as the cards lay, {why}."
    return Lesson(at, text, played, harm.cards)


def in_hindsight(table: Position, win: list[str], harm: Harm, name: Namer) -> str:
    """What the losing move did to the solver's win. This alone may name an unseen card."""
    hidden = hidden_cards(table)

    def marked(card: Card) -> str:
        return f"hidden {name(card)}" if card in hidden else name(card)

    *_, key = lines.plays(table, win)
    return harm_words(harm, marked) or f"{doing(key.table, key.move, marked)} had to come first"


def why_no_win(is_proved: bool, stuck: Cards, name: Namer) -> str:
    if not is_proved:
        return "The search ran out of time, with neither a win of this deal nor a proof of loss."
    cause = f": the {' and the '.join(map(name, stuck))} can never move" if stuck else ""
    return f"This deal could never have been won{cause}."


# Trying again


def task(mistake: Mistake, name: Namer) -> Lesson:
    """With nothing of the answer."""
    played = doing(mistake.table, mistake.played, name)
    return Lesson(mistake.at, f"Move {mistake.at + 1}, {played}, was a mistake. Find a better one.")


def of_try(judged: Judged, mistake: Mistake, name: Namer) -> Lesson:
    """A wrong move is told only its cost, as the harm could give the answer away."""
    tried = doing(judged.table, judged.move, name)
    if judged.fault:
        verb, rest = cost(judged.fault).split(" ", 1)
        fault = f"{tried} would {_AFTER_WOULD.get(verb, verb)} {rest}"
        return Lesson(mistake.at, f"No: {fault}. Try again, or h shows the answer.")
    if judged.verdict == Verdict.SO_FAR:
        return Lesson(mistake.at, f"No harm in {tried}. Now find the move that matters.")
    experts = [play.cards for play in lines.plays(mistake.table, mistake.better.moves)]
    if judged.table.cards_in(judged.move) not in experts:
        better = way(mistake.table, mistake.better, name)
        text = f"Right: {tried} is good enough. The expert's choice: {better}."
        return Lesson(mistake.at, text, judged.move)
    played = doing(mistake.table, mistake.played, name)
    text = f"Right: {tried} is a good move. In the game, {played} {cost_and_harm(mistake, name)}."
    return Lesson(mistake.at, text, judged.move, mistake.harm.cards)


def answer(mistake: Mistake, name: Namer) -> Lesson:
    return of_mistake(mistake, name)._replace(move=mistake.better.moves[0])


def after_practice(games: int, habits: Counter[Habit], is_whole: bool) -> str:
    """It is whole if every game has been looked through."""
    if not games:
        return (
            "Practice needs some games. Finish or give up a few, and their mistakes come up here."
        )
    last_games = "your last game" if games == 1 else f"your last {games} games"
    if not habits:
        return f"No mistake was found in {last_games}{'' if is_whole else ' so far'}."
    ((habit, count),) = habits.most_common(1)
    name, advice = HABITS[habit]
    lead = f"In {last_games}" if is_whole else "So far"
    if count == 1:
        return f"{lead}, you made no kind of mistake twice. One was {name}. {advice}"
    return f"{lead}, your commonest mistake is {name}: {count} of {habits.total()}. {advice}"
