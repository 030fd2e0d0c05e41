"""The screens before a game: the title, the party, and the saves."""
