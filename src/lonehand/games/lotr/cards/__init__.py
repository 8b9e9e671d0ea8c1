"""Every card: printed numbers in tables, behaviour in short functions."""
