"""What a card is worth in a fight beyond its roll, found by playing it on a dummy.

The card is tried once under each `Condition` that its player or its target is in, and the
differences are added up. So a few small trials, cached for good, cover every state of a fight.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import json
from msgspec.structs import fields, replace

from koax.bots.dummy_battle import (
    CLASH_LEAD,
    DUMMY,
    DUMMY_ATTACK,
    DUMMY_CLASS,
    USUAL_CARD,
    USUAL_HIT,
    DummyBattle,
    with_dummies,
)
from koax.core.party.battle import PartyBattle
from koax.core.party.content import PartyContent
from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.core.rules.attacks import land, play_card
from koax.core.rules.cards import Attack, Card
from koax.core.rules.fighter import ActiveStatus, Fighter
from koax.core.rules.powers import Power
from koax.core.rules.statuses import recover
from koax.core.rules.units import NEVER, TURN

TURNS_AHEAD = 2
LATER = 0.7
"""What a point of health counts for if it is only expected later."""
SHIELD_STEP, LARGEST_SHIELD = 5, 40
HEALTHY, HURT, DYING = 100, 45, 20
"""Percentages of health."""
FACE = ("element", "value", "die", "reach", "area")
CACHED = 1 << 16


class Condition(NamedTuple):
    """One thing that a hero or its target bears: a status, a shield or a stun."""

    on_hero: bool
    status: ActiveStatus | None = None
    shield: int = 0
    stunned: bool = False


class Trial(NamedTuple):
    """In points of health."""

    damage: float = 0
    """Beyond what a card with the same roll and nothing else would deal."""
    benefit: float = 0
    """Health gained, and what the card sets up, less what it uses up."""


NOTHING = Trial()


class _Outcome(NamedTuple):
    """As much of a trial as is the same for every hero."""

    damage: int
    benefit: float
    conditions: tuple[tuple[Condition, int], ...]
    """Each with 1 if the card brings it about, and -1 if it ends it."""


class _Played(NamedTuple):
    damage: int
    healed: int
    after: tuple[Condition, ...]


def try_card(battle: PartyBattle, hero: Fighter, slot: int, target: Fighter) -> Trial:
    """What a hero's card would bring if it landed now."""
    content, card = battle.content, hero.cards[slot]
    if is_plain(content, card):
        return NOTHING
    assert hero.hero is not None
    heals_left = hero.heals_used.count(slot) < content.tuning.heals_per_card
    health = _health_level(hero) if heals_left else HEALTHY, _health_level(target)
    outcomes = [_outcome(content, card, None, *health)]
    for fighter in (hero, target):
        if fighter.statuses or fighter.shield or fighter.stunned_until:
            outcomes += filter(
                None, [_change(content, card, _rounded(each)) for each in conditions_of(fighter)]
            )
    return _valued(content, battle.party.heroes[hero.hero].sheet.ids, hero.cards, outcomes)


def worth_alone(content: PartyContent, card: str) -> float:
    """What a card brings beyond its roll, to a hurt hero with no other card or skill."""
    if is_plain(content, card):
        return 0
    return sum(_valued(content, (), (), [_outcome(content, card, None, HURT)]))


@lru_cache(CACHED)
def left_by(content: PartyContent, card: str) -> tuple[Condition, ...]:
    return () if is_plain(content, card) else (*map(_rounded, _play(content, card, None).after),)


def payoff(
    content: PartyContent, powers: tuple[str, ...], deck: tuple[str, ...], condition: Condition
) -> int:
    """The damage that a condition adds to the next card of a hero with these powers and cards."""
    gains = _gains(content, condition)
    return max(map(gains.of_card, deck), default=gains.usual) + sum(map(gains.of_power, powers))


class _Gains:
    """The damage that one condition adds: to a plain card, to each card, and through each power."""

    def __init__(self, content: PartyContent, condition: Condition) -> None:
        def gain(card: str, power: str | None = None) -> int:
            return _play(content, card, condition, power).damage - _fresh_damage(
                content, card, power
            )

        def may_matter(definition: Card | Power) -> bool:
            """Trying every pair would take too long, so a status must be named."""
            status = condition.status
            return status is None or json.encode(status.status) in json.encode(definition)

        def of_card(card: str) -> int:
            is_tried = not is_plain(content, card) and may_matter(content.card_forms[card])
            return gain(card) if is_tried else usual

        def of_power(power: str) -> int:
            return gain(USUAL_CARD, power) - usual if may_matter(content.powers[power]) else 0

        self.usual = usual = gain(USUAL_CARD)
        self.of_card, self.of_power = cache(of_card), cache(of_power)


_gains = lru_cache(CACHED)(_Gains)


@lru_cache(CACHED)
def is_plain(content: PartyContent, card_id: str) -> bool:
    """Whether the card has nothing but its roll, element and reach."""
    card = content.card_forms[card_id]
    others = (each for each in fields(Attack) if each.name not in FACE)
    return all(getattr(card, each.name) == each.default for each in others)


