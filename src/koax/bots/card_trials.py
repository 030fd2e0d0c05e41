"""What a card is worth in a fight beyond its roll, found by playing it on a dummy.

The card is tried once with the hero's powers, and once under each `Condition` that its player or
its target is in, and the differences are added up. So a few small, cached trials cover every state
of a fight. What modifiers add to the hit itself needs no trial: see `hit_damage`.
"""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import json
from msgspec.structs import fields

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
from koax.bots.hit_damage import hit_damage, median_roll
from koax.core.party.battle import PartyBattle
from koax.core.party.content import PartyContent
from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.core.rules.attacks import land, play_card
from koax.core.rules.cards import Attack, Card
from koax.core.rules.fighter import ActiveStatus, Fighter
from koax.core.rules.powers import Power
from koax.core.rules.stat_sheet import StatSheet
from koax.core.rules.statuses import recover
from koax.core.rules.units import NEVER, TURN

TURNS_AHEAD = 2
LATER = 0.7
"""What a point of health counts for if it is only expected later."""
SET_UP = 0.4
"""The same for damage that needs another card to land. Any higher, and stacks are hoarded."""
SHIELD_STEP, LARGEST_SHIELD = 5, 40
HEALTHY, HURT, DYING = 100, 45, 20
"""Percentages of health."""
FACE = ("element", "value", "die", "reach", "area")
CACHED = 1 << 16
PLAYING_MOMENTS = ("play", "hit", "inflict", "status_gained", "spend")


class Condition(NamedTuple):
    """One thing that a hero or its target bears: a status, a shield or a stun."""

    on_hero: bool
    status: ActiveStatus | None = None
    shield: int = 0
    stunned: bool = False


class Trial(NamedTuple):
    """In points of health."""

    damage: float = 0
    """Beyond that of its hits."""
    benefit: float = 0
    """Health gained, and what the card sets up, less what it uses up."""


class _Outcome(NamedTuple):
    """As much of a trial as is the same for every hero."""

    damage: int
    benefit: float
    conditions: tuple[tuple[Condition, int], ...]
    """Each with 1 if the card brings it about, and -1 if it ends it."""


class _Played(NamedTuple):
    damage: int
    hits: int
    """The part of the damage that the card's hits dealt."""
    healed: int
    after: tuple[Condition, ...]


def try_card(battle: PartyBattle, hero: Fighter, slot: int, target: Fighter) -> Trial:
    """What a hero's card would bring if it landed now, beyond its hits."""
    assert hero.hero is not None
    content, sheet, card = battle.content, battle.party.heroes[hero.hero].sheet, hero.cards[slot]
    heals_left = hero.heals_used.count(slot) < content.tuning.heals_per_card
    health = HEALTHY, HEALTHY
    if content.card_forms[card].effects:
        health = _health_level(hero) if heals_left else HEALTHY, _health_level(target)
    trials = _trials(content, sheet, hero.cards)
    damage, benefit = trials.fresh(card, *health)
    for condition in (*conditions_of(hero), *conditions_of(target)):
        change = trials.change(card, _rounded(condition))
        damage, benefit = damage + change.damage, benefit + change.benefit
    return Trial(damage, benefit)


class _Trials:
    """Of one hero's cards: each with nothing borne, and what each condition changes in that."""

    def __init__(self, content: PartyContent, sheet: StatSheet, deck: tuple[str, ...]) -> None:
        answering = {
            armed.power.id for moment in PLAYING_MOMENTS for armed in sheet.triggers.get(moment, ())
        }
        # The fewer powers that a trial has, the more heroes can share it.
        powers = tuple(power for power in sheet.ids if power in answering)

        def fresh(card: str, hero_health: int, target_health: int) -> Trial:
            outcome = _outcome(
                content,
                _least_upgraded_twin(content, card),
                None,
                powers,
                hero_health,
                target_health,
            )
            return _valued(content, sheet.ids, deck, outcome)

        def change(card: str, condition: Condition) -> Trial:
            outcome = _change(content, _least_upgraded_twin(content, card), condition, sheet.ids[0])
            return _valued(content, sheet.ids, deck, outcome)

        self.fresh, self.change = cache(fresh), cache(change)


_trials = lru_cache(64)(_Trials)


@lru_cache(CACHED)
def _least_upgraded_twin(content: PartyContent, card_id: str) -> str:
    """The least upgraded form of a card that has the same effects, whose trials serve for both."""
    card = content.card_forms[card_id]
    forms = content.cards[card.base_id].forms()
    alike = (form for form in forms if (form.effects, form.element) == (card.effects, card.element))
    return next(form.id for form in alike if form.is_melee == card.is_melee)


@lru_cache(CACHED)
def worth_alone(content: PartyContent, card: str) -> float:
    """What a card brings beyond its roll, to a hurt hero with no other card or skill."""
    if is_plain(content, card):
        return 0
    beyond_roll = _fresh_play(content, card, ()).hits - median_roll(content.card_forms[card])
    return beyond_roll + sum(_valued(content, (), (), _outcome(content, card, None, (), HURT)))


@lru_cache(CACHED)
def left_by(content: PartyContent, card: str) -> tuple[Condition, ...]:
    return (
        () if is_plain(content, card) else (*map(_rounded, _fresh_play(content, card, ()).after),)
    )


@lru_cache(4096)
def payoff(
    content: PartyContent, powers: tuple[str, ...], deck: tuple[str, ...], condition: Condition
) -> int:
    """The damage that a condition adds to the next card of a hero with these powers and cards."""
    gains = _gains(content, condition)
    return max(map(gains.of_card, deck), default=gains.usual) + sum(map(gains.of_power, powers))


