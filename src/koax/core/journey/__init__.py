"""The journey: maps, and everything that happens between fights."""
