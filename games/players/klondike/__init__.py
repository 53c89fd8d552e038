"""The players of Klondike."""
