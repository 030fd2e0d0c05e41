"""Estimates what an action in a Skirmish is worth, in points of health."""

from koax.bots.card_trials import try_card
from koax.bots.hit_damage import hit_damage, median_roll
from koax.core.rules.cards import Attack
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import Damage, Effects, Heal, Stun
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import Ability, Cast, UseItem
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.intents import EnemyAttack, Pursue
from koax.core.skirmish.turn_plan import TurnPlan

KILL = 3
LEADER = 2
"""A factor on damage to a leader, whose death stops the waves."""
NEXT_ROUND = 0.3
"""The chance that a faster enemy will be after the hero in the next round."""
EFFECT = 1.5
AURA = 1
"""An aura on a survivor is a reaction for whoever comes next."""
ITEM_COST = 14
"""What an item must do before it is worth using up."""


class Appraiser:
    """Estimates, on the state that a turn plan has reached. The preview gives exact figures."""

    def __init__(self, plan: TurnPlan) -> None:
        self.plan, self.state, self.hero = plan, plan.state, plan.hero
        enemies = [each for each in self.state.fighters if each.side is Side.ENEMIES]
        self._leaders = {each.id for each in enemies[: len(self.state.encounter.leaders)]}
        self._coming = {
            each.fighter: each.intent
            for each in self.state.intents
            if each.fighter in plan.yet_to_act and isinstance(each.intent, EnemyAttack)
        }

    def incoming(self) -> float:
        """The damage to expect before the hero's next turn, from enemies who are near enough."""
        state, hero, total = self.state, self.hero, 0.0
        for enemy in self.plan.enemies:
            intent = self._coming.get(enemy.id)
            if type(intent) is Pursue and intent.target == hero.id:
                card, share = intent.card(state, enemy), 1.0
                roll = intent.roll
            elif enemy.sheet.speed > hero.sheet.speed:
                card, share = state.content.card_forms[enemy.cards[0]], NEXT_ROUND
                roll = median_roll(card)
            else:
                continue
            if enemy.is_within(card.distance() + enemy.sheet.move * 800, hero):
                total += share * enemy.sheet.stat("damage", roll)
        return total

    def worths(
        self, ability: Ability, targets: list[Fighter], enemies: list[Fighter]
    ) -> list[float]:
        """What a weapon, card or item would gain against each of the targets."""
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
            likeness = target.statuses, target.aura, target.stunned_until, is_hurt
            if likeness not in tried:
                tried[likeness] = self._try(attack, slot, target)
            damage, worth = tried[likeness]
            others = [each for each in enemies if each is not target] if radius else ()
            worth += sum(
                [self._hit(e, damage, element) for e in others if e.is_within(radius, target)]
            )
            worths.append(worth + self._hit(target, damage, element))
        return worths

    def _try(self, attack: Attack, slot: int | None, target: Fighter) -> tuple[int, float]:
        """The damage of a weapon or a card, and what else it is worth."""
        damage = hit_damage(self.state, self.hero, attack, slot, target)
        if slot is None:
            return damage, self._effects(attack.effects)
        trial = try_card(self.state, self.hero, slot, target)
        return damage + int(trial.damage), trial.benefit

    def item(self, ability: UseItem, target: Fighter | None) -> float:
        use = ability.use(self.state)
        worth = self._effects(use.effects)
        for effect in use.effects:
            if type(effect) is Damage and target:
                near = self.plan.enemies if effect.to == "near_other" else [target]
                hit = (each for each in near if each.is_within(effect.radius, target))
                worth += sum(self._hit(each, effect.amount, effect.element) for each in hit)
        return worth - ITEM_COST if use.consumed else worth

    def _effects(self, effects: Effects) -> float:
        worth, hero = 0.0, self.hero
        for effect in effects:
            if type(effect) is Heal:
                missing = hero.sheet.max_health - hero.health
                urgency = 2 if hero.health < missing else 1
                worth += urgency * min(effect.amount + effect.percent // 10, missing)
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
        left = target.health + target.shield
        weight = LEADER if target.id in self._leaders else 1
        if damage < left:
            worth += weight * damage * (1 + damage / left / 2)
            return worth + (0 if element == NEUTRAL else AURA)
        intent = self._coming.get(target.id)
        worth += weight * left + KILL + (intent.roll if intent else KILL)
        return worth + self._death_blast(target) if "death" in sheet.triggers else worth

    def _death_blast(self, target: Fighter) -> float:
        """What a death does to those around: good among enemies, and bad among heroes."""
        effects = (
            each for armed in target.sheet.triggers["death"] for each in armed.trigger.effects
        )
        damage = sum(each.amount for each in effects if type(each) is Damage)
        near = self.state.standing_on(self.state.board.around(cell_of(target), MELEE_REACH))
        return sum(
            damage if each.hero is None else -2 * damage for each in near if each is not target
        )
