"""The greedy Klondike player as a tuned loop that gives only the score.

A card's kind is its rank and colour: all that matters when it goes onto a pile.
"""

from operator import itemgetter

from games.cards import KING, PACK, Card, is_red, rank
from games.klondike import DEALT_TO

_KING_KIND = 2 * KING  # An empty pile takes either colour, so kings are one kind.
_NO_KIND, _NOTHING = 30, 31  # Of an empty pile's base, and of what goes on an ace.
_KIND = [_KING_KIND if rank(card) == KING else 2 * rank(card) + is_red(card) for card in PACK]
_TAKES = [2 * rank(card) - 1 - is_red(card) if rank(card) else _NOTHING for card in PACK]
_EMPTY = 56  # The top "card" of an empty pile.
_ACES_DUE = [True] * 4 + [False] * (_EMPTY - 3)
_FACE_UP = itemgetter(*(places[-1] for places in DEALT_TO))
_FACE_DOWN = itemgetter(*(place for places in DEALT_TO for place in places[:-1]))
_FLOORS = [pile * (pile - 1) // 2 for pile in range(7)]  # Where each pile starts in _FACE_DOWN.
_CEILINGS = [floor + pile for pile, floor in enumerate(_FLOORS)]


def score(order: list[Card], draw: int, redeals: bool) -> int:
    kind, takes = _KIND, _TAKES
    hidden, next_hidden = _FACE_DOWN(order), _CEILINGS[:]
    tops = list(_FACE_UP(order))
    under: list[Card | None] = [None] * 52  # The face-up card beneath each card.
    bases = tops[:]
    base_kinds = [kind[card] for card in tops]
    wants = [takes[card] for card in tops]
    wanted = [0] * 32  # How many piles take each kind.
    for want in wants:
        wanted[want] += 1
    due = _ACES_DUE[:]
    stock = order[:27:-1]
    waste: list[Card] = []
    total = 0

    while True:
        source = target = -1
        for base in base_kinds:
            if wanted[base] and base != _KING_KIND:
                source, target = base_kinds.index(base), wants.index(base)
                break
        else:
            for card in tops:
                if due[card]:
                    source = tops.index(card)
                    break
            else:
                if wanted[_KING_KIND] and _KING_KIND in base_kinds:
                    for pile, base in enumerate(base_kinds):
                        if base == _KING_KIND and next_hidden[pile] > _FLOORS[pile]:
                            source, target = pile, wants.index(base)
                            break

        if source < 0:
            while not (waste and (due[card := waste[-1]] or wanted[kind[card]])):
                if stock:
                    waste.append(stock.pop())
                    if draw > 1:
                        waste += stock[:-draw:-1]
                        del stock[1 - draw :]
                elif redeals and any(due[c] or wanted[kind[c]] for c in waste[draw - 1 :: draw]):
                    stock, waste = waste[::-1], []
                else:
                    return total
            waste.pop()
            if due[card]:
                due[card], due[card + 4] = False, True
                total += 1
                continue
            base = kind[card]
            target = wants.index(base)
            if base == _KING_KIND:
                bases[target], base_kinds[target] = card, base
            else:
                under[card] = tops[target]
            tops[target] = card
            wants[target] = want = takes[card]
            wanted[base] -= 1
            wanted[want] += 1
            continue

        if target < 0:
            due[card], due[card + 4] = False, True
            total += 1
            wanted[wants[source]] -= 1
            top = under[card]
        else:
            if base == _KING_KIND:
                bases[target], base_kinds[target] = bases[source], base
            else:
                under[bases[source]] = tops[target]
            tops[target], wants[target] = tops[source], wants[source]
            wanted[base] -= 1
            top = None
        if top is not None:
            want = takes[top]
        elif next_hidden[source] > _FLOORS[source]:
            next_hidden[source] -= 1
            bases[source] = top = hidden[next_hidden[source]]
            base_kinds[source], want = kind[top], takes[top]
        else:
            top, base_kinds[source], want = _EMPTY, _NO_KIND, _KING_KIND
        tops[source], wants[source] = top, want
        wanted[want] += 1
