"""What each card does, a folder a pack."""
