"""Keeping games: their saves, and the lines that they add to the logs."""
