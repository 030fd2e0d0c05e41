"""What effects and powers are worth to one deck, in points of health, from their data alone."""

from koax.core.journey.content import Content
from koax.core.rules import effects
from koax.core.rules.cards import Card
from koax.core.rules.conditions import When
from koax.core.rules.modifiers import Modifier
from koax.core.rules.powers import Power, Status
from koax.core.rules.triggers import Moment

TURNS = 8
HIT = 11
"""A usual fight lasts so many turns, and a usual blow does so much."""
TIMES: dict[Moment, float] = {
    "enter": 1,
    "turn_end": TURNS,
    "play": TURNS - 1,
    "hit": 5,
    "hurt": 3,
    "block": 0.7,
    "react": 1.8,
    "stun": 0.3,
    "heal": 0.5,
    "kill": 1.2,
    "fall": 0.3,
    "wound": 0.25,
    "death": 0.05,
}
"""How often each moment comes in a usual fight."""
SMALL_EFFECTS: dict[type, float] = {
    effects.Stun: 7,
    effects.Cooldown: 1.5,
    effects.Cleanse: 1,
    effects.Imbue: 1.5,
}
ANY_EFFECT = 0.3
CROWD = 1.5
"""An effect on a whole side counts once in a Duel, and several times in a Skirmish."""
LASTING = 1.3
"""Healing also outlasts the fight."""
SOMETIMES = 0.3
DEEPEST = 2
"""Statuses can give each other without end."""


class Valuer:
    def __init__(self, content: Content, deck: list[Card]) -> None:
        self.content, self.deck = content, deck

    def chance(self, when: When | None) -> float:
        """How often a condition holds."""
        if when is None:
            return 1
        fitting = sum(
            when.element in (None, card.element)
            and when.reach in (None, "melee" if card.is_melee else "ranged")
            for card in self.deck
        )
        circumstances = (
            when.reaction,
            when.health_below,
            when.status,
            when.shielded,
            when.other_health_below,
            when.other_status,
            when.other_aura,
            when.other_stunned,
        )
        return fitting / len(self.deck) * (SOMETIMES if any(circumstances) else 1)

    def per_hit(self, modifiers: tuple[Modifier, ...]) -> float:
        """What modifiers of damage add to a usual blow."""
        return sum(
            self.chance(each.when) * (each.add + each.percent * HIT / 100) for each in modifiers
        )

    def of_effects(self, each_of: effects.Effects, depth: int = 0) -> float:
        return sum(self.chance(each.when) * self._effect(each, depth) for each in each_of)

    def of_triggers(self, power: Power, depth: int = 0) -> float:
        """What a power's triggers bring in one fight."""
        total = 0.0
        for trigger in power.triggers:
            times = TIMES.get(trigger.on, 3) * self.chance(trigger.when) / trigger.every
            total += min(times, trigger.limit or times) * self.of_effects(trigger.effects, depth)
        return total

    def _effect(self, effect: effects.Effect, depth: int) -> float:
        reach = 1 if effect.to in ("self", "other") else CROWD
        match effect:
            case effects.Measured():
                size = reach * (effect.amount + effect.percent * HIT / 100)
                if isinstance(effect, effects.Damage):
                    return -size if effect.to == "self" else size
                return LASTING * size if isinstance(effect, effects.Heal) else size
            case effects.Inflict() if depth < DEEPEST:
                status = self.content.statuses[effect.status]
                size = reach * (effect.turns or TURNS) * self._each_turn(status, depth + 1)
                return -size if status.harmful and effect.to == "self" else size
        return SMALL_EFFECTS.get(type(effect), ANY_EFFECT)

    def _each_turn(self, status: Status, depth: int) -> float:
        """How much a turn of a status matters, whether for good or ill."""
        worth = (
            abs(self.of_effects(status.each_turn, depth)) + self.of_triggers(status, depth) / TURNS
        )
        for modifier in status.modifiers:
            if modifier.stat in ("damage", "damage_taken"):
                worth += abs(self.per_hit((modifier,))) / 2
            else:
                worth += ANY_EFFECT
        return worth
