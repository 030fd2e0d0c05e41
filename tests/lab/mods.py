"""Mods whose effect is plain however the game's own content is tuned."""

from koax.content import load_content
from tests.storage.playing import mod

MARKUP, FORMULA = "</script><b>x</b>", "=1+1"
BRANCH = load_content().classes["frog"].branches[0].id


def card(card_id, name, value):
    return {"id": card_id, "name": name, "value": value, "die": "d4", "reach": 9, "mana": 0}


ODD_CARDS = mod(
    "odd",
    cards=[card("doom", MARKUP, 500), {**card("dud", FORMULA, 0), "mana": 20, "cooldown": 20}],
    skills=[{"id": "idle", "name": "Idle", "hero_class": "frog", "branch": BRANCH}],
)
GIANT_TOAD = mod(
    "giant",
    cards=[{**card("squash", "Squash", 5000), "reward": False}],
    enemies=[{"id": "corpse_toad", "name": "Giant", "health": 10_000, "cards": ["squash"] * 4}],
)
PER_COIN = {"figure": "damage", "add": 1, "per": {"count": "coins", "most": 500}}
WAR_CHEST = mod("chest", relics=[{"id": "war_chest", "name": "War Chest", "modifiers": [PER_COIN]}])


def saved(folder, content):
    [(name, data)] = content.files.items()
    (folder / name).write_bytes(data)
    return str(folder / name)
