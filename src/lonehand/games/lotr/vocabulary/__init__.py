"""The words that cards are written in: declarations, costs, targets and shared effects."""
