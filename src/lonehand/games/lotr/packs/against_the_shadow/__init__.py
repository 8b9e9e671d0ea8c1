"""Heirs of Númenor and the Against the Shadow cycle: player cards."""
