"""The Hunt: real time, in an arena, against a great beast."""
