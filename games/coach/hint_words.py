"""The words for a hint's reason."""

from games.cards import RANK_WORDS, Namer, rank
from games.klondike import kind
from games.players.hints import Reason, Why

# {0} is the reason's first card. {kind} and {rank} are those of its last, which may be unseen.
_WORDS = {
    Why.SAFE: "scores, and no pile needs it",
    Why.TURNS_UP: "turns a card up",
    Why.FREES: "frees the {0} to go up",
    Why.LETS_UP: "lets the {0} go up",
    Why.MAKES_WAY: "makes a place for the {0}",
    Why.UNCOVERS: "lets you reach the {0}",
    Why.ENDS_SUIT: "finishes its suit",
    Why.SCORES: "scores, so its suit can go on",
    Why.EMPTIES: "empties a pile for a king",
    Why.EMPTIES_FOR: "empties a pile for the {0}",
    Why.PLACE_FOR_KIND: "makes a place for a {kind}",
    Why.PLACE_FOR_OTHERS: "gives other cards a place",
    Why.CLEARS_WASTE: "clears it from the waste while it fits",
    Why.REACHES: "reach the {0}, to play it",
    Why.SEES_STOCK: "look through the stock for a play",
    Why.NO_KING_YET: "emptying a pile can wait until a king is free",
    Why.NO_GAIN: "no other move gains anything",
    Why.STAYS_UP: "the {0} stays up, so its suit can go on",
    Why.HOLDS_KIND: "keep the {0} to hold a {kind}",
    Why.SAVES_GAP: "save the empty pile for another king",
    Why.SAVES_FOR_TWIN: "save the {0} for the other {kind}",
    Why.STAYS_FREE: "leave the {0} uncovered, to go up sooner",
    Why.NO_HURRY: "no hurry: the {0} can still move later",
    Why.CLOSE_TO_PLAYING: "a close call with playing the {0}",
    Why.BEATEN: "the {0} beats it",
    Why.LEADS_TO_DISCARD: "leads to discarding the {0}",
    Why.SPREADS_ACES: "spreads the aces out",
    Why.TIDIES: "no discard is left; this only tidies up",
    Why.MAY_BEAT: "keep the {0}: it may beat a new card",
    Why.NO_CHOICE: "no card can be discarded or uncovered",
    Why.FOR_SCORE: "no win is left, so this plays for the score",
    Why.WINS_DRAWS: "can win {number} of the 24 possible last draws",
    Why.FEWEST_CARDS: "no win is in sight; this leaves fewest cards",
    Why.CLOSE_TO_DRAWING: "close call: drawing now is about as good",
    Why.CLOSE_TO_DISCARDING: "close call: discarding the {0} is about as good",
    Why.CLOSE_TO_MOVING: "close call: moving the {0} is about as good",
    Why.GAP_REOPENS: "an empty pile gets one card, so may soon reopen",
    Why.EASIER_TO_REACH: "the {0} will be easier to reach",
    Why.SEES_ALL: "see every card first",
    Why.NO_WIN_FOUND: "no win was found; this way leaves {number} piles",
    Why.WINS: "wins the game",
    Why.WINS_SOON: "wins in {number} moves",
    Why.COVERS_KEPT: "covers one of the {rank}s, but still wins",
    Why.SPARES: "leaves the {rank}s uncovered",
    Why.SWEEPS: "the {rank}s sweep up piles, and join up last",
    Why.FEWER_TO_SWEEP: "one pile fewer for the {rank}s to sweep up",
    Why.BRINGS_CLOSER: "brings the {rank}s closer, to join up last",
    Why.CLEARS_BEYOND: "clears a pile that the {rank}s cannot sweep up",
}


def worded(reason: Reason, name: Namer) -> str:
    last = reason.cards[-1] if reason.cards else 0
    words = _WORDS[reason.why].format(
        *map(name, reason.cards), kind=kind(last), rank=RANK_WORDS[rank(last)], number=reason.number
    )
    return (
        "".join(f"the {RANK_WORDS[rank(card)]} can wait; " for card in reason.passed_over) + words
    )
