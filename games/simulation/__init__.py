"""Playing many games without a screen, and reporting on them."""
