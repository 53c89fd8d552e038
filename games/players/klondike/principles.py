"""The principles of the three Klondikes, and the options that they choose between.

An option is a *chain*: up to three steps, each made possible by the one before. Draws are not
counted. Nor is moving part of a run across to its twin, to free a card that then goes up.

The student cannot loop. Only taking a card down undoes anything, and it does that only in a chain
that ends by turning a card up or playing one from the stock. The rest of that chain is then on
offer, as good and shorter. Only a better chain can displace it.
"""

from typing import NamedTuple

from games.klondike import DRAW_THREE, ONE_PASS, REDEAL, Klondike
from games.klondike_sets import TALON, UP, State, StateSpace, Step, mask, twins
from games.players.klondike import spelling
from games.players.student import Method, Principle, most

_LONGEST_CHAIN = 3
_TWOS_AND_THREES = mask(range(4, 12))


class Chain(NamedTuple):
    """Some steps and where they lead. With none, it is a draw. Cards are sets, as in `space`."""

    space: StateSpace
    end: State
    steps: tuple[Step, ...] = ()
    last_card: int = 0

    @property
    def depth(self) -> int:
        """Return how many cards lie face down where it turns one up, or 0 if it turns none up."""
        return self.space.depth.get(self.last_card, 0)

    @property
    def places_stock_card(self) -> bool:
        return bool(self.last_card & self.space.start[TALON])

    @property
    def taken(self) -> int:
        """Return the cards that it plays from the stock or the waste."""
        return self.space.start[TALON] ^ self.end[TALON]

    @property
    def built(self) -> int:
        """Return the cards from the stock or the waste that it puts on piles."""
        return self.taken & self.end[UP]

    @property
    def next_pass(self) -> State:
        """Return its end, with the waste turned over if the game allows that."""
        up, bases, home, talon, cursor = self.end
        return up, bases, home, talon, 0 if self.space.redeals else cursor


Chains = list[Chain]


def _chains(position: Klondike) -> Chains:
    """Return all that the student could do, in the default's order of preference."""
    # Until the stock has been seen, only the waste's top card is within reach.
    space = StateSpace(position._replace(redeals=False) if position.undealt else position)
    draw = Chain(space, space.start)
    singles, longer = [], []
    queue: list[tuple[Chain, list[Step]]] = [(draw, [])]
    for so_far, possible_before in queue:
        possible = space.steps(so_far.next_pass)
        for step in space.steps(so_far.end):
            if step in possible_before:
                continue
            card, _ = step
            chain = Chain(space, space.after(so_far.end, *step), (*so_far.steps, step), card)
            if not so_far.steps:
                if card & (space.start[UP] | space.start[TALON]):  # It takes no card down.
                    singles.append(chain)
            elif chain.depth or chain.places_stock_card:
                longer.append(chain)
            if not chain.depth and len(chain.steps) < _LONGEST_CHAIN:
                queue.append((chain, possible))
    return [draw, *singles, *longer] if position.undealt else [*singles, draw, *longer]


def _spell(position: Klondike, chain: Chain) -> list[str]:
    if chain.steps:
        return spelling.spell(position, chain.steps)
    return ["d"] if position.undealt else []


# For all three games


def _turn_up(position: Klondike, chains: Chains) -> Chains:
    return [chain for chain in chains if chain.depth]


TURN_UP = Principle(
    "missed-a-turn-up",
    "turn a card up",
    "Turn up a face-down card whenever a chain of up to three moves will do it, using stock and "
    "foundation cards if need be.",
    _turn_up,
)


def _dig_deepest(position: Klondike, chains: Chains) -> Chains:
    if not all(chain.depth for chain in chains):
        return []
    return most(chains, lambda chain: chain.depth)


DIG_DEEPEST = Principle(
    "dug-in-the-wrong-pile",
    "dig in the deepest pile",
    "Of several ways to turn a card up, choose the pile with the most face-down cards.",
    _dig_deepest,
)


# For one pass


def _play_the_waste(position: Klondike, chains: Chains) -> Chains:
    return [chain for chain in chains if chain.places_stock_card]


PLAY_THE_WASTE = Principle(
    "drew-too-soon",
    "play the waste card",
    "Play the waste card whenever a chain of up to three moves will place it, even by taking a "
    "foundation card down.",
    _play_the_waste,
)


