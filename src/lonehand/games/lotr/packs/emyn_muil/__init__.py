"""The Hills of Emyn Muil."""
