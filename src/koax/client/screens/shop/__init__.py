"""The shop screen."""
