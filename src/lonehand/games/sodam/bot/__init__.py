"""The `rules` bot of the dungeon, for the dwarves and for the goblins in command."""
