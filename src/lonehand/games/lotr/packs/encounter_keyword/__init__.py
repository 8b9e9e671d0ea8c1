"""Player cards that come out of the encounter deck, and the events that put them there."""
