"""Many games played by computer, and their figures."""
