"""Moves the party to a node, and opens the fight, shop, rest or map event that is there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, assert_never

from koax.core.journey.charon import AtCharon
from koax.core.journey.commands import Travel
from koax.core.journey.events import Travelled
from koax.core.journey.fighting import Fighting
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_layout import Node
from koax.core.journey.phase import Phase
from koax.core.journey.rest import Rest
from koax.core.journey.shop import Shop
from koax.core.journey.wipe_and_victory import Victory
from koax.core.messages import Command, Reason, Rejected

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey


class ChoosingPath(Phase, frozen=True, tag="Crossroads"):
    def options(self, journey: Journey) -> list[Command]:
        return [Travel(node) for node in journey.node.exits]

    def handle(self, journey: Journey, command: Command) -> None:
        if not isinstance(command, Travel):
            raise Rejected(Reason.WRONG_PHASE)
        if command.node not in journey.node.exits:
            raise Rejected(Reason.NO_PATH)
        journey.path += (command.node,)
        journey.events.append(Travelled(command.node))
        journey.move_on(*_arrive(journey, journey.node))


class NextMap(Phase, frozen=True, tag="Onward"):
    """Queued after a boss and its reward. It takes the party to the next map."""

    def open(self, journey: Journey) -> None:
        journey.enter_map(journey.depth + 1)


def _arrive(journey: Journey, node: Node) -> list[Phase]:
    match node.kind:
        case "charon":
            journey.events += journey.party.revive_fallen()
            return [AtCharon()]
        case "rest":
            return [Rest(node.prize)]
        case "shop":
            return [Shop.stocked(journey)]
        case "event":
            return [AtMapEvent(event) for event in _draw_event(journey)]
        case "boss":
            *first, last = journey.boss
            final = journey.depth == len(journey.content.crossing) - 1
            fights = [
                *(Fighting(each, reward=False) for each in first),
                Fighting(last, reward=not final),
            ]
            return [*fights, Victory() if final else NextMap()]
        case "fight" | "elite":
            met = _meet_encounter(journey, node)
            return [Fighting(each, prize=node.prize, relic=node.relic) for each in met]
        case _:
            assert_never(node.kind)


def _meet_encounter(journey: Journey, node: Node) -> list[str]:
    if node.encounter:
        return _draw_unseen(journey, [node.encounter])
    pool = journey.content.encounters_at(journey.map, node.kind, node.fight)
    return _draw_unseen(journey, [each.id for each in pool])


def _draw_event(journey: Journey) -> list[str]:
    events = journey.content.events.values()
    here = [
        each
        for each in events
        if journey.map_definition.id in each.maps and each.needs.holds(journey)
    ]
    # The sequel to an earlier choice comes before any chance meeting.
    sequels = [each for each in here if each.needs.flags and each.id not in journey.seen]
    return _draw_unseen(journey, [each.id for each in sequels or here])


def _draw_unseen(journey: Journey, pool: Sequence[str]) -> list[str]:
    """One from the pool, if it has any: something not met before, while there is such a thing."""
    shuffled = journey.dice("what waits").shuffled(pool)
    drawn = sorted(shuffled, key=lambda each: each in journey.seen)[:1]
    journey.seen += tuple(each for each in drawn if each not in journey.seen)
    return drawn