class _Gains:
    """The damage that one condition adds: to a plain card, to each card, and through each power."""

    def __init__(self, content: PartyContent, condition: Condition) -> None:
        status = condition.status and content.statuses[condition.status.status]
        words = [f'"{status.id}"', '"other_statuses"'] if status else ['"shield', '"other_stunned"']
        is_selective = status and '"when"' in _text_of(status)

        def gain(card: str, *powers: str) -> int:
            under = _play(content, card, condition, powers)
            return under.damage - _fresh_play(content, card, powers).damage

        def may_matter(definition: Card | Power) -> bool:
            """Trying every pair would take too long, so the condition must be mentioned."""
            text = _text_of(definition)
            return any(word in text for word in words)

        def of_card(card: str) -> int:
            return gain(card) if is_selective or may_matter(content.card_forms[card]) else usual

        def of_power(power: str) -> int:
            return gain(USUAL_CARD, power) - usual if may_matter(content.powers[power]) else 0

        self.usual = usual = gain(USUAL_CARD)
        self.of_card, self.of_power = cache(of_card), cache(of_power)


_gains = lru_cache(CACHED)(_Gains)


@lru_cache(CACHED)
def _text_of(definition: Card | Power) -> str:
    """As JSON, without the fields that are unset."""
    return re.sub(r'"\w+":(false|null)', "", json.encode(definition).decode())


@lru_cache(CACHED)
def is_plain(content: PartyContent, card_id: str) -> bool:
    """Whether the card has nothing but its roll, element and reach."""
    card = content.card_forms[card_id]
    others = (each for each in fields(Attack) if each.name not in FACE)
    return all(getattr(card, each.name) == each.default for each in others)


def conditions_of(fighter: Fighter) -> list[Condition]:
    """Every status is taken to last `TURNS_AHEAD`."""
    on_hero = fighter.hero is not None
    conditions = [_bearing(on_hero, each.status, each.stacks) for each in fighter.statuses]
    if fighter.shield:
        conditions.append(Condition(on_hero, shield=min(LARGEST_SHIELD, fighter.shield)))
    if fighter.stunned_until:
        conditions.append(Condition(on_hero, stunned=True))
    return conditions


@lru_cache(CACHED)
def _bearing(on_hero: bool, status: str, stacks: int) -> Condition:
    return Condition(on_hero, ActiveStatus(status, 0, TURNS_AHEAD * TURN, TURN, stacks))


def _rounded(condition: Condition) -> Condition:
    """Shields go in steps, so that few trials are needed."""
    if not condition.shield:
        return condition
    return condition._replace(shield=-(-condition.shield // SHIELD_STEP) * SHIELD_STEP)


def _valued(
    content: PartyContent, powers: tuple[str, ...], deck: tuple[str, ...], outcome: _Outcome
) -> Trial:
    set_up = [sign * payoff(content, powers, deck, each) for each, sign in outcome.conditions]
    return Trial(outcome.damage, outcome.benefit + SET_UP * sum(set_up))


@lru_cache(CACHED)
def _change(content: PartyContent, card: str, condition: Condition, hero_class: str) -> _Outcome:
    """What a condition changes in a card's outcome."""
    under, fresh = (_outcome(content, card, each, (hero_class,)) for each in (condition, None))
    signs = Counter(dict(under.conditions))
    signs.subtract(dict(fresh.conditions))
    changed = tuple((each, sign) for each, sign in signs.items() if sign)
    return _Outcome(under.damage - fresh.damage, under.benefit - fresh.benefit, changed)


@lru_cache(CACHED)
def _outcome(
    content: PartyContent,
    card_id: str,
    condition: Condition | None,
    powers: tuple[str, ...],
    hero_health: int = HEALTHY,
    target_health: int = HEALTHY,
) -> _Outcome:
    played = _play(content, card_id, condition, powers, hero_health, target_health)
    changes = [(each, 1) for each in played.after if each != condition]
    if condition and condition not in played.after:
        changes.append((condition, -1))
    idle = sum(
        sign * (_health_swing_while_idle(content, each) - _health_swing_while_idle(content, None))
        for each, sign in changes
    )
    signs: Counter[Condition] = Counter()
    for each, sign in changes:
        signs[_rounded(each)] += sign
    return _Outcome(played.damage - played.hits, played.healed + LATER * idle, (*signs.items(),))


def _play(
    content: PartyContent,
    card_id: str,
    condition: Condition | None,
    powers: tuple[str, ...],
    hero_health: int = HEALTHY,
    target_health: int = HEALTHY,
) -> _Played:
    battle, hero, dummy = _set_up(content, condition, (card_id,), powers)
    battle.set_health_percent(hero, hero_health)
    battle.set_health_percent(dummy, target_health)
    card = battle.content.card_forms[card_id]
    ours, theirs = hero.health, dummy.health + dummy.shield
    hits = hit_damage(battle, hero, card, 0, dummy)
    land(battle, hero, card, card_id, (dummy,), play_card(battle, hero, 0, card), 0)
    after = (*conditions_of(hero), *conditions_of(dummy))
    return _Played(theirs - dummy.health - dummy.shield, hits, hero.health - ours, after)


@lru_cache(CACHED)
def _fresh_play(content: PartyContent, card: str, powers: tuple[str, ...]) -> _Played:
    return _play(content, card, None, powers)


@lru_cache(CACHED)
def _health_swing_while_idle(content: PartyContent, condition: Condition | None) -> int:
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
    powers: tuple[str, ...] = (),
) -> tuple[DummyBattle, Fighter, Fighter]:
    sheet = with_dummies(content).sheet((DUMMY_CLASS, *powers))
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
