"""The game's own cards, classes, skills, equipment and dice, tried on the real rules.

Most tests play one scene twice, with and without some part of an entry. A part that changes
nothing is dead, such as an effect that waits for a reaction which its card cannot set off.
"""

import json
from collections import Counter
from importlib.resources import files
from typing import get_args

import pytest
from msgspec import convert
from msgspec.structs import replace

from koax import Game, HeroSetup, Setup, new_journey
from koax.bots.greedy import GreedyBot
from koax.content import load_content
from koax.core.content_kinds import KINDS
from koax.core.journey.commands import PullThread
from koax.core.journey.content import Content
from koax.core.rules import statuses
from koax.core.rules.attacks import land, play_card
from koax.core.rules.cards import Attack, Card
from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.conditions import When
from koax.core.rules.effects import Spend
from koax.core.rules.events import Damaged, Died, StatusGained, StoodAgain, Triggered
from koax.core.rules.health import heal
from koax.core.rules.modifiers import SituationalStat, current_stat
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.units import CELL, TURN
from koax.core.skirmish.actions import UseItem
from koax.core.skirmish.messages import Commit, Declare
from tests.support import enemy, hero_class, only

CONTENT = load_content()
ART = files("koax.client") / "assets" / "art"
DATA = files("koax.content") / "data"
HERO_STATUSES = [
    status["id"]
    for file in (DATA / "hero_statuses.json", *sorted((DATA / "heroes").iterdir()))
    for status in json.loads(file.read_bytes()).get("statuses", ())
]
POWERS = {
    "classes": CONTENT.classes.values(),
    "skills": CONTENT.skills.values(),
    "equipment": CONTENT.equipment.values(),
    "statuses": [CONTENT.statuses[each] for each in HERO_STATUSES],
}
ALWAYS = When()
DEADLY = 5_000
ROLLS = range(20, 40)
"""On any one roll, a small bonus can be lost to rounding."""
A_CARD_OF = {card.element: card.id for card in CONTENT.reward_cards}

PROPS = {
    "cards": {"id": "prod", "value": 5, "die": "d4"},
    "classes": hero_class("extra", health=200, deck=["prod"] * 4),
    "enemies": enemy("dummy", health=1_000, cards=["prod"], defence=20),
    "encounters": {
        "id": "stage",
        "kind": "skirmish",
        "ground": ["........", "........", "...HZ...", "...HZ...", "........", "........"],
        "horde": ["dummy"] * 3,
    },
}
STAGED = CONTENT.entries | {
    kind: {**CONTENT.entries[kind], prop["id"]: convert({"name": "Prop", **prop}, KINDS[kind])}
    for kind, prop in PROPS.items()
}
STAGE_CONTENT = Content(STAGED)


