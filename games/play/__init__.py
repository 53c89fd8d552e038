"""A game in progress, and all that is read or kept on disk."""
