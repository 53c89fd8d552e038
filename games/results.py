"""How a game can end. The stored files hold these words too."""

RESULTS = WON, LOST, ABANDONED = "won", "lost", "abandoned"
