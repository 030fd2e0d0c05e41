"""A rough model of how well a hero's build fights, cheap enough to try on every offer."""

from functools import lru_cache
from typing import NamedTuple

from koax.bots.effect_values import HIT, TURNS, Valuer
from koax.core.journey.content import Content
from koax.core.party.hero import Hero
from koax.core.rules.cards import Attack, Card
from koax.core.rules.stat_sheet import StatSheet

RIVAL_ROLL = 11.5
CERTAIN_LEAD = 13
"""The span of mean rolls from never winning a clash against a usual enemy to always."""
MOST_OFTEN = 0.45
"""Whoever plays one card more often than this is countered."""
READ = 0.58
"""How often an element that beats another, or is beaten, is on the right side of that."""
REACTION = 0.35
"""What each ordered pair of cards that react adds to a usual blow."""
PRECISION = 10**12
"""A blow so large that the rounding of its damage does not matter."""


class BuildStrength(NamedTuple):
    duel: float
    """Damage that the hero deals in Duels before falling."""
    output: float
    """Damage a round in a Skirmish."""
    endurance: float
    """Damage that it takes to kill the hero."""


def build_strength(content: Content, hero: Hero) -> BuildStrength:
    return _build_strength(content, hero.sheet, hero.deck, hero.mana_dice, hero.in_hand)


@lru_cache(maxsize=4096)
def _build_strength(
    content: Content,
    sheet: StatSheet,
    deck: tuple[str, ...],
    mana_dice: tuple[str, ...],
    in_hand: tuple[str, ...],
) -> BuildStrength:
    build = _Build(content, sheet, [content.card_forms[card] for card in deck])
    lives = sheet.max_health * (1 + 0.7 * (sheet.wound_limit - 1))
    softened = max(HIT / 3, HIT + build.valuer.per_hit(sheet.damage_taken))
    endurance = lives * PRECISION / sheet.after_defence(PRECISION) * HIT / softened
    return BuildStrength(build.exchange() * endurance, build.output(mana_dice, in_hand), endurance)


class _Build:
    def __init__(self, content: Content, sheet: StatSheet, deck: list[Card]) -> None:
        self.content, self.sheet, self.deck = content, sheet, deck
        self.valuer = valuer = Valuer(content, deck)
        powers = {armed.power.id: armed.power for each in sheet.triggers.values() for armed in each}
        self.each_turn = sum(map(valuer.of_triggers, powers.values())) / TURNS
        pairs = sum((a.element, b.element) in content.reaction_of for a in deck for b in deck)
        self.bonus = valuer.per_hit(sheet.damage) + REACTION * pairs

    def blow(self, attack: Attack) -> float:
        dice = 1 + self.sheet.extra_dice(attack)
        roll = attack.value + dice * (attack.sides + 1) / 2
        return max(1, roll + self.bonus + self.valuer.of_effects(attack.effects))

    def exchange(self) -> float:
        """Damage dealt for each point suffered in a Duel, playing the best cards when ready."""
        plays = [(self._wins(card), self.blow(card), card.cooldown) for card in self.deck]
        plays.sort(key=lambda play: -play[0] * (play[1] + HIT))
        dealt, won, left = self.each_turn, 0.0, 1.0
        for wins, blow, cooldown in plays:
            share = min(left, MOST_OFTEN, 0.8 / (cooldown + 1))
            dealt, won, left = dealt + share * wins * blow, won + share * wins, left - share
        return max(1, dealt) / (HIT * (1 - won - left / 2))

    def _wins(self, card: Card) -> float:
        lead = card.value + (card.sides + 1) / 2 - RIVAL_ROLL
        by_roll = min(0.9, max(0.1, 0.5 + lead / CERTAIN_LEAD))
        return (
            0.65 * by_roll + 0.35 * READ if self.content.elements[card.element].beats else by_roll
        )

    def output(self, mana_dice: tuple[str, ...], in_hand: tuple[str, ...]) -> float:
        content, sheet = self.content, self.sheet
        weapons = [weapon for piece in in_hand if (weapon := content.equipment[piece].weapon)]
        strike = max(map(self._on_grid, weapons or [content.tuning.empty_hands]))
        faces = (content.mana_dice[die].faces for die in mana_dice)
        income = sheet.mana + sum(sum(face.mana for face in each) / len(each) for each in faces)
        rates = [1 / min(3, card.cooldown + 1) for card in self.deck]
        wanted = sum(rate * card.mana for rate, card in zip(rates, self.deck, strict=True))
        cards = sum(
            rate * max(0, self._on_grid(card) - strike)
            for rate, card in zip(rates, self.deck, strict=True)
        )
        actions = sheet.actions + sheet.free_actions / 2 - 1
        afforded = income / (income + wanted / 2 + 1)
        return max(1, actions * strike + afforded * cards + self.each_turn)

    def _on_grid(self, attack: Attack) -> float:
        reach = 0.75 if attack.reach == "melee" else min(1.1, 0.7 + 0.07 * attack.reach)
        return self.blow(attack) * reach * (1 + 0.7 * attack.area)
