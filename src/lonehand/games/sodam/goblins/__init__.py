"""The other side: encounter cards, where goblins appear and what they do."""
