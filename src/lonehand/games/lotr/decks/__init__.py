"""Player decks: reading them from any format, checking them and writing them out."""
