"""Charon's screen: levels, skills and spare cards."""
