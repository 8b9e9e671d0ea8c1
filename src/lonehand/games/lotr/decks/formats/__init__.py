"""One module for each kind of deck file. Each turns text into a `Listing`."""
