"""The interface for playing music, ambience and sound effects by name."""

from pathlib import Path
from typing import Protocol

ASSETS = Path(__file__).parents[1] / "assets"
"""A track is music/NAME.ogg in this folder, and an effect is sounds/NAME.ogg."""
FADE_SECONDS = 1.2
GENERIC_EFFECT = "hit"
FULL_VOLUME = 0.75
"""Sounds add up with no limiter, so there must be room for effects on top of the music."""


class Audio(Protocol):
    """With no sound device, every method does nothing."""

    def music(self, name: str | None) -> None:
        """Cross-fade to a looping track, or to silence for `None` or a name with no file."""

    def ambience(self, name: str | None) -> None:
        """Like `music`, for a loop that plays under it at the volume of the effects."""

    def play(self, name: str) -> None:
        """Play an effect, at most once a frame. A name with no file plays the generic hit."""

    def preload(self) -> None:
        """Decode every effect now, so that none stalls the frame in which it is first heard."""

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Set the three volumes, each from 0 to 1."""

    def update(self, seconds: float) -> None:
        """Advance the fades. Call this once a frame, with the real time that has passed."""

    def close(self) -> None:
        """Stop every sound and release the device."""
