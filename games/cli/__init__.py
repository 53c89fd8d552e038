"""The command line: its arguments, line mode, and the text, JSON and CSV of each command."""
