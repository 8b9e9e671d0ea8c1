"""The dungeon: tiles laid by dice, and pictures of them."""
