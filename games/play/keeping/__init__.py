"""What is kept of games, and what is read back: saves, scores, history and statistics."""
