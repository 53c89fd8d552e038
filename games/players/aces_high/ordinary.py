"""The ordinary Aces High player: greedy, but it fills a gap with what frees a card."""

from random import Random

from games.aces_high import AcesHigh
from games.players.aces_high import greedy


def wins(position: AcesHigh, coin: Random) -> bool:
    """Play a new deal once, and say whether it was won."""
    # In half of the tries, a tie is settled as the greedy player would: the highest card moves.
    likes_high_cards = coin.random() < 0.5

    def appeal(shift: str) -> tuple[float, ...]:
        after = position.after(shift)
        return (
            shift[1] not in after.gaps(),  # The move uncovers a card.
            any(after.beaten()),
            likes_high_cards and shift == move,
            coin.random(),
        )

    while move := greedy.choose(position):
        if move.startswith("m"):
            move = max((shift for shift in position.moves() if shift[0] == "m"), key=appeal)
        position = position.after(move)
    return position.won
