"""The toolkit: canvas, widgets, animation and the scene stack. It knows nothing of the game."""
