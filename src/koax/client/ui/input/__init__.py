"""Keys, mouse and gamepads, turned into named actions."""
