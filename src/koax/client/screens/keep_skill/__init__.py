"""The screen for keeping a skill for good."""
