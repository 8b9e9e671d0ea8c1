"""House rules written as data, in the phrases that a game offers."""
