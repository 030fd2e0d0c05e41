"""The screens of the party: its heroes and their trees, Charon, death, and the history."""
