"""Lists the encounters for the codex and the practice menu."""

from typing import get_args

from koax.client.screens.common.home import HomeLike
from koax.content.references import current_id
from koax.core.journey.content import Content
from koax.core.rules.encounter import Encounter
from koax.core.rules.tuning import Tier


def encounters_in_order(content: Content) -> list[Encounter]:
    """Every encounter, by its map and then by its tier."""
    depth = {map_definition.id: index for index, map_definition in enumerate(content.crossing)}
    return sorted(
        content.encounters.values(),
        key=lambda each: (depth.get(each.map or "", len(depth)), get_args(Tier).index(each.tier)),
    )


def encounters_met(home: HomeLike, content: Content) -> list[Encounter]:
    met = {current_id(content, "encounters", each) for each in home.store.profile.met.encounters}
    return [each for each in encounters_in_order(content) if each.id in met]
