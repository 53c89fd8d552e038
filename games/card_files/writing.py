"""Writing a position as a layout: in our own form, or Klondike in those of other programs."""

import json
import re
from contextlib import suppress
from itertools import zip_longest

from games import cards
from games.base import Game, Position
from games.card_files import layouts
from games.card_files.boards import BUILDERS, FORMS
from games.card_files.card_text import BadCards
from games.cards import HIDDEN, PACK, rank, suit
from games.klondike import Klondike


def as_text(position: Position) -> str:
    seen = position.blanked().places()
    lines = []
    for label, pile in position.places().items():
        names = [
            f"<{cards.name(card)}>" if card != shown and label != "Stock" else cards.name(card)
            for card, shown in zip(pile, seen[label])
        ]
        lines.append(" ".join([f"{label}:", *names]))
    every_card = sum(position.places().values(), ())
    named = [card for card in every_card if card != HIDDEN]
    if isinstance(position, Klondike):
        if position.stock_seen:
            lines.append("Redealt: yes")
    elif len(every_card) != len(PACK) or len(set(named)) < len(named):
        lines.append(f"Cards: {len(every_card)}")
    return "\n".join(lines)


def _as_pysol(position: Klondike) -> str:
    """Write PySolFC's form: ours without the piles' labels, and with no place but the stock."""
    text = re.sub(r"\n(Waste|Foundations|Redealt):.*", "", as_text(position))
    return re.sub(r"\d: ?", "", text).replace("Stock", "Talon")


def _as_solvitaire(position: Klondike) -> str:
    def names(pile: cards.Cards) -> list[str]:
        return [cards.name(card).replace("T", "10") for card in pile]

    fields: dict[str, object] = {
        "tableau piles": [
            [name.lower() for name in names(down)] + names(up)
            for down, up in zip(position.down, position.up)
        ],
        "stock": names(position.stock[::-1]),
    }
    if position.waste or position.score:
        fields["waste"] = names(position.waste)
        home = tuple(card for card in PACK if rank(card) < position.foundations[suit(card)])
        fields["foundations"] = names(home)  # Solvitaire crashes on a list for each suit.
    return json.dumps(fields)


def _as_digits(position: Klondike) -> str:
    rows = zip_longest(*(down + up for down, up in zip(position.down, position.up)))
    dealt = [card for row in rows for card in row if card is not None]
    return "".join(map(layouts.digits_of, [*dealt, *position.stock]))


_KLONDIKE_FORMS = {"pysol": _as_pysol, "solvitaire": _as_solvitaire, "digits": _as_digits}


def show(position: Position, game: Game, form: str = "text") -> str:
    """Write a position in a form.

    Our own form holds any position. For another program's, raise BadCards unless the text would
    read back the same.
    """
    if form not in FORMS or game.family not in BUILDERS:
        raise BadCards(f"{game.title} has no layout form {form!r}")
    if form == "text":
        return as_text(position)
    if not isinstance(position, Klondike):
        raise BadCards(f"the {form} form is Klondike's alone; use --show text")
    text = _KLONDIKE_FORMS[form](position)
    with suppress(BadCards):
        # No other program's form says whether the stock has been seen.
        again = layouts.parse(text, game)
        if (
            isinstance(again, Klondike)
            and again._replace(stock_seen=position.stock_seen) == position
        ):
            return text
    raise BadCards(f"the {form} form cannot hold this position; use --show text")
