"""The screen of a Skirmish."""
