"""The replay viewer: the real scenes in a frame, over a bar that drives them."""
