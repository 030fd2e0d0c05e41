"""The displayed state of a fight. It lags behind the game, and advances event by event."""

from collections.abc import Callable, Iterator

from koax.client.ui.toolkit import Puppet, Tween, ease_in_out
from koax.core.messages import Event
from koax.core.party.battle import PartyBattle
from koax.core.party.history import HeroWounded
from koax.core.preview.card_now import CardNow
from koax.core.rules import events as battle_events
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.powers import Creature, Enemy
from koax.core.rules.units import NEVER
from koax.text.names import fighter_name

POP_SECONDS = 0.35


def puppet_for(creature: Creature, height: float, *, facing: int | None = None) -> Puppet:
    """Heroes face right and enemies left, unless told otherwise."""
    hostile = isinstance(creature, Enemy)
    return Puppet(
        creature.art or creature.id,
        height,
        facing=facing or (-1 if hostile else 1),
        elite=isinstance(creature, Enemy) and creature.recoloured,
    )


class FighterView:
    def __init__(self, battle: PartyBattle, fighter: Fighter, height: float) -> None:
        self.id, self.hero, self.is_enemy = fighter.id, fighter.hero, fighter.side is Side.ENEMIES
        self.puppet = puppet_for(fighter.sheet.creature, height)
        self.bar = Tween(fighter.health, 0.2)
        """The health that the bar shows; `trail` follows it slowly, to show what was lost."""
        self.cards_now: dict[int, CardNow] = {}
        """By slot, in a Duel."""
        self.trail = Tween(fighter.health, 1.1, ease_in_out)
        self.stacks = {each.status: each.stacks for each in fighter.statuses}
        self.pops: dict[str, float] = {}
        """By status, the seconds for which its badge still swells, since its stacks changed."""
        self.sync(battle, fighter)

    def sync(self, battle: PartyBattle, fighter: Fighter) -> None:
        self.name = fighter_name(battle, fighter.id)
        self.sheet = fighter.sheet
        self.health, self.shield, self.mana = fighter.health, fighter.shield, fighter.mana
        self.aura, self.aura_until = fighter.aura, fighter.aura_until
        self.statuses = {each.status: each.until for each in fighter.statuses}
        for status in self.stacks.keys() | self.statuses.keys():
            self.set_stacks(status, fighter.stacks(status) if status in self.statuses else 0)
        self.stunned, self.poised = fighter.stunned_until > 0, fighter.poised
        self.steady_until, self.heals_used = fighter.steady_until, fighter.heals_used
        self.cards, self.ready_at = fighter.cards, list(fighter.ready_at)
        self.wounds = 0 if fighter.hero is None else battle.party.heroes[fighter.hero].wounds
        self.alive, self.phase = fighter.alive, fighter.phase

    def set_stacks(self, status: str, stacks: int) -> None:
        if stacks != self.stacks.pop(status, 0):
            self.pops[status] = POP_SECONDS
        if stacks:
            self.stacks[status] = stacks

    @property
    def max_health(self) -> int:
        return self.sheet.max_health

    @property
    def innate(self) -> bool:
        return self.aura is not None and self.aura_until >= NEVER


class BattleView:
    """Index it by a fighter's id. `height` says how tall each is drawn."""

    def __init__(self, battle: PartyBattle, height: Callable[[Fighter], float]) -> None:
        self._height = height
        self._fighters: dict[int, FighterView] = {}
        self.sync(battle)

    def __getitem__(self, fighter_id: int) -> FighterView:
        """A fighter who joined after the last `sync` is read from the battle."""
        if fighter_id not in self._fighters:
            fighter = self.battle.fighters[fighter_id]
            self._fighters[fighter_id] = FighterView(self.battle, fighter, self._height(fighter))
        return self._fighters[fighter_id]

    def __iter__(self) -> Iterator[FighterView]:
        return iter(list(self._fighters.values()))

    def sync(self, battle: PartyBattle) -> None:
        """Catch up with the state at once, forwards or backwards. Puppets are kept."""
        self.battle, self.tick = battle, battle.tick
        for gone in [each for each in self._fighters if each >= len(battle.fighters)]:
            del self._fighters[gone]
        for fighter in battle.fighters:
            unseen = fighter.id not in self._fighters
            shown = self[fighter.id]
            shown.sync(battle, fighter)
            if not fighter.alive:
                length = shown.puppet.play("death")
                shown.puppet.update(length if unseen else 0)
            elif shown.puppet.move == "death":
                shown.puppet.revive()

    def update(self, seconds: float) -> None:
        elements = self.battle.content.elements
        for shown in self._fighters.values():
            shown.puppet.aura = elements[shown.aura].colour if shown.aura and shown.alive else None
            shown.puppet.update(seconds)
            if shown.pops:
                shown.pops = {
                    id: left - seconds for id, left in shown.pops.items() if left > seconds
                }
            for gauge in (shown.bar, shown.trail):
                gauge.to(shown.health)
                gauge.update(seconds)

    def apply(self, event: Event) -> None:
        self._apply_to_health(event)
        match event:
            case battle_events.CardPlayed(fighter, slot, _, ready_at):
                self[fighter].ready_at[slot], self[fighter].poised = ready_at, False
            case battle_events.CooldownsChanged(target, ready_at):
                self[target].ready_at = list(ready_at)
            case battle_events.AuraChanged(target, aura, until):
                self[target].aura, self[target].aura_until = aura, until
            case battle_events.StatusGained(target, status, until, stacks):
                self[target].statuses[status] = until
                self[target].set_stacks(status, stacks)
            case battle_events.StacksLost(target, status, stacks):
                self[target].set_stacks(status, stacks)
            case battle_events.StatusEnded(target, status):
                self[target].statuses.pop(status, None)
                self[target].set_stacks(status, 0)
            case battle_events.Stunned(target) | battle_events.Recovered(target):
                self[target].stunned = isinstance(event, battle_events.Stunned)
            case battle_events.ManaChanged(target, mana):
                self[target].mana = mana

    def fighter_of(self, hero: int) -> FighterView | None:
        found = (each for each in reversed(self.battle.fighters) if each.hero == hero)
        return next((self[each.id] for each in found), None)

    def _apply_to_health(self, event: Event) -> None:
        match event:
            case battle_events.Damaged(target=target, health=health, shield=shield):
                self[target].health, self[target].shield = health, shield
            case battle_events.Healed(target, _, health) | battle_events.StoodAgain(target, health):
                self[target].health = health
            case battle_events.Shielded(target, _, shield):
                self[target].shield = shield
            case battle_events.PhaseBegan(fighter, phase):
                self[fighter].phase = phase
            case battle_events.Died(fighter):
                self[fighter].alive = False
                self[fighter].puppet.play("death")
            case HeroWounded(hero=hero, wounds=wounds) if shown := self.fighter_of(hero):
                shown.wounds = wounds
