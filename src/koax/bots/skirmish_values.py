"""Estimates what an action in a Skirmish is worth, in points of an enemy's health."""

from koax.bots.card_trials import try_card
from koax.bots.hit_damage import hit_damage
from koax.bots.skirmish_threats import OUTPACES, Threats, enemy_threat
from koax.core.rules.cards import Attack
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import Damage, Effects, Heal, Push, Stun
from koax.core.rules.enemy_phases import least_health
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import Ability, Cast, Shove, UseItem
from koax.core.skirmish.board import cell_of, connected
from koax.core.skirmish.ground import ground_damage, is_harmed_by, scaled_to_health
from koax.core.skirmish.pushing import PushPath, is_anchored, path_of_push
from koax.core.skirmish.turn_plan import TurnPlan

HEALTH = 2
"""What a point of a hero's health counts for on the first map. It is scarcer than the horde's."""
LEADER = 2
"""A factor on damage to a leader, whose death stops the waves."""
NEXT_ROUND = 0.3
"""The chance that a faster enemy will be after the hero in the next round."""
EFFECT = 1.5
AURA = 1
"""An aura on a survivor is a reaction for whoever comes next."""
ITEM_COST = 14
"""What an item must do before it is worth using up."""
BLOCK = 8
"""What it is worth, on the first map, that an announced enemy never comes."""


