"""Attachments with the Guarded keyword, from every cycle."""
