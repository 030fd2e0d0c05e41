"""The phase that runs a fight within a journey, and queues its rewards or the wipe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import field

from koax.core.fields import EncounterId, PrizeId, RelicId
from koax.core.journey.events import LevelEarned
from koax.core.journey.phase import Phase
from koax.core.journey.prizes import pay_prize
from koax.core.journey.random_offers import draw_cards, draw_items, draw_relics
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.journey.wipe_and_victory import Wipe
from koax.core.messages import Command, Event
from koax.core.party.levels import levels_waiting
from koax.core.rules.encounter import BattleSetup
from koax.core.rules.events import Damaged

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.party.definitions import ItemKind
    from koax.core.rules.battle import Battle

MANA_DIE_CHANCE = 25
"""How often an item found after a fight is a mana die."""


class Fighting(Phase, frozen=True):
    encounter: EncounterId
    reward: bool = field(default=True, name="spoils")
    """False for the earlier fights of a boss, and for the last, after which nothing is needed."""
    prize: PrizeId | None = None
    relic: RelicId | None = None
    """The map has promised these: the prize on top of the reward, and the relic among its offer."""

    def open(self, journey: Journey) -> None:
        entropy = journey.dice(f"fight {self.encounter}").state
        setup = BattleSetup(
            self.encounter, entropy, journey.menace, journey.boon_ids, journey.coins
        )
        battle = journey.set_battle(journey.content.encounters[self.encounter].new_battle(setup))
        self._follow(journey, battle, battle.begin())

    def options(self, journey: Journey) -> list[Command]:
        assert journey.battle is not None
        return journey.battle.legal()

    def handle(self, journey: Journey, command: Command) -> None:
        assert journey.battle is not None
        self._follow(journey, journey.battle, journey.battle.apply(command))

    def _follow(self, journey: Journey, battle: Battle, events: list[Event]) -> None:
        journey.events += events
        journey.statistics.count(battle, events)
        if battle.won is None:
            return
        journey.battle = None
        if battle.won:
            self._reward(journey, battle.loot)
        else:
            journey.wipe(self._wipe(battle, events))

    def _reward(self, journey: Journey, coins: int) -> None:
        content = journey.content
        journey.add_coins(coins)
        tier = content.encounters[self.encounter].tier
        purse = content.tuning.reward_for(tier)
        rewards: list[Phase] = [Promotion()]
        if self.reward:
            dice = journey.dice("spoils")
            kind: ItemKind = "mana_dice" if dice.chance(MANA_DIE_CHANCE) else "equipment"
            if dice.chance(purse.item_chance):
                rewards += [Find(kind, item) for item in draw_items(content, dice, kind, 1)]
            more_coins = journey.party.stat("coins", purse.more_coins, journey.boon_ids)
            party, great = journey.party, tier == "boss"
            if relics := draw_relics(party, journey.dice("relics"), purse.relics, great=great):
                rewards.append(RelicOffer(self._with_promised_relic(journey, relics)))
            rarity = content.prizes[self.prize].rarity if self.prize else None
            cards = draw_cards(party, dice, depth=journey.depth + (tier != "fight"), rarity=rarity)
            rewards.append(Reward(cards, upgrade=True, coins=more_coins))
        journey.spend_boons()
        announce_levels(journey)
        journey.move_on(*rewards, *(pay_prize(journey, self.prize) if self.prize else ()))

    def _with_promised_relic(self, journey: Journey, drawn: tuple[str, ...]) -> tuple[str, ...]:
        if self.relic is None or self.relic in (*drawn, *journey.party.relics):
            return drawn
        return (self.relic, *drawn[:-1])

    def _wipe(self, battle: Battle, events: list[Event]) -> Wipe:
        blows = (each for each in reversed(events) if isinstance(each, Damaged))
        last = next(blow for blow in blows if battle.fighters[blow.target].hero is not None)
        left = [each for each in battle.fighters if each.hero is None and each.alive]
        health = -(-100 * left[0].health // left[0].sheet.max_health) if left else 0
        return Wipe(self.encounter, battle.enemy_who_dealt(last), last.origin, len(left), health)


def announce_levels(journey: Journey) -> None:
    """Tell of each level once, when experience first earns it."""
    for hero in journey.party.living:
        earned = hero.level + levels_waiting(journey.content, hero)
        if earned > max(hero.level, hero.level_announced):
            hero.level_announced = earned
            journey.events.append(LevelEarned(hero.id, earned))
