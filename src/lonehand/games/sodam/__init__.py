"""Song of Drar and Murin, on the Song of Blades and Heroes rules."""
