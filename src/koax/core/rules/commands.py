"""Commands that more than one kind of fight takes."""

from koax.core.messages import Command


class PlayCard(Command, frozen=True):
    """Play the card in `slot`, counted from 0."""

    slot: int


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass
