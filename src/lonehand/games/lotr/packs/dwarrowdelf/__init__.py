"""Khazad-dûm and the Dwarrowdelf cycle: player cards."""
