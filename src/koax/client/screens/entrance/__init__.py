"""The entrance of a boss."""