class Scene:
    """Two heroes beside two dummies, who all have something to lose, regain and wash off."""

    def __init__(self, kind=None, entry=None):
        content = STAGE_CONTENT
        if entry:
            content = Content(STAGED | {kind: {**STAGED[kind], entry.id: entry}})
        heroes = (HeroSetup(entry.id if kind == "classes" else "extra"), HeroSetup("extra"))
        self.game = Game.start(content, Setup("scene", heroes, "stage"))
        self.battle = battle = self.game.battle
        self.hero = next(each for each in battle.fighters if each.hero == 0)
        self.foe = next(each for each in battle.enemies_of(self.hero) if each.y == self.hero.y)
        for fighter in battle.fighters:
            fighter.health -= fighter.health // 4
            fighter.shield, fighter.mana = 1, 3
            fighter.ready_at = (9 * TURN,) * len(fighter.cards)
            for status in ("brittle", "braced"):
                statuses.inflict(battle, fighter, fighter, status, 9 * TURN)
        self._hand_over(kind, entry)
        battle.events = []

    def _hand_over(self, kind, entry):
        hero, content = self.game.party.heroes[0], self.game.content
        if kind == "skills":
            hero.learn(content, entry.id)
        elif kind in ("equipment", "mana_dice"):
            hero.set_items(content, kind, (entry.id,))
        elif kind == "statuses":
            statuses.inflict(self.battle, self.foe, self.hero, entry.id, 9 * TURN)
        self.battle.update_stats(self.hero)

    def meet(self, when):
        """Arrange whatever a condition asks of the hero and the foe."""
        for fighter, percent, status, stacks in (
            (self.hero, when.health_below, when.status, when.stacks),
            (self.foe, when.other_health_below, when.other_status, when.other_stacks),
        ):
            if percent:
                fighter.health = fighter.sheet.max_health * (percent - 1) // 100
            if status:
                self.give(fighter, status, stacks)
        if when.other_dead:
            self.foe.health, self.foe.shield = 1, 0
        for first in getattr(when, "any_of", ())[:1]:
            self.meet(first)
        if when.other_stunned:
            statuses.stun(self.battle, self.foe, self.foe, TURN)
        if aura := when.other_aura or (when.reaction and CONTENT.reactions[when.reaction].aura):
            statuses.leave_aura(self.battle, self.foe, aura)

    def give(self, fighter, status, stacks):
        statuses.inflict(self.battle, fighter, fighter, status, TURN, stacks)

    def supply(self, part, card="prod"):
        """Provide the stacks that an effect spends, or plenty of what a part scales with."""
        hero, per = self.hero, getattr(part, "per", None)
        if isinstance(part, Spend):
            self.give(hero if part.to == "self" else self.foe, part.status, 3)
        plenty = per and 3 * per.every
        match per and per.count:
            case "stacks":
                self.give(hero, per.status, plenty)
            case "other_stacks":
                self.give(self.foe, per.status, plenty)
            case "shield":
                hero.shield = plenty
            case "wounds":
                self.game.party.heroes[0].wounds = 1
            case "coins":
                self.battle.setup = replace(self.battle.setup, coins=plenty)
            case "cards" | "elements":
                hero.cards = (A_CARD_OF[per.element or "fire"],) * len(hero.cards)
            case "cells_moved":
                hero.moved = plenty * CELL
            case "growth":
                self.game.party.heroes[0].grow(card, plenty)
        return self

    def provoke(self, moment, when=ALWAYS, roll=20):
        """Bring about a moment for the hero, in a way that meets a condition."""
        battle, hero, foe = self.battle, self.hero, self.foe
        if moment == "react":
            reaction = next(
                each
                for each in CONTENT.reactions.values()
                if when.reaction in (None, each.id) and when.element in (None, each.hit)
            )
            when = replace(when, reaction=reaction.id, element=reaction.hit)
        self.meet(when)
        reach = 3 if when.reach == "ranged" else "melee"
        blow = Card(id="prod", name="Prod", die="d4", element=when.element or NEUTRAL, reach=reach)
        match moment:
            case "enter":
                battle.fire_enter_triggers(hero)
            case "turn_start" | "turn_end":
                battle.advance(TURN)
            case "play":
                play_card(battle, hero, 0, blow)
            case "hit" | "react" | "kill":
                land(battle, hero, blow, blow.id, [foe], DEADLY if moment == "kill" else roll, 0)
            case "hurt" | "block":
                land(battle, foe, blow, blow.id, [hero], 12)
            case "fall" | "wound":
                land(battle, foe, blow, blow.id, [hero], DEADLY)
            case "stun":
                statuses.stun(battle, hero, foe, TURN)
            case "heal":
                heal(battle, hero, 1)
            case _:
                # Those that a Skirmish cannot stage in one call; the rules' own tests fire them.
                fire(battle, moment, Cause(hero, foe, "", status=when.of_status, stacks=3))
        run_queue(battle)
        return self.battle.events

    def strike(self, attack, part=None, roll=20):
        """From a step back, to leave room for a pull, and at a shield that outlasts the blow."""
        self.battle.push(self.foe, self.hero, 1)
        self.foe.shield = 500
        self.supply(part, attack.base_id).meet((part and part.when) or ALWAYS)
        if part and getattr(part, "stat", None) in ("reaction_damage", "lasting_auras"):
            aura = next(aura for aura, hit in CONTENT.reaction_of if hit == attack.element)
            statuses.leave_aura(self.battle, self.foe, aura)
        land(self.battle, self.hero, attack, "attack", [self.foe], roll)
        return self.battle.events


