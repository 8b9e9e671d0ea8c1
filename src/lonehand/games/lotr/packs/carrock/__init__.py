"""Conflict at the Carrock."""
