"""The tools that every page uses to draw and to read keys."""
