"""The records screen: past games, lifetime statistics, unlocks and achievements."""
