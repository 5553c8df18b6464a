"""The solver, fair hints, game review and strategies."""
