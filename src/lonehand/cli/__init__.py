"""The command line. No rule is decided here."""
