"""The screen for an item that was found."""
