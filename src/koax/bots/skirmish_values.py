"""Estimates what an action in a Skirmish is worth, in points of health."""

from koax.bots.card_trials import try_card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import Damage, Effects, Heal, Stun
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import MELEE_REACH
from koax.core.skirmish.actions import Ability, Cast, UseItem
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.intents import EnemyAttack, Pursue
from koax.core.skirmish.turn_plan import TurnPlan

KILL = 3
EFFECT = 1.5
AURA = 1
"""An aura on a survivor is a reaction for whoever comes next."""
ITEM_COST = 14
"""What an item must do before it is worth using up."""


class Appraiser:
    """Estimates, on the state that a turn plan has reached. The preview gives exact figures."""

    def __init__(self, plan: TurnPlan) -> None:
        self.plan, self.state, self.hero = plan, plan.state, plan.hero
        self._coming = {
            each.fighter: each.intent
            for each in self.state.intents
            if each.fighter in plan.yet_to_act and isinstance(each.intent, EnemyAttack)
        }

    def incoming(self) -> int:
        """The rolls of the enemies who are after the hero, have yet to act, and are near enough."""
        state, total = self.state, 0
        for fighter, intent in self._coming.items():
            enemy = state.fighters[fighter]
            if type(intent) is Pursue and intent.target == self.hero.id and enemy.alive:
                reach = intent.card(state, enemy).distance() + enemy.sheet.move * 800
                total += intent.roll if enemy.is_within(reach, self.hero) else 0
        return total

    def worths(
        self, ability: Ability, targets: list[Fighter], enemies: list[Fighter]
    ) -> list[float]:
        """What a weapon, card or item would gain against each of the targets."""
        if isinstance(ability, UseItem):
            return [self.item(ability, target) for target in targets]
        attack, sheet = ability.attack(self.state, self.hero), self.hero.sheet
        element, radius = attack.element, attack.radius
        roll = attack.value + (1 + sheet.extra_dice(attack)) * ((attack.sides + 1) // 2)
        if sheet.damage and sheet.damage[0].when is None:
            roll += sheet.damage[0].add
        worths = []
        for target in targets:
            if isinstance(ability, Cast):
                bonus, worth = try_card(self.state, self.hero, ability.slot, target)
            else:
                bonus, worth = 0, self._effects(attack.effects)
            others = [each for each in enemies if each is not target] if radius else ()
            worth += sum(
                [self._hit(e, roll, element) for e in others if e.is_within(radius, target)]
            )
            worths.append(worth + self._hit(target, roll + int(bonus), element))
        return worths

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
        if damage < left:
            return worth + damage * (1 + damage / left / 2) + (0 if element == NEUTRAL else AURA)
        intent = self._coming.get(target.id)
        worth += left + KILL + (intent.roll if intent else KILL)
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
