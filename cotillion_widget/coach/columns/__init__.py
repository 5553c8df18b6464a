"""The coach for games with columns."""
