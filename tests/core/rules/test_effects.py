import pytest
from msgspec import convert

from koax import Damaged, Triggered
from koax.core.rules.cards import Card
from koax.core.rules.encounter import BattleSetup
from koax.core.rules.statuses import leave_aura
from koax.core.rules.triggers import MAX_CHAIN
from koax.core.rules.units import TURN
from tests.support import (
    card,
    enemy,
    hero_class,
    modifier,
    only,
    small_content,
    small_game,
    small_party,
    strike,
    training,
    trigger,
)

STING = {"do": "damage", "amount": 1, "piercing": True}


def hero_with(nature, **more):
    return small_game(classes=[hero_class("frog", **nature)], **more).battle


def test_an_aura_set_on_turn_two_holds_at_once_and_through_turn_five():
    battle = training()
    battle.advance(TURN)
    strike(battle, "fire")
    held = []
    while battle.enemy.aura:
        held.append(battle.turn)
        battle.advance(TURN)
    assert held == [2, 3, 4, 5]


def test_a_trigger_keeps_to_its_every_and_its_limit():
    battle = hero_with(trigger("hit", STING, every=2, limit=2))
    assert [len(only(strike(battle, roll=1), Triggered)) for _ in range(7)] == [0, 1, 0, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("when", "prepare"),
    [
        ({"health_below": 50}, lambda battle: setattr(battle.champion, "health", 19)),
        ({"shielded": True}, lambda battle: setattr(battle.champion, "shield", 1)),
        ({"other_health_below": 50}, lambda battle: setattr(battle.enemy, "health", 40)),
        ({"other_aura": "ice"}, lambda battle: leave_aura(battle, battle.enemy, "ice")),
        ({"other_stunned": True}, lambda battle: strike(battle, effects=[{"do": "stun"}])),
        (
            {"other_status": "slow"},
            lambda battle: strike(
                battle, effects=[{"do": "inflict", "status": "slow", "turns": 1}]
            ),
        ),
    ],
)
def test_a_trigger_waits_for_its_condition(when, prepare):
    battle = hero_with(trigger("hit", STING, when=when))
    assert not only(strike(battle, roll=1), Triggered)
    prepare(battle)
    assert only(strike(battle, roll=1), Triggered)


def test_effects_run_in_a_fixed_order_of_reaction_then_card_then_triggers():
    battle = hero_with(trigger("hit", STING), enemies=[enemy("dummy", **trigger("hurt", STING))])
    leave_aura(battle, battle.enemy, "fire")
    hits = only(strike(battle, "lightning", effects=[STING]), Damaged)
    assert [hit.origin for hit in hits] == ["test", "blast", "test", "frog", "dummy"]


def test_triggers_that_feed_each_other_are_cut_off():
    feed = trigger("heal", {**STING, "to": "self"}, {"do": "heal", "amount": 1})
    battle = hero_with(feed)
    battle.champion.health = 10
    events = strike(battle, effects=[{"do": "heal", "amount": 1}])
    assert len(only(events, Triggered)) == MAX_CHAIN
    assert battle.queue == []


def test_a_rescue_prevents_one_wound_and_is_then_spent_for_good():
    rescue = {"id": "luck", "rescue": True, **trigger("fall", {"do": "heal", "amount": 7})}
    battle = small_game(skills=[rescue]).battle
    hero = battle.party.heroes[0]
    hero.learn(battle.content, "luck")
    battle.update_stats(battle.champion)
    strike(battle, roll=99, by=battle.enemy, at=battle.champion)
    assert (hero.health, hero.wounds, hero.spent_skills) == (7, 0, ("luck",))
    strike(battle, roll=99, by=battle.enemy, at=battle.champion)
    assert hero.wounds == 1


def test_a_refund_never_lets_a_card_be_played_twice_in_a_turn():
    battle = training()
    battle.champion.ready_at = (0, TURN, 2 * TURN, 5 * TURN)
    strike(battle, effects=[{"do": "cooldown", "turns": -2}])
    assert battle.champion.ready_at == (0, TURN, TURN, 3 * TURN)


def test_cleansing_takes_the_aura_and_the_harm_and_leaves_the_good():
    battle = training()
    both = [{"do": "inflict", "status": each, "turns": 3} for each in ("poison", "haste")]
    strike(battle, "fire", by=battle.enemy, at=battle.champion, effects=both)
    strike(battle, effects=[{"do": "cleanse"}])
    assert (battle.champion.aura, [each.status for each in battle.champion.statuses]) == (
        None,
        ["haste"],
    )


def test_mana_is_kept_up_to_ten():
    battle = training()
    strike(battle, effects=[{"do": "mana", "amount": 7}] * 2)
    assert battle.champion.mana == 10


def test_a_card_is_upgraded_twice_each_time_stronger_or_different():
    changes = [{"die": "d12"}, {"cooldown": -1}]
    base = convert(card("dart", name="Dart", cooldown=2, different=changes), Card)
    forms = {
        form.id: (form.value, form.die, form.cooldown, form.can_upgrade) for form in base.forms()
    }
    assert forms == {
        "dart": (5, "d4", 2, True),
        "dart+s": (7, "d4", 2, True),
        "dart+d": (5, "d12", 2, True),
        "dart+ss": (9, "d4", 2, False),
        "dart+ds": (7, "d12", 2, False),
        "dart+dd": (5, "d12", 1, False),
    }
    assert base.upgraded("stronger").upgraded("different") == base.forms()[4]


@pytest.mark.parametrize("kind", ["duel", "skirmish", "hunt"])
def test_what_is_in_hand_counts_in_every_kind_of_fight_and_the_reserve_in_none(kind):
    def damage_with(*pieces):
        party = small_party("Ana", content=content)
        for piece in pieces:
            party.give("Ana", piece)
        battle = content.encounters["test"].new_battle(BattleSetup("test", 0)).bind(party)
        battle.begin()
        foe, hero = sorted(battle.fighters, key=lambda each: each.side)
        return only(strike(battle, by=hero, at=foe), Damaged)[0].amount

    doze = {"do": "sweep", "card": "neutral", "radius": 1}
    setting = {
        "duel": {"enemy": "dummy"},
        "skirmish": {"ground": ["H....Z"] * 4, "horde": ["dummy"]},
        "hunt": {"beasts": [{"enemy": "dummy", "phases": [{"pattern": [doze]}]}]},
    }
    content = small_content(
        equipment=[{"id": "ring", **modifier("damage", add=2)}],
        encounters=[{"id": "test", "kind": kind, **setting[kind]}],
    )
    assert (damage_with("stick", "ring"), damage_with("stick", "pebble", "ring")) == (12, 10)
