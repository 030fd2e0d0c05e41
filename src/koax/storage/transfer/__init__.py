"""Moves what a player has between devices: the export file, and mods from a file."""