def each_left_out(parts):
    """Every part, with all the others."""
    return [(part, parts[:index] + parts[index + 1 :]) for index, part in enumerate(parts)]


def by_id(entries):
    return [pytest.param(entry, id=entry.id) for entry in entries]


def powers_with(field):
    return [
        pytest.param(kind, power, id=power.id)
        for kind, powers in POWERS.items()
        for power in powers
        if getattr(power, field, None)
    ]


def assert_every_effect_tells(attack: Attack):
    assert only(Scene().strike(attack), Damaged)[0].element == attack.element
    for field in ("effects", "modifiers"):
        for part, others in each_left_out(getattr(attack, field)):
            lacking = replace(attack, **{field: others})
            assert any(
                Scene().strike(attack, part, roll) != Scene().strike(lacking, part, roll)
                for roll in ROLLS
            ), part


@pytest.mark.parametrize("card", by_id(CONTENT.reward_cards))
def test_every_effect_of_every_form_of_a_card_tells(card):
    for form in card.forms():
        assert_every_effect_tells(form)


@pytest.mark.parametrize("piece", by_id(each for each in POWERS["equipment"] if each.weapon))
def test_every_effect_of_a_weapon_tells(piece):
    assert_every_effect_tells(piece.weapon)


@pytest.mark.parametrize(("kind", "power"), powers_with("triggers"))
def test_every_trigger_goes_off_and_each_of_its_effects_tells(kind, power):
    def play(trigger, supplied):
        scene = Scene(kind, replace(power, triggers=(trigger,)))
        for effect in supplied:
            scene.supply(effect).meet(effect.when or ALWAYS)
        for _ in range(trigger.every):
            events = scene.provoke(trigger.on, trigger.when or ALWAYS)
        assert Triggered(scene.hero.id, power.id) in events
        return events

    for trigger in power.triggers:
        whole = play(trigger, trigger.effects)
        for effect, others in each_left_out(trigger.effects):
            assert whole != play(replace(trigger, effects=others), trigger.effects), effect


@pytest.mark.parametrize(("kind", "power"), powers_with("modifiers"))
def test_every_modifier_tells(kind, power):
    def measure(modifier, modifiers, roll):
        scene = Scene(kind, replace(power, modifiers=modifiers)).supply(modifier)
        when = modifier.when or ALWAYS
        if moment := {"damage": "hit", "hits": "hit", "damage_taken": "hurt"}.get(modifier.stat):
            return only(scene.provoke(moment, when, roll), Damaged)
        if modifier.stat in get_args(SituationalStat):
            scene.meet(when)
            facts = {"element": when.element or NEUTRAL, "status": when.of_status}
            cause = Cause(scene.hero, scene.foe, "", reaction=when.reaction, slot=0, **facts)
            return current_stat(scene.battle, cause, modifier.stat, 10)
        return scene.hero.sheet.stat(modifier.stat, 10)

    for modifier, others in each_left_out(power.modifiers):
        assert any(
            measure(modifier, power.modifiers, roll) != measure(modifier, others, roll)
            for roll in ROLLS
        ), modifier


@pytest.mark.parametrize(("kind", "status"), powers_with("each_turn"))
def test_every_pulse_of_a_status_tells(kind, status):
    def play(effects):
        scene = Scene(kind, replace(status, each_turn=effects))
        scene.provoke("turn_end")
        return scene.provoke("turn_end")

    for effect, others in each_left_out(status.each_turn):
        assert play(status.each_turn) != play(others), effect


