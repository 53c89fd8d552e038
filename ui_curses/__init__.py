"""The full-screen front end, drawn with curses."""
