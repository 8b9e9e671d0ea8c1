"""Pages and routes. No rule is decided here."""
