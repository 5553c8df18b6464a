"""What the searches of every family share."""
