"""The mods menu."""
