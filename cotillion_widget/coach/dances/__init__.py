"""The coach for the dances."""