def _send_up(position: Klondike, chains: Chains) -> Chains:
    return [chain for chain in chains if chain.steps == ((chain.last_card, True),)]


SEND_UP = Principle(
    "left-a-card-down",
    "send cards up, then draw",
    "Before you draw, send up every card that can go to a foundation.",
    _send_up,
)


# For both games with redeals


def _look_first(position: Klondike, chains: Chains) -> Chains:
    return [chain for chain in chains if position.undealt and not chain.taken]


LOOK_FIRST = Principle(
    "played-before-looking",
    "see the stock first",
    "The stock comes round again, so play none of its cards, not even an ace, until you have seen "
    "them all.",
    _look_first,
    only_forbids=True,
)


# For one card at a time, with redeals


def _mind_the_twin(position: Klondike, chains: Chains) -> Chains:
    if not all(chain.depth for chain in chains):
        return []
    return [chain for chain in chains if not twins(chain.built) & ~chain.space.seen]


MIND_THE_TWIN = Principle(
    "took-a-place",
    "mind the unseen twin",
    "To turn a card up, prefer not to build with a stock card whose twin, of the same rank and "
    "colour, is unseen.",
    _mind_the_twin,
    only_forbids=True,
)


def _unload_the_stock(position: Klondike, chains: Chains) -> Chains:
    placing = _play_the_waste(position, chains)
    allowed = [chain for chain in placing if not chain.built & _TWOS_AND_THREES]
    return most(allowed, lambda chain: chain.taken.bit_count())


UNLOAD_THE_STOCK = Principle(
    "played-the-wrong-stock-card",
    "play most stock cards",
    "When nothing turns up, play the most stock cards that a chain of three moves can, putting "
    "no 2 or 3 on a pile.",
    _unload_the_stock,
)


# For draw three


def _plan_the_next_pass(position: Klondike, chains: Chains) -> Chains:
    def playable_in_next_pass(chain: Chain) -> int:
        to_home, to_pile = chain.space.options(chain.next_pass)
        return ((to_home | to_pile) & chain.end[TALON]).bit_count()

    short = [chain for chain in _play_the_waste(position, chains) if len(chain.steps) <= 2]
    return most(short, playable_in_next_pass)


PLAN_THE_NEXT_PASS = Principle(
    "changed-the-draws",
    "plan the next pass",
    "When nothing turns up, make the stock play, of one or two moves, after which the next pass "
    "shows the most playable cards.",
    _plan_the_next_pass,
)


def _take_the_latest(position: Klondike, chains: Chains) -> Chains:
    placing = _play_the_waste(position, chains)
    return most(placing, lambda chain: chain.space.order.index(chain.last_card))


TAKE_THE_LATEST = Principle(
    "took-an-early-card",
    "take the latest card",
    "If that leaves a choice, or no play, take the card latest in the stock that a chain of up to "
    "three moves will place.",
    _take_the_latest,
)

_DEFAULT = (
    "Otherwise draw; once you have seen the whole stock, send a card up, or move a stock card or "
    "a whole run. Between equals, prefer the shorter chain, then a foundation, then the lower "
    "card. In a chain each move makes the next possible, and draws do not count."
)

METHODS = {
    ONE_PASS.variant: Method(
        wins=0.0521,
        principles={  # In order, each with the share of wins without it.
            PLAY_THE_WASTE: 0.0008,
            TURN_UP: 0.0016,
            DIG_DEEPEST: 0.0489,
            SEND_UP: 0.0459,
        },
        default=_DEFAULT,
        options=_chains,
        spell=_spell,
    ),
    REDEAL.variant: Method(
        wins=0.691,
        principles={  # In order, each with the share of wins without it.
            LOOK_FIRST: 0.609,
            TURN_UP: 0.059,
            MIND_THE_TWIN: 0.677,
            DIG_DEEPEST: 0.642,
            UNLOAD_THE_STOCK: 0.657,
        },
        default=_DEFAULT,
        options=_chains,
        spell=_spell,
    ),
    DRAW_THREE.variant: Method(
        wins=0.332,
        principles={  # In order, each with the share of wins without it.
            LOOK_FIRST: 0.27,
            TURN_UP: 0.029,
            DIG_DEEPEST: 0.298,
            PLAN_THE_NEXT_PASS: 0.289,
            TAKE_THE_LATEST: 0.32,
        },
        default=_DEFAULT,
        options=_chains,
        spell=_spell,
    ),
}
