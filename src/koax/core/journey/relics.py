"""The phase in which the party takes one of the relics on offer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.fields import RelicId
from koax.core.journey.commands import Leave, TakeRelic
from koax.core.journey.events import RelicTaken
from koax.core.journey.phase import Phase
from koax.core.messages import Command, Reason, Rejected

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey


class RelicOffer(Phase, frozen=True):
    relics: tuple[RelicId, ...]

    def open(self, journey: Journey) -> None:
        if self.options(journey) == [Leave()]:
            journey.move_on()

    def options(self, journey: Journey) -> list[Command]:
        held = journey.party.relics
        offers = (TakeRelic(index) for index, each in enumerate(self.relics) if each not in held)
        return [*offers, Leave()]

    def handle(self, journey: Journey, command: Command) -> None:
        if isinstance(command, TakeRelic):
            if command not in self.options(journey):
                raise Rejected(Reason.NOT_OFFERED)
            give_relic(journey, self.relics[command.offer])
        elif not isinstance(command, Leave):
            raise Rejected(Reason.WRONG_PHASE)
        journey.move_on()


def give_relic(journey: Journey, relic: str) -> None:
    journey.party.add_relic(relic)
    journey.events.append(RelicTaken(relic))
