"""Mirkwood Paths: the campaign log, the camp between quests and the chronicle."""
