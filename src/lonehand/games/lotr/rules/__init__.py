"""The rules of a round. They never name a card or a house rule."""
