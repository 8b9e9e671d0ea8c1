"""Foundations of Stone: the quest, and its own encounter set."""
