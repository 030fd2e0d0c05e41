"""The result of a single fight."""