class Appraiser:
    """Estimates, on the state that a turn plan has reached. The preview gives exact figures.

    Unless it is `tactical` it sees no gain in a push or in the ground, only what they would cost.
    """

    def __init__(self, plan: TurnPlan, *, tactical: bool = True) -> None:
        self.plan, self.state, self.hero, self.tactical = plan, plan.state, plan.hero, tactical
        self.enemies = plan.enemies
        self.scale = scaled_to_health(self.enemies[0], 100) / 100 if self.enemies else 1
        """How many times the danger has multiplied the horde's health."""
        self.health = HEALTH * self.scale
        """What a point of a hero's health is worth."""
        self.threats = Threats(plan)
        self._kills: dict[int, float] = {}

    def incoming(self) -> float:
        """The damage to expect before the hero's next turn, of the kind that a guard halves."""
        speed = max(OUTPACES, self.hero.sheet.speed)
        faster = [enemy_threat(self.state, e) for e in self.enemies if e.sheet.speed > speed]
        return self.threats.guardable() + NEXT_ROUND * sum(faster)

    def exposure(self, cell: int) -> int:
        """The damage for ending the turn on a cell, from the ground and the blows marked there."""
        hazard = self.state.hazard_at(cell)
        return self.threats.marked_on(cell) + (hazard.damage if hazard else 0)

    def worths(self, ability: Ability, targets: list[Fighter]) -> list[float]:
        """What a weapon, card or item would gain against each of the targets."""
        assert not isinstance(ability, Shove)
        if isinstance(ability, UseItem):
            return [self.item(ability, target) for target in targets]
        attack = ability.attack(self.state, self.hero)
        slot = ability.slot if isinstance(ability, Cast) else None
        element, radius = attack.element, attack.radius
        tried: dict[object, tuple[int, float]] = {}
        worths = []
        for target in targets:
            # Most of a horde are alike to an attack, and one trial does for them all.
            is_hurt = 2 * target.health < target.sheet.max_health
            own_rule = target.id if target.sheet.damage_taken else None
            likeness = target.statuses, target.aura, target.stunned_until, is_hurt, own_rule
            if likeness not in tried:
                tried[likeness] = self._try(attack, slot, target)
            damage, worth = tried[likeness]
            others = [each for each in self.enemies if each is not target] if radius else ()
            worth += sum(
                [self._hit(e, damage, element) for e in others if e.is_within(radius, target)]
            )
            besides = self._besides_damage(attack, target, damage)
            worth += besides if self.tactical else min(0, besides)
            worths.append(worth + self._hit(target, damage, element))
        return worths

    def push(self, origin: int, target: Fighter, cells: int) -> float:
        """What a push from a cell would gain: by the ground, a collision and the turned blow."""
        if is_anchored(target):
            return 0
        state, threats, start = self.state, self.threats, cell_of(target)
        vacated = None if origin == self.plan.cell else self.plan.cell
        path = path_of_push(state, origin, target, cells, vacated)
        if path.sinks:
            return self._harm(target, target.health + target.shield)
        damage, worth = self._on_arrival(target, path)
        if damage >= target.health + target.shield:
            return worth + self._harm(target, damage)
        saved = (
            threats.cost(target) - threats.cost(target, path.end) + threats.freed(target, path.end)
        )
        if path.end != start:
            worth += self._turned(target, path.end, origin) - self._turned(target, None, origin)
            for cell, sign in ((path.end, 1), (start, -1)):
                blows = [each for each in threats.attackers_of(cell) if each is not target]
                damage += sign * sum([threats.damage(each, target) for each in blows])
        return worth + self.health * saved + self._harm(target, damage)

    def item(self, ability: UseItem, target: Fighter | None) -> float:
        use = ability.use(self.state)
        worth = self._effects(use.effects)
        for effect in use.effects:
            if type(effect) is Damage and target:
                near = self.enemies if effect.to == "near_other" else [target]
                hit = (each for each in near if each.is_within(effect.radius, target))
                worth += sum(self._hit(each, effect.amount, effect.element) for each in hit)
        return worth - ITEM_COST * self.scale if use.consumed else worth

    def _try(self, attack: Attack, slot: int | None, target: Fighter) -> tuple[int, float]:
        """The damage of a weapon or a card, and what else it is worth."""
        damage = hit_damage(self.state, self.hero, attack, slot, target)
        if slot is None:
            return damage, self._effects(attack.effects)
        trial = try_card(self.state, self.hero, slot, target)
        return damage + int(trial.damage), trial.benefit

    def _besides_damage(self, attack: Attack, target: Fighter, damage: int) -> float:
        """What an attack's element does to the ground, and its push or stun to a survivor."""
        worth = self._element_on_ground(attack.element, cell_of(target))
        for effect in attack.effects if damage < target.health else ():
            if type(effect) is Push and effect.to == "other":
                worth += self.push(self.plan.cell, target, effect.cells)
            elif type(effect) is Stun and self.state.tick >= target.steady_until:
                worth += self._averted(target) * effect.chance / 100
        return worth

    def _element_on_ground(self, element: str, cell: int) -> float:
        state, hazard = self.state, self.state.hazard_at(cell)
        if not (hazard and (change := hazard.change_by(element))):
            return 0
        kindled = state.hazard_kinds[change.into].damage if change.into else 0
        patch = connected(cell, [each for each, kind in state.hazards.items() if kind == hazard.id])
        damage, standing = change.damage + kindled, state.standing_on(patch)
        return sum([self._harm(each, ground_damage(state, each, damage)) for each in standing])

    def _on_arrival(self, target: Fighter, path: PushPath) -> tuple[int, float]:
        """The damage that a push does to its target, and what else it is worth."""
        state, tuning = self.state, self.state.tuning.skirmish
        damage, worth = 0, 0.0
        if path.obstacle is not None and tuning:
            wall = state.hazard_at(path.obstacle)
            damage = wall.damage if wall and wall.damage else tuning.collision_damage
            for other in state.standing_on({path.obstacle}):
                worth += self._harm(other, ground_damage(state, other, tuning.collision_damage))
        if path.end != cell_of(target):
            if (hazard := state.hazard_at(path.end)) and is_harmed_by(target, hazard):
                # Once on arriving, and again when the round ends.
                damage += hazard.damage * (1 if hazard.erupts else 2)
            worth += BLOCK * self.scale * any(each.cell == path.end for each in state.risings)
        return ground_damage(state, target, damage), worth

    def _turned(self, enemy: Fighter, stand: int | None, origin: int) -> float:
        """What an enemy's blow does to the horde, and to a hero who has walked to `origin`."""
        cells = self.threats.cells(enemy, stand)
        hit = [each for each in self.enemies if cell_of(each) in cells and each is not enemy]
        if stand is not None and origin != self.plan.cell and origin in cells:
            hit.append(self.hero)
        return sum([self._harm(each, self.threats.damage(enemy, each)) for each in hit])

    def _effects(self, effects: Effects) -> float:
        worth, hero = 0.0, self.hero
        for effect in effects:
            if type(effect) is Heal:
                missing = hero.sheet.max_health - hero.health
                urgency = 2 if hero.health < missing else 1
                worth += urgency * min(effect.amount + effect.percent // 10, missing) * self.scale
            else:
                worth += 2 * EFFECT if type(effect) is Stun else EFFECT
        return worth

    def _hit(self, target: Fighter, roll: int, element: str) -> float:
        sheet = target.sheet
        if element == target.innate or roll < sheet.hide:
            # A good roll may still get through a thick hide.
            return 0 if element == target.innate else EFFECT / 2
        damage, worth = sheet.after_defence(roll), 0.0
        if reaction := self.state.content.reaction_of.get((target.aura, element)):
            damage = damage * reaction.damage_percent // 100
            worth = damage / 2 * len(reaction.effects)
        survives = damage < target.health + target.shield
        return worth + self._harm(target, damage) + (AURA if survives and element != NEUTRAL else 0)

    def _harm(self, target: Fighter, damage: int) -> float:
        """What it is worth that a fighter of either side takes this damage."""
        if target.hero is not None:
            return -self.health * damage
        left = target.health + target.shield
        weight = LEADER if self.state.is_leader(target) else 1
        if target.sheet.phases and (floor := least_health(target)):
            damage = min(damage, left - floor)
        if damage >= left:
            return weight * left + self._kill(target)
        # Part of a kill, which counts for less than its share since it stops no blow.
        return weight * damage + self._kill(target) * damage / left / 3

    def _kill(self, target: Fighter) -> float:
        if target.id not in self._kills:
            worth = self.scale * enemy_threat(self.state, target) + self._averted(target)
            bursts = "death" in target.sheet.triggers
            self._kills[target.id] = worth + self._death_blast(target) if bursts else worth
        return self._kills[target.id]

    def _averted(self, enemy: Fighter) -> float:
        """What it is worth that an enemy does not strike in this round."""
        return self.health * (self.threats.cost(enemy) + self.threats.freed(enemy))

    def _death_blast(self, target: Fighter) -> float:
        """What a death does to those around: good among enemies, and bad among heroes."""
        effects = (
            each for armed in target.sheet.triggers["death"] for each in armed.trigger.effects
        )
        damage = sum(each.amount for each in effects if type(each) is Damage)
        near = self.state.standing_on(self.state.board.around(cell_of(target), MELEE_REACH))
        return sum(
            self.scale * damage if each.hero is None else -self.health * damage
            for each in near
            if each is not target
        )
