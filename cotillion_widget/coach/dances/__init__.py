"""The compact state, pruning and proofs of the games without columns."""
