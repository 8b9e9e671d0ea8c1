"""One band from battle to battle. Every change returns a new campaign."""
