"""Batches of bot games, their statistics and their reports."""
