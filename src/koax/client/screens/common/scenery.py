"""Finds whose backgrounds and tiles a map or a fight is shown with."""

from koax.core.game import Game
from koax.core.journey.definitions import MapDefinition
from koax.core.rules.encounter import Encounter


def scenery_of(game: Game, encounter: Encounter) -> str:
    """The prefix of their ids: that of the journey's map, or else of the encounter's."""
    content, journey = game.content, game.journey
    usual_map = content.maps.get(encounter.map or "", content.crossing[0])
    return scenery_of_map(journey.map_definition if journey else usual_map)


def scenery_of_map(map_definition: MapDefinition) -> str:
    return map_definition.art or map_definition.id
