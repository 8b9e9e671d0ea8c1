"""A Journey to Rhosgobel."""
