"""The pages of the screen: the menu, a game in play, and all that opens from them."""
