"""The command line: its arguments, the headless modes and line mode."""
