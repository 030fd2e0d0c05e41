"""The party's history screen."""
