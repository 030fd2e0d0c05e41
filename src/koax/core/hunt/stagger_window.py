"""The great beast's window: when it opens and closes, and what a reaction does inside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.hunt.definitions import Window
from koax.core.hunt.messages import Staggered, WindowClosed, WindowOpened
from koax.core.rules.cause import Cause
from koax.core.rules.effects import Damage
from koax.core.rules.events import AuraChanged
from koax.core.rules.statuses import clear_aura
from koax.core.rules.units import NEVER

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt

STAGGER = "stagger"
"""The origin of a stagger's damage."""


def update_window(hunt: Hunt, window: Window) -> None:
    beast, moment = hunt.beast, hunt.tick % window.every
    if moment == 0:
        hunt.events.append(WindowOpened(beast.id, hunt.tick + window.lasts))
        if beast.innate:
            beast.innate = None
            clear_aura(hunt, beast)
    elif moment == window.lasts and hunt.tick > window.every:
        hunt.events.append(WindowClosed(beast.id))
        if innate := beast.sheet.creature.innate:
            beast.aura = beast.innate = innate
            beast.aura_until = NEVER
            hunt.events.append(AuraChanged(beast.id, innate, NEVER))


def stagger(hunt: Hunt, window: Window, hit: Cause) -> None:
    """Follow a reaction with a further hit. It pierces, since defence has already applied."""
    hunt.events.append(Staggered(hunt.beast.id, hit.owner.id))
    further = Damage(percent=window.stagger_percent, piercing=True)
    hunt.queue.append(((further,), replace(hit, origin=STAGGER)))
