"""Play many games by computer, and work out their statistics."""
