"""The Skirmish: the whole party against a horde, on a grid, a planned round at a time."""
