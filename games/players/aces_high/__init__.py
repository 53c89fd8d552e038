"""The players of Aces High."""
