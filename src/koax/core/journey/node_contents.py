"""Lays out a map, and draws who waits at each fight and what each stop pays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.dice import Dice
from koax.core.journey.map_layout import MapLayout, Node
from koax.core.journey.mapgen import generate_from_plan, generate_map
from koax.core.journey.random_offers import draw_relics
from koax.core.rules.encounter import Encounter

if TYPE_CHECKING:
    from koax.core.fields import FightKind
    from koax.core.journey.journey import Journey


def lay_out_map(journey: Journey, boss_fight: FightKind) -> MapLayout:
    tuning, dice = journey.content.tuning, journey.dice("chart")
    if not tuning.map_plans:
        return generate_map(dice, boss_fight)
    introduces = journey.introductory and journey.depth == 0
    plans = (introduces and tuning.first_map_plans) or tuning.map_plans
    layout = generate_from_plan(dice, dice.pick(plans), boss_fight)
    nodes = _with_encounters(journey, layout.nodes, journey.dice("encounters"))
    nodes = _with_relics(journey, nodes, journey.dice("guarded relics"))
    return replace(layout, nodes=tuple(_with_prizes(journey, nodes, journey.dice("prizes"))))


def _with_encounters(journey: Journey, nodes: Sequence[Node], dice: Dice) -> list[Node]:
    """Deal the map's encounters like cards, so that none comes again until all have come."""
    deck = dice.shuffled([e for e in journey.content.encounters.values() if e.map == journey.map])
    uses = Counter(journey.seen)
    dealt: dict[int, Encounter] = {}
    fights = [node for node in nodes if node.kind in ("fight", "elite")]
    # A node that asks for a kind of fight is served before the others can use that kind up.
    for node in sorted(fights, key=lambda node: node.fight is None):
        of_tier = [each for each in deck if each.tier == node.kind]
        pool = [each for each in of_tier if each.kind == node.fight] or of_tier
        beside = [dealt[each.id] for each in fights if each.row == node.row and each.id in dealt]
        if pool:
            dealt[node.id] = encounter = _least_used(pool, uses, beside)
            uses[encounter.id] += 1
    filled = list(nodes)
    for node in fights:
        if met := dealt.get(node.id):
            filled[node.id] = replace(node, encounter=met.id, fight=met.kind)
        else:  # An unfinished mod's map has nobody to put there, and the party walks through.
            filled[node.id] = replace(node, fight=node.fight or "duel")
    return filled


def _least_used(
    pool: Sequence[Encounter], uses: Counter[str], beside: Sequence[Encounter]
) -> Encounter:
    """Of equals, one that does not make a third fight of its kind in the row."""
    kinds, ids = Counter(each.kind for each in beside), [each.id for each in beside]
    return min(pool, key=lambda each: (each.id in ids, uses[each.id], kinds[each.kind] > 1))


def _with_relics(journey: Journey, nodes: Sequence[Node], dice: Dice) -> list[Node]:
    purse = journey.content.tuning.reward_for
    guards = [
        node.id
        for node in nodes
        if node.encounter and purse(journey.content.encounters[node.encounter].tier).relics
    ]
    relics = dict(zip(guards, draw_relics(journey.party, dice, len(guards)), strict=False))
    return [replace(node, relic=relics.get(node.id)) for node in nodes]


def _with_prizes(journey: Journey, nodes: Sequence[Node], dice: Dice) -> Iterator[Node]:
    """No two nodes of a row have the same prize, as long as there are enough."""
    prizes = list(journey.content.prizes.values())
    for _, row in groupby(nodes, key=lambda node: node.row):
        deck = dice.shuffled(prizes)
        for node in row:
            pays = node.encounter or node.kind == "rest"
            prize = next((each for each in deck if pays and node.kind in each.at), None)
            if prize:
                deck.append(deck.pop(deck.index(prize)))
            yield replace(node, prize=prize.id if prize else None)
