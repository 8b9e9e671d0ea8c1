"""The Grey Havens and the Dream-chaser cycle: player cards."""
