"""Tries a command on a fork of the journey."""

from koax.core.journey.journey import Journey
from koax.core.messages import Command


def tried(journey: Journey, command: Command) -> Journey:
    """A fork after the command, with other luck, and without the phases that wait unseen."""
    fork = journey.copy()
    fork.reseed(0)
    fork.agenda = fork.agenda[:1]
    fork.apply(command)
    return fork
