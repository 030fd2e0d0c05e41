"""Small content for rule tests, so that tuning the game does not break them.

Only the elements and reactions are the game's own, since their figures are rules.
"""

from functools import cache

from msgspec import convert

from koax import Game, HeroSetup, Party, Setup
from koax.content import load_content
from koax.core.content_kinds import KINDS
from koax.core.dice import Dice
from koax.core.journey.content import Content
from koax.core.rules.attacks import land
from koax.core.rules.cards import Attack
from koax.core.rules.statuses import leave_aura

ELEMENTS = ("fire", "water", "plant", "ice", "lightning", "neutral")
PLAIN_DECK = ["neutral", "fire", "water", "plant"]
PURSE = {"coins": 10, "more_coins": 20, "item_chance": 0}


def card(id, element="neutral", value=5, die="d4", **more):
    return {"id": id, "element": element, "value": value, "die": die, **more}


def enemy(id, health=100, cards=("neutral",) * 4, **more):
    return {"id": id, "health": health, "cards": list(cards), **more}


def hero_class(id, health=40, deck=PLAIN_DECK, **more):
    return {
        "id": id,
        "health": health,
        "deck": list(deck),
        "orange": ["hoard", "melee_die"],
        "red": ["ranged_die", "free_action", "tough"],
        "branches": [{"id": branch, "name": branch} for branch in "abc"],
        **more,
    }


def modifier(figure, **more):
    return {"modifiers": [{"figure": figure, **more}]}


def trigger(on, *effects, **more):
    return {"triggers": [{"on": on, "effects": list(effects), **more}]}


def fate_skills(hero_class):
    """Four roots on each of three branches, and above each root a skill that needs it."""
    return [
        {
            "id": f"{hero_class}_{branch}{index}{'_top' if top else ''}",
            "hero_class": hero_class,
            "branch": branch,
            **({"needs": [f"{hero_class}_{branch}{index}"], "level": 3} if top else {}),
            **modifier("speed", add=1),
        }
        for branch in "abc"
        for index in range(4)
        for top in (False, True)
    ]


SMALL = {
    "tuning": [
        {
            "id": "rules",
            "aura_ticks": 120,
            "stun_respite_ticks": 80,
            "heals_per_card": 2,
            "guard_bonus": 4,
            "max_mana": 10,
            "empty_hands": {"die": "d4"},
            "river_damage": 2,
            "default_party": ["frog"],
            "first_level_xp": 3,
            "level_xp_growth": 1,
            "starting_coins": 100,
            "fight": {"experience": 2, **PURSE},
            "elite": {"experience": 4, **PURSE},
            "boss": {"experience": 6, **PURSE},
            "rest_percent": 50,
            "resale_percent": 50,
            "menace": "menace",
            "rows_per_menace": 2,
            "endless_menace": 5,
        }
    ],
    "statuses": [
        {"id": "menace", **modifier("max_health", percent=10)},
        {"id": "brittle", "harmful": True, **modifier("defence", percent=-40)},
        {
            "id": "burn",
            "harmful": True,
            "each_turn": [{"do": "damage", "amount": 3, "piercing": True}],
        },
        {
            "id": "poison",
            "harmful": True,
            "each_turn": [{"do": "damage", "amount": 2, "piercing": True}],
        },
        {"id": "slow", "harmful": True, **modifier("speed", percent=-50)},
        {"id": "haste", **modifier("speed", percent=100)},
    ],
    "cards": [card(element, element) for element in ELEMENTS],
    "classes": [hero_class("frog"), hero_class("mage")],
    "skills": [
        {"id": "extra_action", **modifier("actions", add=1)},
        {"id": "hoard", **modifier("capacity", add=1)},
        {"id": "melee_die", **modifier("melee_dice", add=1)},
        {"id": "ranged_die", **modifier("ranged_dice", add=1)},
        {"id": "free_action", **modifier("free_actions", add=1)},
        {"id": "tough", **modifier("wound_limit", add=1)},
        *fate_skills("frog"),
        *fate_skills("mage"),
    ],
    "equipment": [{"id": "stick", "weapon": {"die": "d6"}}, {"id": "pebble"}],
    "mana_dice": [{"id": "plain_die", "faces": [{"mana": 3}, {"mana": 3}]}],
    "enemies": [enemy("dummy")],
    "encounters": [{"id": "dummy", "kind": "duel", "enemy": "dummy", "map": "pond"}],
    "maps": [{"id": "pond", "order": 1, "boss": ["dummy"]}],
    "endings": [{"id": "home", "text": "Home."}],
}


def small_content(**more):
    """`SMALL`, with more entries by kind. An entry needs no name, and may replace one."""
    real = load_content().entries
    entries = {kind: {} for kind in KINDS} | {
        kind: real[kind] for kind in ("elements", "reactions")
    }
    for kind in (*SMALL, *more):
        for entry in (*SMALL.get(kind, ()), *more.get(kind, ())):
            named = entry if kind == "tuning" else {"name": entry["id"].title(), **entry}
            entries[kind] = entries[kind] | {entry["id"]: convert(named, KINDS[kind])}
    return Content(entries)


plain_content = cache(small_content)


def small_party(*names, content=None):
    party = Party.start(content or plain_content())
    for name in names:
        party.add(name)
    return party


def small_game(fight="dummy", heroes=("frog",), seed="", **more):
    """A fight on small content, or with `fight=None` a journey."""
    setup = Setup(seed, tuple(HeroSetup(hero) for hero in heroes), fight)
    return Game.start(small_content(**more) if more else plain_content(), setup)


class Faces(Dice):
    """Dice that show the given faces, and then ones."""

    state: int = 0
    faces: tuple[int, ...] = ()

    def roll(self, sides):
        face, self.faces = (self.faces or (1,))[0], self.faces[1:]
        return face


def training(aura=None, heroes=("frog",), **dummy):
    """A Duel against a dummy, as the battle itself."""
    battle = small_game(heroes=heroes, enemies=[enemy("dummy", **dummy)]).battle
    if aura:
        leave_aura(battle, battle.enemy, aura)
    return battle


def strike(battle, element="neutral", roll=10, *, by=None, at=None, **attack):
    """Land one attack, by default of the last fighter on the first, and return its events."""
    battle.events = []
    attack = convert({"element": element, "die": "d4", **attack}, Attack)
    land(battle, by or battle.fighters[-1], attack, "test", [at or battle.fighters[0]], roll)
    return battle.events


def only(events, kind):
    return [event for event in events if type(event) is kind]


def names(events):
    return [type(event).__name__ for event in events]
