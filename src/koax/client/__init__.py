"""The client: a window that plays the game, in layers from `app` down to `platform`."""
