"""Describe the table in words, for a screen reader."""

from collections import Counter

from games.base import IllegalMove, Position
from games.cards import HIDDEN, Cards, in_words


def _place(label: str) -> str:
    return f"Pile {label}" if label.isdecimal() else label


def _pile(label: str, pile: Cards) -> str:
    backs = [f"{pile.count(HIDDEN)} face down"] if HIDDEN in pile else []
    faces = [in_words(card) for card in pile if card != HIDDEN]
    return f"{_place(label)}: {', '.join(backs + faces) or 'empty'}."


def table(position: Position) -> list[str]:
    return [_pile(*place) for place in position.on_view().items()] or position.lines()


def pile(position: Position, key: str) -> str:
    """Describe one place, given its number or the start of its name. The stock is also d."""
    for label, cards in position.on_view().items():
        if key == label or (key.isalpha() and label.lower().startswith("s" if key == "d" else key)):
            return _pile(label, cards)
    raise IllegalMove(f"There is no pile {key[:20]}.")


def moves(position: Position, with_words: bool) -> str:
    listed = position.moves()
    if with_words:
        listed = [f"{move}, {position.say(move, in_words)}." for move in listed]
    return f"Moves: {' '.join(listed) or 'none'}"


def changes(before: Position, after: Position) -> list[str]:
    """Describe the cards that have newly come to the top of a place, and newly empty places."""
    old, new = before.on_view(), after.on_view()
    fresh = Counter(cards[-1] for cards in new.values() if cards)
    fresh -= Counter(cards[-1] for cards in old.values() if cards)
    news = []
    for label, cards in new.items():
        if cards == old.get(label):
            continue
        if not cards:
            news.append(f"{_place(label)} {'are' if label.endswith('s') else 'is'} empty.")
        # An undo can bring the waste a card that was already on top of another place.
        elif cards[-1] != HIDDEN and (fresh[cards[-1]] or label == "Waste"):
            news.append(_pile(label, cards[-1:]))
    return news if len(news) < 4 else [line.removeprefix("Pile ") for line in news]
