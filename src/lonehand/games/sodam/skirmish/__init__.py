"""The skirmish rules on one-inch squares: activation, movement, combat and morale."""
