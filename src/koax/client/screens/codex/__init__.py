"""The codex of cards, enemies and reactions."""
