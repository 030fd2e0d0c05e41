"""The commands of a Skirmish, and the events that contain an action."""

from koax.core.messages import Command, Event
from koax.core.skirmish.actions import HeroAction
from koax.core.skirmish.intents import Intent


class Declare(Command, frozen=True):
    """Add actions to a hero's plan: all of them, or if one is refused, none."""

    fighter: int
    actions: tuple[HeroAction, ...]


class Cancel(Command, frozen=True):
    """Take back the action at `index` of a hero's plan, and whatever depended on it."""

    fighter: int
    index: int


class Place(Command, frozen=True):
    """Put a hero on another starting cell, before anything is declared in the first round."""

    fighter: int
    cell: int


class Commit(Command, frozen=True):
    """The round is played once every seat with a living hero has committed."""


class IntentDeclared(Event, frozen=True):
    fighter: int
    intent: Intent


class ActionDeclared(Event, frozen=True):
    fighter: int
    action: HeroAction


Plans = tuple[ActionDeclared, ...]


class ActionCancelled(Event, frozen=True):
    fighter: int
    action: HeroAction


class ActionPerformed(Event, frozen=True):
    """The events that the action causes come after this one."""

    fighter: int
    action: HeroAction | Intent
