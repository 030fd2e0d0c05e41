"""The screen of a Duel."""
