"""Turns content and events into text, in the player's language."""
