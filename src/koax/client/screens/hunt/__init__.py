"""The screen of a Hunt."""
