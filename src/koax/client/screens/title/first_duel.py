"""Sets up the practice Duel that a new player fights before their first journey."""

from msgspec.structs import replace

from koax.client.views.bosses import chief_of
from koax.core.journey.content import Content
from koax.core.rules.encounter import Encounter
from koax.core.setup import Setup


def first_duel(content: Content, journey: Setup) -> Setup:
    """Against the first map's plainest enemy, with the journey's heroes and difficulty."""

    def intricacy(encounter: Encounter) -> tuple[bool, int, int]:
        enemy = chief_of(content, encounter)
        return enemy.mind != "simple", len(enemy.triggers) + len(enemy.modifiers), enemy.health

    duels = content.encounters_at(content.crossing[0].id, "fight", "duel")
    return replace(journey, fight=min(duels, key=intricacy).id if duels else "duel")
