"""Saved games, as versioned JSON."""
