"""The screen of a map event."""
