"""The rest screen."""
