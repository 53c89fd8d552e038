"""What a losing move in Aces High ruled out."""

from games.aces_high import PILES, AcesHigh
from games.cards import Card, Namer
from games.play.coach.lines import Harm, Play, plays


def find(before: AcesHigh, played: str, win: list[str], name: Namer) -> Harm | None:
    line = list(plays(before, win))
    if played in PILES:
        return _of_discard(before.cards_in(played)[0], line, name)
    this_round = line[: win.index("d")] if "d" in win else line
    if played == "d":
        return _of_draw(this_round, name)
    return _of_shift(before, played, line, len(this_round), name)


def _of_discard(card: Card, line: list[Play], name: Namer) -> Harm | None:
    for play in line:
        if play.move in PILES and play.cards[1:] == (card,):
            return Harm(play, f"the {name(card)} was needed to beat the {name(play.cards[0])}")
    return None


def _of_draw(this_round: list[Play], name: Namer) -> Harm | None:
    for play in this_round:
        card = name(play.cards[0])
        if play.move in PILES:
            return Harm(play, f"it buried the {card}, which could have been discarded")
        if freed := _freed(play, name):
            return Harm(play, f"the gap could have taken the {card}{freed}")
    if not this_round:
        return None
    lone = this_round[-1]  # Where a lone card lies decides what lands on it.
    return Harm(lone, f"the {name(lone.cards[0])} had to move to pile {_target(lone)} first")


def _of_shift(
    before: AcesHigh, played: str, line: list[Play], round_length: int, name: Namer
) -> Harm | None:
    card, shadow = before.cards_in(played)[0], before.after(played)
    for play in line[:round_length]:
        pile = _pile_topped_by(shadow, play.cards[0])
        if play.move in PILES:
            shadow = shadow.after(pile) if pile in shadow.beaten() else shadow
        elif play.cards[0] != card and (freed := _freed(play, name)):
            if not shadow.gaps():
                return Harm(play, f"the gap was needed for the {name(play.cards[0])}{freed}")
            shadow = shadow.after(f"m{pile}") if pile else shadow
    if round_length == len(line):
        return None
    # The same cards could be freed, so what differs is where they lie for the next draw.
    gap, draw = played[2:] or before.gaps()[0], line[round_length]
    if not draw.table.places()[gap]:
        return Harm(draw, f"pile {gap} had to stay empty for the next draw")
    if not (shifts := [play for play in line[:round_length] if play.move not in PILES]):
        return None
    moved, pile = shifts[-1].cards[0], _target(shifts[-1])
    if moved == card:
        return Harm(shifts[-1], f"the {name(card)} belonged in pile {pile} for the next draw")
    return Harm(shifts[-1], f"the gap was needed to get the {name(moved)} to pile {pile} first")


def _target(shift: Play) -> str:
    places = shift.table.after(shift.move).places()
    return next(label for label in PILES if shift.cards[0] in places[label])


def _freed(shift: Play, name: Namer) -> str:
    *beneath, _ = shift.table.places()[shift.move[1]]
    return f", to free the {name(beneath[-1])}" if beneath else ""


def _pile_topped_by(position: AcesHigh, card: Card) -> str:
    return next((label for label, pile in zip(PILES, position.piles) if card in pile[-1:]), "")
