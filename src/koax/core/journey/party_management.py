"""Renaming heroes and moving items, which is allowed at any time outside a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.journey.commands import Drop, HandOver, Rearrange, Rename
from koax.core.journey.events import HeroRenamed

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey

PartyCommand = Rearrange | HandOver | Drop | Rename


def manage_party(journey: Journey, command: PartyCommand) -> None:
    party = journey.party
    match command:
        case Rename(hero, name):
            party.rename(hero, name)
            journey.events.append(HeroRenamed(hero, party.hero(hero).name))
            return
        case Rearrange(hero, first, second):
            party.rearrange(hero, first, second)
        case Drop(hero, index, kind):
            journey.events += party.drop(hero, index, kind)
        case HandOver(hero, index, to, kind):
            journey.events += party.hand_over(hero, index, to, kind)
            journey.report_items(to)
    journey.report_items(command.hero)
