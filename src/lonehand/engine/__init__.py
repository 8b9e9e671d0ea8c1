"""Steps, questions, chance, events and house-rule records. Knows no game."""
