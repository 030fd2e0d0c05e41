"""The screen for choosing a rank skill."""
