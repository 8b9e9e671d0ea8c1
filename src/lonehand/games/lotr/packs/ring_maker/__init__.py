"""The Voice of Isengard and the Ring-maker cycle: player cards."""
