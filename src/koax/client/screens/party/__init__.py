"""The party screen."""
