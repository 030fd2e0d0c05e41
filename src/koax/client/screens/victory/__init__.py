"""The victory screen."""
