"""The replay viewer: the game's own scenes, over a bar of playback controls."""
