"""The rank that an Accordion player should keep uncovered, to sweep up the last piles."""

from games.accordion import Accordion
from games.cards import RANK_WORDS, Cards, rank
from games.players.accordion.solver import LAST_PILES, sweepers
from games.record import Record


def kept_cards(record: Record, hinted: Cards = ()) -> Cards:
    """Those of the last hint's rank, or else of the latest rank in the row until one is covered.

    Anyone can read the second off the table, so it is no help.
    """
    position = record.position
    if not isinstance(position, Accordion) or position.stock or position.score <= LAST_PILES:
        return ()
    if uncovered := tuple(card for card in hinted if card in position.tops):
        return uncovered
    kept: Cards = ()
    for table in record.positions[: record.at + 1]:
        assert isinstance(table, Accordion)
        if not table.stock and not (kept and set(kept) <= set(table.tops)):
            latest = sweepers(table.tops)[0]
            kept = tuple(card for card in table.tops if rank(card) == latest)
    return kept


def in_words(kept: Cards) -> str:
    return f"the {RANK_WORDS[rank(kept[0])]}s"
