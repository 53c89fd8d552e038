"""A game in progress and its policy."""
