"""The codex of what the player has met, and of the story so far."""
