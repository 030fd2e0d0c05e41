"""Estimates what the horde's announced blows, and its living enemies, will cost the party."""

from koax.bots.fight_rules import toll_of_a_hit
from koax.bots.hit_damage import median_roll
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.board import Cells, cell_of
from koax.core.skirmish.ground import scaled_to_health
from koax.core.skirmish.holds import holders
from koax.core.skirmish.intents import Blow, Bombard, EnemyAttack
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan

DODGED = 0.3
"""What a blow counts for if its hero can still step aside, which costs an action."""
HOLDING = 0.5
"""The same for a later round's blow that will hold its hero."""
SUPPORT = 6
"""What a card that only helps the horde is taken to cost."""
OUTPACES = 5
"""At this speed an enemy strikes before most heroes."""


def enemy_threat(state: Skirmish, enemy: Fighter) -> float:
    """The health that an enemy can be expected to take in each further round."""
    card = state.content.card_forms[enemy.cards[0]]
    if card.aim and card.aim.shape == "self":
        return SUPPORT
    damage = enemy.sheet.stat("damage", median_roll(card))
    follows = card.aim.shape == "sight" if card.aim else not card.area
    if follows or enemy.sheet.speed >= OUTPACES:
        return damage
    return damage * (HOLDING if card.aim and card.aim.holds else DODGED)


class Threats:
    """The blows that are still to come in the state that a turn plan has reached."""

    def __init__(self, plan: TurnPlan) -> None:
        self._plan, state = plan, plan.state
        self._order = {place.fighter: index for index, place in enumerate(state.waiting)}
        self._blows: dict[int, EnemyAttack] = {
            each.fighter: each.intent
            for each in state.intents
            if each.fighter in self._order
            and isinstance(each.intent, EnemyAttack)
            and not state.fighters[each.fighter].stunned_until
        }
        self._cells = {
            enemy: blow.cells(state, state.fighters[enemy]) for enemy, blow in self._blows.items()
        }
        self._holders = {hero.id: holders(state, hero) for hero in state.heroes}
        self._tolls: dict[int, int] = {}

    def cells(self, enemy: Fighter, stand: int | None = None) -> Cells:
        """Those that an enemy's blow covers: now, or once it has been pushed to `stand`."""
        blow = self._blows.get(enemy.id)
        if stand is not None and type(blow) is Blow:
            return blow.cells_from(self._plan.state, enemy, stand)
        return self._cells.get(enemy.id, frozenset())

    def damage(self, enemy: Fighter, victim: Fighter) -> int:
        """Of an enemy's blow, to a fighter of either side."""
        roll, tuning = self._blows[enemy.id].roll, self._plan.state.tuning.skirmish
        if victim.hero is None and tuning:
            return victim.sheet.after_defence(
                scaled_to_health(victim, roll * tuning.turned_percent) // 100
            )
        if victim.id not in self._tolls:
            self._tolls[victim.id] = toll_of_a_hit(self._plan.state, victim, enemy)
        return victim.sheet.after_defence(enemy.sheet.stat("damage", roll)) + self._tolls[victim.id]

    def attackers_of(self, cell: int) -> list[Fighter]:
        fighters = self._plan.state.fighters
        return [fighters[enemy] for enemy, cells in self._cells.items() if cell in cells]

    def cost(self, enemy: Fighter, stand: int | None = None) -> float:
        """The health that an enemy's blow is expected to take: now, or once pushed to `stand`."""
        blow = self._blows.get(enemy.id)
        if type(blow) is Blow and blow.aim(self._plan.state, enemy).shape == "self":
            return SUPPORT
        cells, total = self.cells(enemy, stand), 0.0
        for hero in self._plan.state.heroes if cells else ():
            if cell_of(hero) in cells:
                escapes = self._can_dodge(hero, enemy)
                total += self.damage(enemy, hero) * (DODGED if escapes else 1)
        return total

    def freed(self, enemy: Fighter, stand: int | None = None) -> float:
        """The health that is saved from other blows if a holder dies, or is pushed to `stand`."""
        saved = 0.0
        for hero, held_by in self._holders.items():
            if len(held_by) == 1 and held_by[0] is enemy:
                victim = self._plan.state.fighters[hero]
                if stand is not None and cell_of(victim) in self.cells(enemy, stand):
                    continue
                for other in self.attackers_of(cell_of(victim)):
                    if other is not enemy and self._can_dodge(victim, other, ignoring=enemy):
                        saved += (1 - DODGED) * self.damage(other, victim)
        return saved

    def guardable(self) -> int:
        """The damage that would land on the hero's guard, before a blow that breaks it."""
        state, hero, total = self._plan.state, self._plan.hero, 0
        for enemy in sorted(self.attackers_of(cell_of(hero)), key=lambda e: self._order[e.id]):
            blow = self._blows[enemy.id]
            if type(blow) is Blow and blow.aim(state, enemy).breaks_guard:
                break
            total += self.damage(enemy, hero)
        return total

    def marked_on(self, cell: int) -> int:
        """The damage that the hero would take on a cell, from blows that a step aside escapes."""
        hero, attackers = self._plan.hero, self.attackers_of(cell)
        return sum([self.damage(each, hero) for each in attackers if self._stays_put(each)])

    def _stays_put(self, enemy: Fighter) -> bool:
        blow = self._blows[enemy.id]
        if type(blow) is Blow:
            return blow.aim(self._plan.state, enemy).shape != "sight"
        return type(blow) is Bombard

    def _can_dodge(self, hero: Fighter, enemy: Fighter, ignoring: Fighter | None = None) -> bool:
        if any(each is not ignoring for each in self._holders[hero.id]):
            return False
        if hero is self._plan.hero:
            in_time = self._plan.moves > 1
        else:
            in_time = self._order.get(hero.id, len(self._order)) < self._order[enemy.id]
        return in_time and self._stays_put(enemy)
