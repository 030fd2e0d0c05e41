"""The screen for taking a relic."""
