"""From the piles that a layout lists to a position that play could have reached."""

from collections.abc import Callable
from itertools import pairwise

from games import cards
from games.accordion import Accordion
from games.aces_high import BEATEN_BY, AcesHigh
from games.base import Game, Position
from games.cards import HIDDEN, PACK, suit
from games.klondike import TAKES, Klondike
from games.store import packs
from games.store.card_text import BadCards, Word, cards_of, check_whole_pack

Pile = list[Word]


class Board:
    def __init__(self, piles: list[Pile] | None = None, places: dict[str, Pile] | None = None):
        self.piles, self.places = piles or [], places or {}
        self.facts: dict[str, Word] = {}
        self.numbered = False  # Its piles have labels.

    def take(self, game: Game, piles: int | None, *labels: str) -> list[Pile]:
        """The places that a game has, if the board has no others."""
        cure = "if it is for another game, name that game first"
        if piles and len(self.piles) != piles:
            raise BadCards(f"{game.title} has {piles} piles, not {len(self.piles)}; {cure}")
        for label, pile in self.places.items():
            if label not in labels and pile:
                raise pile[0].fault(f"{game.title} has no {label.lower()}; {cure}")
        return [self.places.get(label, []) for label in labels]


def _check_face_up(pile: Pile, where: str) -> None:
    for word in pile:
        if word.card == HIDDEN:
            raise word.fault(f"?? is {where}, where the card is face up; name it")
        if word.face_down:
            raise word.fault(f"{word.text} is face down {where}, where it must be face up")


def _klondike(board: Board, game: Game) -> Position:
    stock, waste, tops = board.take(game, 7, "Stock", "Waste", "Foundations")
    draw, redeals = game.variant
    _check_face_up([word._replace(face_down=False) for word in waste], "in the waste")
    _check_face_up([word._replace(face_down=False) for word in tops], "on the foundations")
    home = list(tops)
    for index in range(4):
        if own := [word for word in tops if suit(word.card or 0) == index]:
            top = max(own, key=lambda word: word.card or 0)
            beneath = set(PACK[index : top.card : 4]).difference(cards_of(own))
            home += [top._replace(card=card) for card in beneath]
    check_whole_pack(sum([*board.piles, stock, waste], home))
    heights = tuple(sum(suit(card) == index for card in cards_of(home)) for index in range(4))
    if len(stock + waste) > 24:
        raise (stock + waste)[0].fault("the stock and the waste hold 24 cards at most")
    down, up = zip(*_split_piles(board.piles))
    unknown = HIDDEN in sum(down, ())
    # Whoever names the stock but not the face-down cards has been through it.
    seen = bool(redeals and unknown and stock) and HIDDEN not in cards_of(stock)
    if fact := board.facts.get("redealt"):
        if fact.text not in ("yes", "no"):
            raise fact.fault("Redealt is yes or no")
        if (seen := fact.text == "yes") and (not redeals or HIDDEN in cards_of(stock)):
            raise fact.fault("a redeal needs a game that has them, and a stock with no ??")
    return Klondike(down, up, cards_of(stock), cards_of(waste), heights, draw, redeals, seen)


def _split_piles(piles: list[Pile]) -> list[tuple[cards.Cards, cards.Cards]]:
    """Each pile's face-down cards and its run. An opening layout need not mark which is which."""
    marked = any(word.face_down for pile in piles for word in pile)
    is_opening = not marked and list(map(len, piles)) == list(range(1, 8))
    halves = []
    for number, pile in enumerate(piles, 1):
        _check_face_up(pile[-1:], f"on top of pile {number}")
        backs = [at for at, word in enumerate(pile, 1) if word.face_down or word.card == HIDDEN]
        depth = number - 1 if is_opening else max(backs, default=0)
        for word in () if is_opening else pile[:depth]:
            if not word.face_down and word.card != HIDDEN:
                raise word.fault(f"{word.text} is face up beneath a face-down card")
        for below, above in pairwise(pile[depth:]):
            if above.card not in TAKES[below.card or 0]:
                raise above.fault(
                    f"{above.text} cannot lie on {below.text} face up; mark face-down cards"
                )
        if depth >= number:
            raise pile[0].fault(f"pile {number} is dealt only {number - 1} cards face down")
        halves.append((cards_of(pile[:depth]), cards_of(pile[depth:])))
    return halves


def _aces_high(board: Board, game: Game) -> Position:
    stock, discards = board.take(game, 4, "Stock", "Discards")
    _check_face_up(sum(board.piles, []), "in a pile")
    _check_face_up(discards, "among the discards")
    check_whole_pack(sum(board.piles, stock + discards))
    if len(stock) % 4 or len(stock) > 48:
        raise stock[0].fault(f"the stock holds {len(stock)} cards, but is drawn four at a time")
    for word in discards:
        if not BEATEN_BY[word.card or 0]:
            raise word.fault(f"{word.text} is never discarded: aces are high")
    for pile in board.piles:
        if len(pile) > (draws := 13 - len(stock) // 4):
            raise pile[0].fault(f"no pile can hold more than {draws} with so many in the stock")
    return AcesHigh(tuple(map(cards_of, board.piles)), cards_of(stock), cards_of(discards))


def _accordion(board: Board, game: Game) -> Position:
    (stock,) = board.take(game, None, "Stock")
    if board.piles and not board.numbered:
        raise BadCards(f"{game.title} takes the text form, with a numbered line for each pile")
    for number, pile in enumerate(board.piles, 1):
        if not pile:
            raise BadCards(f"pile {number} is empty, and in {game.title} the gap would close")
        _check_face_up([word for word in pile if word.face_down] + pile[-1:], f"in pile {number}")
    listed = sum(board.piles, stock)
    packs.check_size(len(listed), game)
    if count := board.facts.get("cards"):
        if count.text != str(len(listed)):
            raise count.fault(f"the count says {count.text[:20]}, but it holds {len(listed)} cards")
    else:
        try:
            check_whole_pack(listed)
        except BadCards as error:
            raise BadCards(f"{error}; for another pack, add a line Cards: {len(listed)}") from None
    return Accordion(tuple(map(cards_of, board.piles)), cards_of(stock))


BUILDERS: dict[str, Callable[[Board, Game], Position]] = {
    "klondike": _klondike,
    "accordion": _accordion,
    "aces_high": _aces_high,
}
