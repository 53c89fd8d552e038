"""The files in which a player's games, scores and settings are kept."""
