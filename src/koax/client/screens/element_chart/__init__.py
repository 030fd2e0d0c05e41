"""The chart of elements and reactions."""
