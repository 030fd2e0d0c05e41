"""Skirmishes drawn as boards.

Digits are heroes and small letters are enemies; every other sign is ground. Unless a test says
otherwise a hero has 40 health and speed 5, an enemy has 20 health and speed 2, and both move 3.
"""

from functools import cache
from textwrap import dedent

from koax import Commit, Declare, Game, Setup
from koax.core.rules.encounter import BattleSetup
from koax.core.single_fight import SingleFight
from koax.core.skirmish import initiative
from koax.core.skirmish.board import cell_at, cell_of
from koax.core.skirmish.movement import put_on_board
from koax.core.skirmish.round_start import open_round
from tests.support import card, enemy, hero_class, modifier, small_content, small_party, trigger


def inflict(status, to="other"):
    return [{"do": "inflict", "status": status, "turns": 2, "to": to}]


CARDS = [
    card("maul", value=99),
    card("spit", reach=5, area=1),
    card("dart", reach=5, mana=2, cooldown=1),
    card("mire", value=0, reach=9, mana=0, effects=inflict("slow")),
    card("drum", value=0, reach=9, effects=inflict("haste", "allies")),
    card("daze", value=0, reach=9, mana=0, effects=[{"do": "stun"}]),
    card("gust", value=0, reach=9, mana=0, effects=[{"do": "push", "cells": 3}]),
    card("hook", value=0, reach=9, mana=0, effects=[{"do": "push", "cells": -9}]),
]
BURST = {"do": "damage", "amount": 8, "piercing": True, "to": "around_self"}
ENEMIES = {
    "w": enemy("walker", 20, ["neutral"], speed=2),
    "f": enemy("frail", 1, ["neutral"], speed=2),
    "r": enemy("runner", 20, ["neutral"], speed=9, move=6),
    "k": enemy("killer", 20, ["maul"], speed=9),
    "s": enemy("spitter", 20, ["spit"], speed=2, move=1),
    "d": enemy("drummer", 20, ["drum"], speed=8),
    "e": enemy("even", 20, ["neutral"], speed=5),
    "h": enemy("hurried", 20, ["neutral"], speed=3, **modifier("speed", add=2)),
    "t": enemy("trotter", 20, ["neutral"], speed=4),
    "b": enemy("bloater", 7, ["neutral"], speed=2, **trigger("death", BURST)),
}
MORE = {
    "cards": CARDS,
    "enemies": list(ENEMIES.values()),
    "classes": [
        hero_class("frog", deck=["dart", "mire", "daze", "spit"], mana_dice=["plain_die"]),
        hero_class("mage", deck=["fire", "ice", "gust", "hook"], mana_dice=["plain_die"], speed=4),
    ],
    "equipment": [
        {"id": "sling", "weapon": {"die": "d4", "reach": 4}},
        {"id": "tonic", "use": {"effects": [{"do": "heal", "amount": 10}]}},
        {"id": "bomb", "use": {"reach": 3, "effects": [{"do": "damage", "amount": 9}]}},
    ],
}
OPEN_FIELD = ["H....Z...", "..#...Z..", "H.C.~..Z.", "H...I.Z..", ".....Z..."]


def encounter(ground=OPEN_FIELD, horde=("walker",), **more):
    return {"id": "field", "kind": "skirmish", "ground": ground, "horde": horde, **more}


def content_with(**field):
    return small_content(**MORE, encounters=[encounter(**field)])


@cache
def mixed_content():
    """Every kind of enemy above, with a wave."""
    horde = [each["id"] for each in ENEMIES.values() if each["id"] != "killer"]
    return content_with(horde=horde, waves=[{"round": 2, "enemies": ["runner", "bloater"]}])


def rows_of(drawing):
    return [row.replace(" ", "") for row in dedent(drawing).strip().splitlines()]


class Board:
    """Hero 1 is a frog and the rest are mages. Fighters are looked up by their signs."""

    def __init__(self, drawing, *, seed=0, give=(), skills=(), owners=(0, 0, 0), **field):
        rows = rows_of(drawing)
        signs = {cell_at(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
        figures = sorted(
            (sign, cell) for cell, sign in signs.items() if sign.isdigit() or sign.islower()
        )
        self._rows = [
            "".join("." if sign in dict(figures) else sign for sign in row) for row in rows
        ]
        ground = [
            "".join("H" if s.isdigit() else "Z" if s.islower() else s for s in r) for r in rows
        ]
        content = content_with(ground=ground, **field)
        party = small_party(content=content)
        battle = content.encounters["field"].new_battle(BattleSetup("field", seed)).bind(party)
        self._signs = [sign for sign, _cell in figures]
        for sign, cell in figures:
            assert battle.occupied
            if sign.isdigit():
                party.add(sign, "frog" if sign == "1" else "mage", owner=owners[int(sign) - 1])
                for piece in give:
                    party.give(sign, piece)
                for skill in skills:
                    party.hero(sign).learn(content, skill)
                put_on_board(battle, battle.add_hero(party.hero(sign).id), cell)
            else:
                put_on_board(battle, battle.add_enemy(ENEMIES[sign]["id"]), cell)
        initiative.join(battle, battle.fighters)
        open_round(battle)
        self.battle, self.game = (
            battle,
            Game(content, Setup(), SingleFight(party, battle), battle.events),
        )

    def __getitem__(self, sign):
        return self.battle.fighters[self._signs.index(sign)]

    def spell(self, fighters):
        """Fighter ids as signs. Reinforcements are `+`."""
        return "".join(self._signs[id] if id < len(self._signs) else "+" for id in fighters)

    def declare(self, sign, *actions):
        seat = self.battle.hero_of(self[sign]).owner
        return self.game.apply(Declare(self[sign].id, actions, seat=seat))

    def play(self):
        return self.game.apply(Commit())

    def looks_like(self, drawing):
        rows = [list(row) for row in self._rows]
        for fighter in self.battle.fighters:
            if fighter.alive:
                y, x = divmod(cell_of(fighter), cell_at(0, 1))
                rows[y][x] = self.spell([fighter.id])
        assert ["".join(row) for row in rows] == rows_of(drawing)
