"""The load and save screens."""
