"""Set puzzles, drawn as boards, under the rules of pushes, hazards and aimed blows.

Digits are heroes, who act in that order, and small letters are enemies, who act after them unless
they are runners. Heroes have 40 health and enemies 30. Every blow of an enemy rolls 11 to 14.
"""

from koax import Commit, Declare, Game, HeroSetup, Setup
from koax.core.skirmish.board import cell_at, cell_of, signs_by_cell
from tests.core.skirmish.boards import rows_of
from tests.support import SMALL, card, enemy, hero_class, small_content

TUNING = {
    "shove_cells": 1,
    "collision_damage": 3,
    "blocking_damage": 5,
    "ground_percent": 200,
    "turned_percent": 300,
}
AIMS = {
    "jab": {"aim": {}},
    "grab": {"reach": 2, "aim": {"shape": "line", "holds": True}},
    "swipe": {"aim": {"shape": "sweep", "breaks_guard": True}},
    "bolt": {"reach": 6, "aim": {"shape": "shot"}},
    "rush": {"reach": 6, "aim": {"shape": "charge"}},
    "stare": {"reach": 9, "aim": {"shape": "sight"}},
    "lob": {"reach": 4, "aim": {"shape": "cross", "leaves": "flames"}},
    "dig": {"once": True, "aim": {"shape": "self", "raises": "jabber"}},
}


def foe(id, attack, speed=2, **more):
    return enemy(id, 30, [attack], speed=speed, move=1, **more)


ENEMIES = {
    "j": foe("jabber", "jab"),
    "g": foe("grabber", "grab"),
    "s": foe("swiper", "swipe", speed=1),
    "b": foe("bowman", "bolt"),
    "c": foe("charger", "rush"),
    "o": foe("owl", "stare"),
    "l": foe("lobber", "lob"),
    "d": foe("digger", "dig"),
    "a": foe("anchor", "jab", anchored=True),
    "f": foe("flyer", "jab", floats=True),
    "r": foe("runner", "jab", speed=15),
}
HAZARDS = {
    "W": {"id": "water", "footing": "deep", "damage": 4, "changes": [{"element": "ice"}]},
    "=": {"id": "ice", "footing": "slippery"},
    "L": {"id": "lava", "damage": 6},
    "V": {"id": "vent", "damage": 7, "erupts": True},
    "X": {"id": "spikes", "footing": "solid", "damage": 9},
    "R": {"id": "reeds", "changes": [{"element": "fire", "into": "flames"}]},
    "S": {"id": "puddle", "changes": [{"element": "lightning", "into": "puddle", "damage": 4}]},
    "F": {"id": "flames", "damage": 2, "lasts": 1},
}
GOALS = [
    {"id": "sink", "task": "sinkings", "coins": 7, "experience": 3},
    {"id": "bump", "task": "collisions", "count": 2, "by_round": 1, "coins": 7},
    {"id": "lamp", "task": "lantern", "coins": 7},
    {"id": "box", "task": "crate", "by_round": 2},
]
FIRE, ICE, LIGHTNING, BLAST = range(4)


def puzzle_content(ground, horde, **field):
    spells = [card(each, each, 0, mana=0, reach=9) for each in ("fire", "ice", "lightning")]
    spells.append(card("blast", value=99, mana=0, reach=9))
    deck = [each["id"] for each in spells]
    features = [{"sign": sign, "hazard": each["id"]} for sign, each in HAZARDS.items()]
    fight = {"id": "field", "kind": "skirmish", "ground": ground, "horde": horde}
    return small_content(
        tuning=[SMALL["tuning"][0] | {"skirmish": TUNING}],
        cards=[*spells, *(card(id, value=10, **more) for id, more in AIMS.items())],
        classes=[hero_class(f"hero{n}", deck=deck, speed=12 - n) for n in range(1, 9)],
        enemies=list(ENEMIES.values()),
        hazards=list(HAZARDS.values()),
        goals=GOALS,
        encounters=[{**fight, "features": features, "most_standing": 8, **field}],
    )


class Puzzle:
    """Fighters are looked up by their signs. Rows of floor are added below a small drawing."""

    def __init__(self, drawing, *, seed="", menace=0, **field):
        rows = rows_of(drawing)
        rows += ["." * len(rows[0])] * 4
        signs = list(signs_by_cell(rows).values())
        heroes, horde = [*filter(str.isdigit, signs)], [*filter(str.islower, signs)]
        ground = [
            "".join("H" if s.isdigit() else "Z" if s.islower() else s for s in row) for row in rows
        ]
        horde_ids = [ENEMIES[sign]["id"] for sign in horde][len(field.get("leaders", ())) :]
        content = puzzle_content(ground, horde_ids, **{"fixed": True} | field)
        party = tuple(HeroSetup(f"hero{sign}") for sign in heroes)
        self.game = Game.start(content, Setup(seed, party, "field", menace=menace))
        self.battle, self._signs = self.game.battle, heroes + horde

    def __getitem__(self, sign):
        return self.battle.fighters[self._signs.index(sign)]

    def at(self, sign, x, y):
        return cell_of(self[sign]) == cell_at(x, y)

    def declare(self, sign, *actions):
        return self.game.apply(Declare(self[sign].id, actions))

    def play(self):
        return self.game.apply(Commit())
