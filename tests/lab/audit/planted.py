"""Mods with a fault planted for the audit to find. Each stands out among the game's own."""

from koax.content import load_content
from tests.lab.mods import BRANCH
from tests.storage.playing import mod


def skill(skill_id, percent, when):
    bonus = {"figure": "damage", "percent": percent, "when": when}
    tree = {"hero_class": "frog", "branch": BRANCH}
    return {"id": skill_id, "name": skill_id.title(), "modifiers": [bonus], **tree}


DOMINANT_CARD = mod(
    "dominant",
    cards=[{"id": "trump", "name": "</svg><b>Trump", "value": 120, "die": "d6", "reach": 4}],
)

MARK = {"do": "inflict", "status": "daubed", "turns": 4}
NAMED_SYNERGY = mod(
    "named",
    statuses=[{"id": "daubed", "name": "Daubed", "harmful": True}],
    cards=[{"id": "daub", "name": "Daub", "value": 5, "die": "d6", "reach": 3, "effects": [MARK]}],
    skills=[skill("critic", 1000, {"other_status": "daubed"})],
)
"""Two parts that name the same status."""

UNNAMED_SYNERGY = mod("unnamed", skills=[skill("bully", 1000, {"shielded": True})])
"""No name in the data links it to the game's own shields, so only playing them can."""

ONLY_THE_TOAD = mod(
    "lonely",
    encounters=[
        {"patch": each.id, "map": None}
        for each in load_content().encounters.values()
        if (each.map, each.tier) == ("acheron", "fight") and each.id != "corpse_toad"
    ],
)
"""Every ordinary fight of the first map is the same Duel."""
