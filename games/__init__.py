"""Solitaire without a screen: rules, players, stored games and simulation."""

__version__ = "2.2.0"
