"""Khazad-dûm and the Dwarrowdelf cycle: quest and encounter cards, a module an encounter set."""
