"""The screens for setting up a journey."""
