"""Playing a game, for either front end: sessions, commands, dealing, saving and reports."""
