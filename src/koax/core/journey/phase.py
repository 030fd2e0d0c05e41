"""The base class of a journey's phases. Each is a choice that the player has yet to make."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from koax.core.messages import Command

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey


class Phase(Struct, frozen=True, tag=True):
    def open(self, journey: Journey) -> None:
        """Called each time that the phase comes to the front. It may step aside at once."""

    def options(self, journey: Journey) -> list[Command]:
        """The commands that play on. Never empty while the journey lasts."""
        raise NotImplementedError

    def handle(self, journey: Journey, command: Command) -> None:
        """Carry out a command, or raise `Rejected` before changing anything."""
        raise NotImplementedError
