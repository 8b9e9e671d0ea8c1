"""The Lost Realm and the Angmar Awakened cycle: player cards."""
