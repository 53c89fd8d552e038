"""The greedy Klondike player: move by move, and as a tuned loop that gives only the score."""

from operator import itemgetter

from games.cards import KING, PACK, Card, is_red, rank
from games.klondike import DEALT_TO, KINGS, PILES, TAKES, Klondike

# A card's kind is its rank and colour: all that matters when it goes onto a pile.
_KING_KIND = 2 * KING  # An empty pile takes either colour, so kings are one kind.
_NO_KIND, _NOTHING = 30, 31  # The kinds of an empty pile's base, and of what goes on an ace.
_KIND = [_KING_KIND if rank(card) == KING else 2 * rank(card) + is_red(card) for card in PACK]
_TAKES = [2 * rank(card) - 1 - is_red(card) if rank(card) else _NOTHING for card in PACK]
# The top card of an empty pile. Playing a king marks one of 52 to 55 as due, but never this.
_NO_TOP = 56
_ACES_DUE = [card < 4 for card in range(_NO_TOP + 1)]

_FACE_UP = itemgetter(*(places[-1] for places in DEALT_TO))
_FACE_DOWN = itemgetter(*(place for places in DEALT_TO for place in places[:-1]))
_FLOORS = [pile * (pile - 1) // 2 for pile in range(7)]  # Where each pile starts in _FACE_DOWN.
_CEILINGS = [floor + pile for pile, floor in enumerate(_FLOORS)]


def choose(position: Klondike) -> str | None:
    runs = [(label, run) for label, run in zip(PILES, position.up) if run]
    takers = {card: label for label, run in reversed(runs) for card in TAKES[run[-1]]}
    for source, run in runs:
        if run[0] in takers:
            return source + takers[run[0]]
    for source, run in runs:
        if position.goes_home(run[-1]):
            return source + "f"
    if () in position.up:
        gap = PILES[position.up.index(())]
        takers.update(dict.fromkeys(KINGS, gap))
        for source, run in runs:
            if run[0] in KINGS and position.down[int(source) - 1]:
                return source + gap
    waste, draw = position.waste, position.draw
    if waste and position.goes_home(waste[-1]):
        return "wf"
    if waste and waste[-1] in takers:
        return "w" + takers[waste[-1]]
    if position.stock:
        return "d"
    next_pass = waste[draw - 1 :: draw] if position.redeals else ()
    return "d" if any(card in takers or position.goes_home(card) for card in next_pass) else None


def score(order: list[Card], draw: int, redeals: bool) -> int:
    """Return the score that `choose` gets from a dealing order.

    This is one function because calls would cost more than the moves do. A pile is kept as its top
    card, which can take a card or go home, and its base: the lowest card that is face up.
    """
    kind, takes = _KIND, _TAKES
    face_down, ceilings = _FACE_DOWN(order), _CEILINGS[:]
    tops = list(_FACE_UP(order))
    bases = tops[:]
    base_kinds = [kind[card] for card in bases]
    beneath: list[Card | None] = [None] * 52  # The face-up card that each card lies on.
    wants = [takes[card] for card in tops]  # The kind that each pile takes.
    takers = [0] * (_NOTHING + 1)  # How many piles take each kind.
    for want in wants:
        takers[want] += 1
    due = _ACES_DUE[:]  # Whether each card is next on its foundation.
    stock = order[:27:-1]  # The next card last.
    waste: list[Card] = []
    cards_home = 0

    while True:
        source = target = -1  # With no source the waste is played; with no target, a foundation.

        # 1. Move a whole run onto another card.
        for moving in base_kinds:
            if takers[moving] and moving != _KING_KIND:
                source, target = base_kinds.index(moving), wants.index(moving)
                break
        else:
            # 2. Or send a top card home.
            for card in tops:
                if due[card]:
                    source = tops.index(card)
                    break
            else:
                # 3. Or move a king off face-down cards, into an empty pile.
                if takers[_KING_KIND] and _KING_KIND in base_kinds:
                    for pile, moving in enumerate(base_kinds):
                        if moving == _KING_KIND and ceilings[pile] > _FLOORS[pile]:
                            source, target = pile, wants.index(moving)
                            break

        if source < 0:
            # 4. Or draw until the waste's top card can be played. If none can, the game is over.
            while not (waste and (due[card := waste[-1]] or takers[kind[card]])):
                if stock:
                    waste.append(stock.pop())
                    if draw > 1:
                        waste += stock[:-draw:-1]
                        del stock[1 - draw :]
                elif redeals and any(due[c] or takers[kind[c]] for c in waste[draw - 1 :: draw]):
                    stock, waste = waste[::-1], []
                else:
                    return cards_home
            waste.pop()

            # That card goes home if it can, and otherwise onto a pile.
            if due[card]:
                due[card], due[card + 4] = False, True
                cards_home += 1
                continue
            moving = kind[card]
            target = wants.index(moving)
            if moving == _KING_KIND:
                bases[target], base_kinds[target] = card, moving
            else:
                beneath[card] = tops[target]
            tops[target] = card
            wants[target] = want = takes[card]
            takers[moving] -= 1
            takers[want] += 1
            continue

        # Put down what rule 1, 2 or 3 picked up.
        if target < 0:
            due[card], due[card + 4] = False, True
            cards_home += 1
            takers[wants[source]] -= 1
            exposed = beneath[card]
        else:
            if moving == _KING_KIND:
                bases[target], base_kinds[target] = bases[source], moving
            else:
                beneath[bases[source]] = tops[target]
            tops[target], wants[target] = tops[source], wants[source]
            takers[moving] -= 1
            exposed = None

        # The source pile now shows the next card of the run, a card turned up, or nothing.
        if exposed is not None:
            want = takes[exposed]
        elif ceilings[source] > _FLOORS[source]:
            ceilings[source] -= 1
            bases[source] = exposed = face_down[ceilings[source]]
            base_kinds[source], want = kind[exposed], takes[exposed]
        else:
            exposed, base_kinds[source], want = _NO_TOP, _NO_KIND, _KING_KIND
        tops[source], wants[source] = exposed, want
        takers[want] += 1
