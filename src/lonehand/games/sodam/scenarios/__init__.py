"""How a battle is set up, won and lost."""