def conditions_of(fighter: Fighter) -> Iterator[Condition]:
    """Every status is taken to last `TURNS_AHEAD`."""
    on_hero = fighter.hero is not None
    for status in fighter.statuses:
        lasting = replace(status, source=0, until=TURNS_AHEAD * TURN, next_pulse=TURN)
        yield Condition(on_hero, lasting)
    if fighter.shield:
        yield Condition(on_hero, shield=min(LARGEST_SHIELD, fighter.shield))
    if fighter.stunned_until:
        yield Condition(on_hero, stunned=True)


def _rounded(condition: Condition) -> Condition:
    """Shields go in steps, so that few trials are needed."""
    if not condition.shield:
        return condition
    return condition._replace(shield=-(-condition.shield // SHIELD_STEP) * SHIELD_STEP)


def _valued(
    content: PartyContent, powers: tuple[str, ...], deck: tuple[str, ...], outcomes: list[_Outcome]
) -> Trial:
    damage, benefit = 0, 0.0
    for outcome in outcomes:
        damage, benefit = damage + outcome.damage, benefit + outcome.benefit
        for condition, sign in outcome.conditions:
            benefit += sign * LATER * payoff(content, powers, deck, condition)
    return Trial(damage, benefit)


@lru_cache(CACHED)
def _change(content: PartyContent, card: str, condition: Condition) -> _Outcome | None:
    """What a condition changes in a card's outcome, if anything."""
    under, fresh = _outcome(content, card, condition), _outcome(content, card, None)
    if under == fresh:
        return None
    undone = tuple((each, -sign) for each, sign in fresh.conditions)
    return _Outcome(
        under.damage - fresh.damage, under.benefit - fresh.benefit, under.conditions + undone
    )


@lru_cache(CACHED)
def _outcome(
    content: PartyContent,
    card_id: str,
    condition: Condition | None,
    hero_health: int = HEALTHY,
    target_health: int = HEALTHY,
) -> _Outcome:
    played = _play(content, card_id, condition, None, hero_health, target_health)
    changes = [(each, 1) for each in played.after if each != condition]
    if condition and condition not in played.after:
        changes.append((condition, -1))
    idle = sum(sign * (_wait(content, each) - _wait(content, None)) for each, sign in changes)
    card = content.card_forms[card_id]
    plain = _plain_damage(content, card.value + (card.sides + 1) // 2, condition)
    rounded = tuple((_rounded(each), sign) for each, sign in changes)
    return _Outcome(played.damage - plain, played.healed + LATER * idle, rounded)


def _play(
    content: PartyContent,
    card_id: str,
    condition: Condition | None,
    power: str | None = None,
    hero_health: int = HEALTHY,
    target_health: int = HEALTHY,
) -> _Played:
    battle, hero, dummy = _set_up(content, condition, (card_id,), power)
    battle.set_health_percent(hero, hero_health)
    battle.set_health_percent(dummy, target_health)
    card = battle.content.card_forms[card_id]
    ours, theirs = hero.health, dummy.health + dummy.shield
    land(battle, hero, card, card_id, (dummy,), play_card(battle, hero, 0, card), 0)
    after = (*conditions_of(hero), *conditions_of(dummy))
    return _Played(theirs - dummy.health - dummy.shield, hero.health - ours, after)


@lru_cache(CACHED)
def _fresh_damage(content: PartyContent, card: str, power: str | None) -> int:
    return _play(content, card, None, power).damage


@lru_cache(CACHED)
def _plain_damage(content: PartyContent, roll: int, condition: Condition | None) -> int:
    battle, hero, dummy = _set_up(content, condition)
    before = dummy.health + dummy.shield
    land(battle, hero, DUMMY_ATTACK, "", (dummy,), roll)
    return before - dummy.health - dummy.shield


@lru_cache(CACHED)
def _wait(content: PartyContent, condition: Condition | None) -> int:
    """The health that the dummy loses less what the hero does, over some turns of its attacks."""
    battle, hero, dummy = _set_up(content, condition)
    before = hero.health - dummy.health
    for _ in range(TURNS_AHEAD):
        if dummy.stunned_until:
            recover(battle, dummy)
        else:
            land(battle, dummy, DUMMY_ATTACK, "", (hero,), CLASH_LEAD + USUAL_HIT)
        battle.advance(TURN)
    return hero.health - dummy.health - before


def _set_up(
    content: PartyContent,
    condition: Condition | None,
    deck: tuple[str, ...] = (),
    power: str | None = None,
) -> tuple[DummyBattle, Fighter, Fighter]:
    sheet = with_dummies(content).sheet((DUMMY_CLASS, power) if power else (DUMMY_CLASS,))
    party = Party((), [Hero(0, "", DUMMY_CLASS, sheet, sheet.max_health, deck, ())])
    battle = DummyBattle.of(party.bind(content))
    hero, dummy = battle.add_hero(0), battle.add_dummy(DUMMY)
    if condition:
        bearer = hero if condition.on_hero else dummy
        bearer.shield, bearer.stunned_until = condition.shield, NEVER * condition.stunned
        if condition.status:
            bearer.statuses = (condition.status,)
            battle.update_stats(bearer)
    return battle, hero, dummy


def _health_level(fighter: Fighter) -> int:
    percent = 100 * fighter.health // fighter.sheet.max_health
    return HEALTHY if percent > 75 else HURT if percent > 25 else DYING
