"""The computer players of Aces High."""
