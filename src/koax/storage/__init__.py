"""The player's files: saves, replays, the profile and the settings."""
