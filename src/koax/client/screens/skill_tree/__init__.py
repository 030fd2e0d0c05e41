"""The skill tree screen."""
