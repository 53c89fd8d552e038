"""The reports on stored games: the low scores, the history and the statistics."""