@pytest.mark.parametrize(("kind", "piece"), powers_with("use"))
def test_every_effect_of_using_a_piece_tells(kind, piece):
    def play(effects):
        scene = Scene(kind, replace(piece, use=replace(piece.use, effects=effects)))
        use = UseItem(scene.foe.id if piece.use.reach else None, piece.id)
        scene.game.apply(Declare(scene.hero.id, (use,)))
        return scene.game.apply(Commit())

    for effect, others in each_left_out(piece.use.effects):
        assert play(piece.use.effects) != play(others), effect


@pytest.mark.parametrize("die", by_id(CONTENT.mana_dice.values()))
def test_every_face_of_a_die_gives_its_mana_and_each_of_its_effects_tells(die):
    def play(face):
        scene = Scene("mana_dice", replace(die, faces=(face, face)))
        for effect in face.effects:
            scene.supply(effect)
        scene.hero.mana = 0
        events = scene.game.apply(Commit())
        assert scene.hero.mana == face.mana
        return events

    for face in die.faces:
        whole = play(face)
        for effect, others in each_left_out(face.effects):
            assert whole != play(replace(face, effects=others)), effect


@pytest.mark.parametrize(("kind", "skill"), powers_with("rescue"))
def test_a_rescue_spares_one_wound_and_no_more(kind, skill):
    scene = Scene(kind, skill)
    assert not only(scene.provoke("fall"), StoodAgain)
    assert only(scene.provoke("fall"), StoodAgain)
    assert not only(scene.battle.events, Died)


@pytest.mark.parametrize("skill", by_id(each for each in POWERS["skills"] if each.payout))
def test_a_payout_opens_its_scene_and_every_choice_pays(skill):
    game = new_journey(heroes=[skill.hero_class])
    hero = game.party.heroes[0]
    hero.level, hero.points, hero.threads = skill.level, 1, (skill.id,)
    hero.skills, hero.health = skill.needs, 1
    game.apply(PullThread(hero.id, skill.id))

    assert len(game.legal()) == len(CONTENT.events[skill.payout].choices)
    for choice in game.legal():
        paid = game.copy()
        paid.apply(choice)
        # Coins come at once. Anything else leaves a find or a card to run_queue before Charon.
        assert paid.journey.coins > game.journey.coins or len(paid.journey.agenda) > 1


@pytest.mark.parametrize(("kind", "power"), powers_with("triggers"))
def test_no_trigger_heals_or_pays_without_end(kind, power):
    for trigger in power.triggers:
        if any(each.heals(CONTENT) or getattr(each, "coins", 0) for each in trigger.effects):
            assert trigger.limit or power.is_one_time


@pytest.mark.parametrize("piece", by_id(POWERS["equipment"]))
def test_a_piece_gives_something_even_where_it_cannot_be_swung_or_used(piece):
    assert piece.modifiers or piece.triggers


def test_no_two_cards_differ_only_in_their_figures():
    def mechanics(card):
        effects = {
            (type(each), each.to, each.when, getattr(each, "status", None)) for each in card.effects
        }
        bonuses = frozenset((each.stat, each.per, each.when) for each in card.modifiers)
        shape = card.element, card.is_melee, card.area > 0, card.cooldown > 0, card.hits > 1
        return shape, frozenset(effects), bonuses

    counts = Counter(map(mechanics, CONTENT.reward_cards))
    assert [card.id for card in CONTENT.reward_cards if counts[mechanics(card)] > 1] == []


@pytest.mark.parametrize("card", by_id(CONTENT.reward_cards))
def test_a_card_has_six_distinct_forms(card):
    assert len({replace(form, id="") for form in card.forms()}) == 6


