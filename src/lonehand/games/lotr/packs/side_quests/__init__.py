"""The players' side quests from every cycle, and the cards that turn on them."""
