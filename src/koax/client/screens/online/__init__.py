"""The screens and the session of online play."""
