"""The Sands of Harad and the Haradrim cycle."""
