"""Playing in the terminal, from the same views that the pages get."""
