"""The `rules` bot. It weighs every choice in points, where one point is about one resource."""
