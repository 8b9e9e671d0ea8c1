"""A Shadow in the East and the Vengeance of Mordor cycle."""
