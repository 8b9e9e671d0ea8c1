"""What a player is shown: the table, its sums, the options in words, and where the game stops."""