@pytest.mark.parametrize("card", by_id(CONTENT.reward_cards))
def test_a_different_upgrade_changes_more_than_figures(card):
    for step in card.different:
        assert step.effects or step.modifiers or step.element or step.hits or step.area


def test_most_cards_have_a_condition_a_scale_or_a_cost():
    def asks_something(card):
        parts = (*card.modifiers, *card.effects)
        return card.once or any(each.when or getattr(each, "per", None) for each in parts)

    assert sum(map(asks_something, CONTENT.reward_cards)) >= len(CONTENT.reward_cards) / 2


@pytest.mark.parametrize("hero", by_id(POWERS["classes"]))
def test_a_starting_deck_reacts_within_itself(hero):
    elements = {CONTENT.cards[card].element for card in hero.deck}
    assert any(set(pair) <= elements for pair in CONTENT.reaction_of)


# None of these has an innate aura, which leaves some starting decks with no reaction.
@pytest.mark.parametrize("fight", ["drowned_hoplite", "boar_of_the_marsh", "calydon_boar"])
@pytest.mark.parametrize(
    ("hero", "status"),
    [
        ("frog", "bounce"),
        ("mage", "charge"),
        ("warrior", "grit"),
        ("archer", "quarry"),
        ("bard", "verse"),
        ("witch", "brew"),
    ],
)
def test_a_starting_hero_builds_the_status_of_its_class_in_each_kind_of_fight(hero, status, fight):
    def stacks_up(seed):
        game, events = Game.start(CONTENT, Setup(seed, (HeroSetup(hero),) * 2, fight)), []
        GreedyBot(seed).play(game, lambda command: events.extend(game.apply(command)))
        return any(each.status == status and each.stacks > 1 for each in only(events, StatusGained))

    # A fight can end before the second stack.
    assert any(map(stacks_up, "abcdefgh"))


def test_a_leap_that_reacts_spends_the_old_bounce_and_keeps_the_new():
    scene = Scene("classes", CONTENT.classes["frog"])
    scene.give(scene.hero, "bounce", 5)
    scene.provoke("react")
    assert scene.hero.stacks("bounce") == 2


@pytest.mark.parametrize(
    ("folder", "entries"),
    [
        ("cards", CONTENT.reward_cards),
        ("figures", CONTENT.classes.values()),
        ("equipment", CONTENT.equipment.values()),
        ("dice", CONTENT.mana_dice.values()),
    ],
)
def test_each_has_a_picture_of_its_own(folder, entries):
    pictures = {(ART / folder / f"{entry.id}.svg").read_bytes() for entry in entries}
    assert len(pictures) == len(entries)


def test_every_skill_and_status_has_an_icon():
    icons = {each.icon or each.id for each in (*POWERS["skills"], *POWERS["statuses"])}
    assert {icon for icon in icons if not (ART / "icons" / f"{icon}.svg").is_file()} == set()


def test_every_third_card_of_the_bard_lifts_all_allies():
    scene = Scene("classes", CONTENT.classes["bard"])
    allies = scene.battle.allies_of(scene.hero)
    for verses in (1, 2, 0):
        assert not any(each.has_status("strong") for each in allies)
        scene.provoke("play")
        assert scene.hero.stacks("verse") == verses
    assert [each.has_status("strong") for each in allies] == [True, True]


def test_only_fire_pours_the_brew_and_each_stack_becomes_poison():
    scene = Scene("classes", CONTENT.classes["witch"])
    scene.give(scene.hero, "brew", 3)
    brew = scene.hero.stacks("brew")
    scene.provoke("hit", When(element="ice"))
    assert (scene.hero.stacks("brew"), scene.foe.stacks("poison")) == (brew, 0)
    statuses.clear_aura(scene.battle, scene.foe)
    scene.provoke("hit", When(element="fire"))
    assert (scene.hero.stacks("brew"), scene.foe.stacks("poison")) == (0, brew)
