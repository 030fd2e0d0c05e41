"""The game-over screen."""
