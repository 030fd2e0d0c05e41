"""The game's own cards, classes, skills, equipment and dice, tried on the real rules.

Most tests play one scene twice, with and without some part of an entry. A part that changes
nothing is dead, such as an effect that waits for a reaction which its card cannot set off.
"""

import json
from collections import Counter
from importlib.resources import files

import pytest
from msgspec import convert
from msgspec.structs import replace

from koax import Game, HeroSetup, Setup, new_journey
from koax.content import load_content
from koax.core.content_kinds import KINDS
from koax.core.journey.commands import PullThread
from koax.core.journey.content import Content
from koax.core.rules import statuses
from koax.core.rules.attacks import land, play_card
from koax.core.rules.cards import Attack, Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.conditions import When
from koax.core.rules.events import Damaged, Died, StoodAgain, Triggered
from koax.core.rules.health import heal
from koax.core.rules.triggers import run_queue
from koax.core.rules.units import TURN
from koax.core.skirmish.actions import UseItem
from koax.core.skirmish.messages import Commit, Declare
from tests.support import enemy, hero_class, only

CONTENT = load_content()
ART = files("koax.client") / "assets" / "art"
HERO_STATUSES = json.loads((files("koax.content") / "data" / "hero_statuses.json").read_bytes())
POWERS = {
    "classes": CONTENT.classes.values(),
    "skills": CONTENT.skills.values(),
    "equipment": CONTENT.equipment.values(),
    "statuses": [CONTENT.statuses[each["id"]] for each in HERO_STATUSES["statuses"]],
}
ALWAYS = When()
DEADLY = 5_000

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
        for fighter, percent, status in (
            (self.hero, when.health_below, when.status),
            (self.foe, when.other_health_below, when.other_status),
        ):
            if percent:
                fighter.health = fighter.sheet.max_health * (percent - 1) // 100
            if status:
                statuses.inflict(self.battle, fighter, fighter, status, TURN)
        self.hero.shield = 1
        if when.other_stunned:
            statuses.stun(self.battle, self.foe, self.foe, TURN)
        if aura := when.other_aura or (when.reaction and CONTENT.reactions[when.reaction].aura):
            statuses.leave_aura(self.battle, self.foe, aura)

    def provoke(self, moment, when=ALWAYS):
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
            case "turn_end":
                battle.advance(TURN)
            case "play":
                play_card(battle, hero, 0, blow)
            case "hit" | "react" | "kill":
                land(battle, hero, blow, blow.id, [foe], DEADLY if moment == "kill" else 20, 0)
            case "hurt" | "block":
                land(battle, foe, blow, blow.id, [hero], 12)
            case "fall" | "wound":
                land(battle, foe, blow, blow.id, [hero], DEADLY)
            case "stun":
                statuses.stun(battle, hero, foe, TURN)
            case "heal":
                heal(battle, hero, 1)
        run_queue(battle)
        return self.battle.events

    def strike(self, attack, when):
        """From a step back, to leave room for a pull, and at a shield that outlasts the blow."""
        self.battle.push(self.foe, self.hero, 1)
        self.foe.shield = 100
        self.meet(when or ALWAYS)
        land(self.battle, self.hero, attack, "attack", [self.foe], 20)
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
    assert only(Scene().strike(attack, None), Damaged)[0].element == attack.element
    for effect, others in each_left_out(attack.effects):
        whole, lacking = (
            Scene().strike(each, effect.when) for each in (attack, replace(attack, effects=others))
        )
        assert whole != lacking, effect


@pytest.mark.parametrize("card", by_id(CONTENT.reward_cards))
def test_every_effect_of_every_form_of_a_card_tells(card):
    for form in card.forms():
        assert_every_effect_tells(form)


@pytest.mark.parametrize("piece", by_id(each for each in POWERS["equipment"] if each.weapon))
def test_every_effect_of_a_weapon_tells(piece):
    assert_every_effect_tells(piece.weapon)


@pytest.mark.parametrize(("kind", "power"), powers_with("triggers"))
def test_every_trigger_goes_off_and_each_of_its_effects_tells(kind, power):
    def play(trigger):
        scene = Scene(kind, replace(power, triggers=(trigger,)))
        for _ in range(trigger.every):
            events = scene.provoke(trigger.on, trigger.when or ALWAYS)
        assert Triggered(scene.hero.id, power.id) in events
        return events

    for trigger in power.triggers:
        whole = play(trigger)
        for effect, others in each_left_out(trigger.effects):
            assert whole != play(replace(trigger, effects=others)), effect


@pytest.mark.parametrize(("kind", "power"), powers_with("modifiers"))
def test_every_modifier_tells(kind, power):
    def measure(modifier, modifiers):
        scene = Scene(kind, replace(power, modifiers=modifiers))
        if moment := {"damage": "hit", "damage_taken": "hurt"}.get(modifier.stat):
            return only(scene.provoke(moment, modifier.when or ALWAYS), Damaged)
        return scene.hero.sheet.stat(modifier.stat, 10)

    for modifier, others in each_left_out(power.modifiers):
        assert measure(modifier, power.modifiers) != measure(modifier, others), modifier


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
        events = scene.game.apply(Commit())
        assert scene.hero.mana == 3 + face.mana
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
        return card.element, card.is_melee, card.area > 0, card.cooldown > 0, frozenset(effects)

    counts = Counter(map(mechanics, CONTENT.reward_cards))
    assert [card.id for card in CONTENT.reward_cards if counts[mechanics(card)] > 1] == []


@pytest.mark.parametrize("card", by_id(CONTENT.reward_cards))
def test_a_card_has_six_distinct_forms_whose_text_fits(card):
    assert len({replace(form, id="") for form in card.forms()}) == 6
    assert all(len(form.effects) <= 2 for form in card.forms())


@pytest.mark.parametrize("hero", by_id(POWERS["classes"]))
def test_a_starting_deck_reacts_within_itself(hero):
    elements = {CONTENT.cards[card].element for card in hero.deck}
    assert any(set(pair) <= elements for pair in CONTENT.reaction_of)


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
