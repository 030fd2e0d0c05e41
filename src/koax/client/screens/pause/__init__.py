"""The pause menu."""
