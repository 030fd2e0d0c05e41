"""Picks spoken lines and story chapters. It reads a game and its events, and never changes one."""
