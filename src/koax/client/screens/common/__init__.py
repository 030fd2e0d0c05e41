"""Base classes and parts that several screens share."""
