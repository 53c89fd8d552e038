"""A game in progress and its policy. `keeping` stores it, and `coach` advises on it."""
