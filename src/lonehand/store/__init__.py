"""What a player keeps: games, decks, campaigns and history, in SQLite."""
