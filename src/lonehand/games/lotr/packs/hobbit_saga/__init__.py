"""The two boxes of The Hobbit."""
