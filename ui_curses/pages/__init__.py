"""The pages of the screen, each with one job."""
