"""What the computer players tell the player: hints, verdicts and the review."""
