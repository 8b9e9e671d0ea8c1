"""The six boxes of The Lord of the Rings."""
