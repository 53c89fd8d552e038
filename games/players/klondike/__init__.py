"""The computer players of Klondike."""
