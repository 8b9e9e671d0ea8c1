"""Cards that act at set-up or reach outside the deck: contracts, The One Ring and their kin."""
