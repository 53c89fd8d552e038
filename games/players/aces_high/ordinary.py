"""The ordinary Aces High player: greedy, but it fills a gap with what frees a card."""

from random import Random

from games.aces_high import AcesHigh
from games.players.aces_high import greedy


def wins(position: AcesHigh, coin: Random) -> bool:
    """One try at a new deal."""
    # In some tries it settles a tie as the greedy player does, by moving the highest card.
    likes_high_cards = coin.random() < 0.5

    def appeal(shift: str) -> tuple[float, ...]:
        after = position.after(shift)
        return (
            shift[1] not in after.gaps(),  # It uncovers a card.
            any(after.beaten()),
            likes_high_cards and shift == move,
            coin.random(),
        )

    while move := greedy.choose(position):
        if move.startswith("m"):
            move = max((shift for shift in position.moves() if shift[0] == "m"), key=appeal)
        position = position.after(move)
    return position.won
