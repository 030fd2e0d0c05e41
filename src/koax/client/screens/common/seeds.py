"""Makes random seeds for new games."""

import random

SEED_WORDS = ("reed", "lily", "obol", "moth", "mist", "lyre", "fig", "eel", "urn", "oar", "newt")


def fresh_seed() -> str:
    """Short words and a number, so that it can be read out to a friend."""
    return "-".join([*random.sample(SEED_WORDS, 2), str(random.randrange(1000, 10000))])
