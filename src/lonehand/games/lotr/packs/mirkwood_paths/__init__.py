"""The Mirkwood Paths campaign, and the two quests of The Dark of Mirkwood."""
