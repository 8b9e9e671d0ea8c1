"""The card game, for one player."""
