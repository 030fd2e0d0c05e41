"""The records screen: past games, lifetime statistics and achievements."""
