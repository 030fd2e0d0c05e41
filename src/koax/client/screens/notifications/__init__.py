"""Scenes and toasts that tell of party events."""
