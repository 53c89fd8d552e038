"""Solitaire without a screen: rules, players, stored games and simulation."""

__version__ = "1.1.0"
