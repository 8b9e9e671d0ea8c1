"""The search bot and the adviser. They know no game."""
