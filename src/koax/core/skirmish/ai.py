"""The Skirmish's enemy AI: which card each enemy will use this round, and on which hero."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from koax.core.dice import Dice
from koax.core.rules.attacks import roll_base
from koax.core.rules.cards import Card
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.powers import Enemy
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish import shapes
from koax.core.skirmish.board import Cells, cell_of
from koax.core.skirmish.intents import Advance, Blow, Bombard, EnemyAttack, Intent, Pursue
from koax.core.skirmish.messages import IntentDeclared
from koax.core.skirmish.movement import approach, move_ends, move_range

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

CROWDING = 2
"""A hero counts as this many steps further off for each enemy that is attacking it already."""
GANG = 2
"""So many enemies go for a hero who is held, before any other hero."""
ARMS_LENGTH = 2
"""An enemy whose card reaches further than this keeps its distance, and any other closes in."""
CUT_OFF = 99
"""The steps to a hero to whom there is no way."""


class _Victim(NamedTuple):
    cell: int
    hero: int | None
    """None for the lantern."""


def choose_intents(skirmish: Skirmish, dice: Dice) -> list[IntentDeclared]:
    """In initiative order, each enemy who is not stunned. Those with aimed cards move first."""
    queue = [skirmish.fighters[place.fighter] for place in skirmish.waiting]
    enemies = [each for each in queue if each.side is Side.ENEMIES and not each.stunned_until]
    # Those who hold choose first, so that the rest can set on whoever cannot step aside.
    in_turn = sorted(enemies, key=lambda enemy: not _can_hold(skirmish, enemy))
    horde = _Horde(skirmish, dice)
    intents = {enemy.id: horde.plan(enemy) for enemy in in_turn}
    return [IntentDeclared(each.id, intent) for each in enemies if (intent := intents[each.id])]


def _can_hold(skirmish: Skirmish, enemy: Fighter) -> bool:
    aims = (skirmish.content.card_forms[card].aim for card in enemy.cards)
    return any(aim and aim.holds for aim in aims)


class _Horde:
    """What the enemies have chosen so far, which each of the rest takes into account."""

    def __init__(self, skirmish: Skirmish, dice: Dice) -> None:
        self._skirmish, self._dice = skirmish, dice
        self._attackers = {hero.id: 0 for hero in skirmish.heroes}
        self._held: set[int | None] = set()
        self._earlier = {each.fighter: each.intent for each in skirmish.intents}
        """From before a hero was placed elsewhere, which must not be a way to reroll them."""
        self._lantern = skirmish.lantern if skirmish.goal and skirmish.goal.met is None else None
        """Its cell, until one enemy has gone for it."""
        harmful = [cell for cell, each in skirmish.hazards.items() if self._is_harmful(each)]
        self._beside_hazards = skirmish.board.next_to(frozenset(harmful))
        """The cells beside harmful ground. Enemies prefer them, so that a push often pays."""
        self._avoided = frozenset(harmful + [each.cell for each in skirmish.risings])
        """The cells on which no enemy likes to stop."""

    def plan(self, enemy: Fighter) -> Intent | None:
        """An attack with the first ready card that can reach a hero, or else a move."""
        skirmish, heroes = self._skirmish, self._preferred_targets(enemy)
        cards = [skirmish.content.card_forms[card] for card in enemy.cards]
        ready = [each for each in enumerate(cards) if enemy.ready_at[each[0]] <= skirmish.tick]
        due = skirmish.content.enemies[enemy.sheet.creature.id].slot_due(skirmish.turn, enemy.phase)
        ready.sort(key=lambda each: each[0] != due)
        crossed = move_range(skirmish, enemy, cell_of(enemy))
        for slot, card in ready:
            if card.aim:
                ends = move_ends(skirmish, enemy, crossed)
                if strike := self._aim(enemy, slot, card, heroes, ends):
                    return strike
                continue
            distance = card.distance(enemy.sheet.reach)
            for hero in heroes:
                if skirmish.board.in_reach(cell_of(hero), distance) & crossed.cells:
                    return self._move_and_attack(enemy, slot, card, hero)
        for slot, card in ready:
            if not (card.aim or card.area):
                # A hero who is out of reach now may yet walk into it.
                return self._move_and_attack(enemy, slot, card, heroes[0])
        if not any(card.aim for card in cards):
            return Advance(heroes[0].id)
        approach(skirmish, enemy, cell_of(heroes[0]), avoid=self._avoided)
        return None

    def _move_and_attack(self, enemy: Fighter, slot: int, card: Card, hero: Fighter) -> Intent:
        self._attackers[hero.id] += 1
        roll = self._roll(enemy, slot, card)
        if not card.area:
            return Pursue(slot, roll, hero.id)
        self._avoided |= self._skirmish.board.around(cell_of(hero), card.radius)
        return Bombard(slot, roll, cell_of(hero))

    def _aim(
        self, enemy: Fighter, slot: int, card: Card, heroes: list[Fighter], ends: Cells
    ) -> Blow | None:
        """Step to where the card hits someone, and aim it from there."""
        assert card.aim
        skirmish, start = self._skirmish, cell_of(enemy)
        if card.aim.shape == "self":
            approach(skirmish, enemy, start, goal=ends, avoid=self._avoided)
            return Blow(slot, 0, None, 0, 0)
        chosen = self._choose_stand(enemy, card, heroes, ends)
        if chosen is None:
            return None
        stand, victim = chosen
        approach(skirmish, enemy, victim.cell, goal=frozenset([stand]))
        offset = shapes.offset_between(card, stand, victim.cell)
        self._avoided |= shapes.covered(skirmish, enemy, card, stand, offset)
        if victim.hero is None:
            self._lantern = None
        else:
            self._attackers[victim.hero] += 1
        # One hero is always left free, since it mostly takes a friend to end a hold.
        all_held = len(self._attackers) == len(self._held | {victim.hero})
        holds = card.aim.holds and victim.hero is not None and not all_held
        self._held |= {victim.hero} if holds else set()
        return Blow(slot, self._roll(enemy, slot, card), victim.hero, *offset, holds)

    def _choose_stand(
        self, enemy: Fighter, card: Card, heroes: list[Fighter], ends: Cells
    ) -> tuple[int, _Victim] | None:
        """Where to stand and whom to aim at. A wide blow hits other enemies only if it must."""
        assert card.aim
        skirmish, start, fallback = self._skirmish, cell_of(enemy), None
        for victim in self._victims(enemy, card, heroes):
            stands = shapes.stands(skirmish, enemy, card, victim.cell) & ends
            if skirmish.encounter.fixed and start in stands:
                return start, victim
            ranked = [(self._drawbacks(enemy, card, e, victim), e) for e in stands - self._avoided]
            if ranked:
                (friends_hit, *_), stand = min(ranked)
                if not friends_hit:
                    return stand, victim
                fallback = fallback or (stand, victim)
        return None if card.aim.shape in shapes.STRAIGHT else fallback

    def _victims(self, enemy: Fighter, card: Card, heroes: list[Fighter]) -> list[_Victim]:
        victims = [_Victim(cell_of(hero), hero.id) for hero in heroes]
        if self._lantern is None or (card.aim and card.aim.shape == "sight"):
            return victims
        # A lantern cannot step aside, so only a blow that every hero can answer is aimed at it.
        is_slow = all(hero.sheet.speed > enemy.sheet.speed for hero in heroes)
        return [_Victim(self._lantern, None), *victims] if is_slow else victims

    def _drawbacks(self, enemy: Fighter, card: Card, stand: int, victim: _Victim) -> list[int]:
        """Of attacking from a cell, the gravest first."""
        skirmish, start = self._skirmish, cell_of(enemy)
        offset = shapes.offset_between(card, stand, victim.cell)
        cells = shapes.covered(skirmish, enemy, card, stand, offset)
        friends, heroes = skirmish.occupied[Side.ENEMIES] - {start}, skirmish.occupied[Side.HEROES]
        beside = skirmish.board.around(stand, MELEE_REACH)
        keeps_away = shapes.length_of(enemy, card) > ARMS_LENGTH
        ill_placed = bool(heroes & beside) if keeps_away else victim.cell not in beside
        steps = skirmish.board.walking_distances(start).get(stand, 0)
        return [
            len(cells & friends),
            ill_placed,
            stand not in self._beside_hazards,
            -len(cells & heroes),
            steps,
        ]

    def _roll(self, enemy: Fighter, slot: int, card: Card) -> int:
        earlier = self._earlier.get(enemy.id)
        if isinstance(earlier, EnemyAttack) and earlier.slot == slot:
            return earlier.roll
        return roll_base(self._skirmish, enemy, slot, card) + self._dice.roll(card.sides)

    def _preferred_targets(self, enemy: Fighter) -> list[Fighter]:
        """The nearest hero first for a simple enemy, and the weakest first for any other."""
        skirmish, creature, start = self._skirmish, enemy.sheet.creature, cell_of(enemy)
        assert isinstance(creature, Enemy)

        def distance(hero: Fighter) -> int:
            steps = skirmish.board.walking_distances(cell_of(hero)).get(start, CUT_OFF)
            attackers = self._attackers[hero.id]
            is_prey = hero.id in self._held and attackers < GANG and not _can_hold(skirmish, enemy)
            return 0 if is_prey else steps + CROWDING * attackers

        heroes = sorted([skirmish.fighters[hero] for hero in self._attackers], key=distance)
        return heroes if creature.mind == "simple" else sorted(heroes, key=lambda hero: hero.health)

    def _is_harmful(self, hazard: str) -> bool:
        kind = self._skirmish.hazard_kinds[hazard]
        return kind.damage > 0 or kind.footing == "deep"
