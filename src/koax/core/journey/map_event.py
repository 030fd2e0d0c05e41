"""The phase in which the player makes a choice in a map event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.fields import EventId
from koax.core.journey.commands import Choose
from koax.core.journey.events import ChoiceMade
from koax.core.journey.phase import Phase
from koax.core.messages import Command, Reason, Rejected

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey


class AtMapEvent(Phase, frozen=True, tag="Dilemma"):
    event: EventId

    def options(self, journey: Journey) -> list[Command]:
        return [Choose(index) for index in journey.content.events[self.event].open_choices(journey)]

    def handle(self, journey: Journey, command: Command) -> None:
        if not isinstance(command, Choose):
            raise Rejected(Reason.WRONG_PHASE)
        choices = journey.content.events[self.event].choices
        if not 0 <= command.choice < len(choices):
            raise Rejected(Reason.NOT_OFFERED)
        if Choose(command.choice) not in self.options(journey):
            raise Rejected(Reason.REQUIREMENT_NOT_MET)
        choice = choices[command.choice]
        dice = journey.dice(f"event {self.event} {command.choice}")
        succeeded = dice.chance(choice.chance)
        journey.events.append(ChoiceMade(self.event, command.choice, succeeded))
        outcomes = (*choice.cost, *(choice.outcomes if succeeded else choice.failure))
        journey.move_on(*[phase for outcome in outcomes for phase in outcome.apply(journey, dice)])
