"""The reward screen."""
