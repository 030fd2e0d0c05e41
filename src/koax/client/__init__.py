"""The window: the only part of Koax that imports pygame."""
