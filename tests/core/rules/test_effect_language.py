"""Stacks, scales, conditions, moments and changes to rules, each with the words made for it."""

import pytest
from msgspec import ValidationError

from koax import CardGrew, Damaged, Guard, PlayCard, Reacted, Shielded, StacksLost, Triggered
from koax.core.rules.statuses import inflict, leave_aura
from koax.core.rules.units import NEVER, TURN
from koax.text.cards import describe_card
from koax.text.powers import describe_power
from tests.support import SMALL, card, enemy, hero_class, only, small_game, strike, trigger

HONEY = {"id": "honey", "max_stacks": 5}
GATHER = {"do": "inflict", "status": "honey", "stacks": 2, "to": "self"}
SHIELD = {"do": "shield", "amount": 1}
PER_HONEY = {"count": "stacks", "status": "honey"}
PUSHOVER = enemy("dummy", 5000, ["tap"] * 4, habits=[100, 100, 100, 100, 1])


def duel(*cards, foe=PUSHOVER, **nature):
    """The Frog holds these cards, the last filling the deck, and wins every clash."""
    cards = [card(f"card_{slot}", value=19, **more) for slot, more in enumerate(cards or [{}])]
    deck = [cards[min(slot, len(cards) - 1)]["id"] for slot in range(4)]
    return small_game(
        tuning=[SMALL["tuning"][0] | {"growths_per_source": 2}],
        cards=[*cards, card("tap", value=0)],
        statuses=[HONEY],
        classes=[hero_class("frog", deck=deck, **nature)],
        enemies=[foe],
    )


def dealt(events):
    return [each.amount for each in only(events, Damaged) if each.target == 0]


def damage(**more):
    return {"modifiers": [{"figure": "damage", **more}]}


def words(game, slot=None):
    content = game.content
    if slot is None:
        return describe_power(content, content.classes["frog"])
    return describe_card(content, content.cards[f"card_{slot}"])


def test_stacks_build_up_to_their_limit_and_are_spent_by_name():
    spend = {"do": "spend", "status": "honey"}
    game = duel({"effects": [GATHER]}, {"effects": [spend | {"stacks": 3}]}, {"effects": [spend]})
    frog, held = game.battle.champion, []
    for slot in (0, 0, 0, 1, 2):
        events = game.apply(PlayCard(slot))
        held.append(frog.stacks("honey"))
        assert only(events, StacksLost) == [StacksLost(1, "honey", 2)] * (slot == 1)
    assert held == [2, 4, 5, 2, 0]
    assert [words(game, slot) for slot in range(3)] == [
        "Gain 2 Honey.",
        "Spend 3 Honey.",
        "Spend all Honey.",
    ]


def test_stacks_can_be_doubled():
    game = duel({"effects": [GATHER]}, {"effects": [GATHER | {"stacks": 1, "per": PER_HONEY}]})
    game.apply(PlayCard(1))
    assert not game.battle.champion.has_status("honey")
    game.apply(PlayCard(0))
    game.apply(PlayCard(1))
    assert (game.battle.champion.stacks("honey"), words(game, 1)) == (4, "Double own Honey.")


@pytest.mark.parametrize(
    ("per", "count", "phrase"),
    [
        (PER_HONEY, 3, "stack of Honey"),
        (PER_HONEY | {"every": 2}, 1, "2 stacks of Honey"),
        (PER_HONEY | {"most": 2}, 2, "stack of Honey (up to +200)"),
        ({"count": "other_stacks", "status": "honey"}, 4, "Honey on the foe"),
        ({"count": "other_statuses"}, 1, "ailment of the foe"),
        ({"count": "shield"}, 7, "point of shield"),
        ({"count": "missing_health", "every": 5}, 2, "5 missing health"),
        ({"count": "wounds"}, 1, "wound"),
        ({"count": "cards", "element": "fire"}, 3, "Fire card held"),
        ({"count": "elements"}, 1, "element in the deck"),
        ({"count": "cells_moved"}, 2, "cell just walked"),
    ],
)
def test_an_amount_scales(per, count, phrase):
    game = duel({}, {"element": "fire"}, **damage(add=100, per=per))
    battle, frog = game.battle, game.battle.champion
    inflict(battle, frog, frog, "honey", None, 3)
    inflict(battle, frog, battle.enemy, "honey", None, 4)
    inflict(battle, frog, battle.enemy, "slow", None)
    battle.set_health(frog, 28)
    frog.shield, frog.moved, game.party.heroes[0].wounds = 7, 2500, 1
    assert dealt(strike(battle)) == [10 + 100 * count]
    assert (words(game), frog.moved) == (f"+100 damage per {phrase}.", 0)


def test_percentages_add_up_and_multipliers_multiply():
    changes = [{"add": 10}, {"percent": 30}, {"percent": 20}, {"multiply": 200}, {"multiply": 150}]
    game = duel(modifiers=[{"figure": "damage", **change} for change in changes])
    assert dealt(strike(game.battle)) == [20 * 3 // 2 * 2 * 3 // 2]
    assert words(game) == "+10 damage. +50% damage. ×3 damage."


@pytest.mark.parametrize(
    ("when", "holds", "phrase"),
    [
        ({"not": {"shielded": True}}, True, "unless shielded"),
        ({"not": {"fight": "duel"}}, False, "unless it is a Duel"),
        ({"fight": "duel"}, True, "in a Duel"),
        ({"fight": "hunt"}, False, "in a Hunt"),
        ({"card": "card_0"}, True, "with Card_0"),
        ({"card": "tap"}, False, "with Tap"),
        ({"status": "honey", "stacks": 3}, True, "if holding 3+ Honey"),
        ({"status": "honey", "stacks": 4}, False, "if holding 4+ Honey"),
        ({"any": [{"shielded": True}, {"status": "honey"}]}, True, "if shielded or affected"),
        ({"any": [{"shielded": True}, {"other_stunned": True}]}, False, "or the foe is stunned"),
    ],
)
def test_a_condition(when, holds, phrase):
    game = duel(**damage(add=100, when=when))
    inflict(game.battle, game.battle.champion, game.battle.champion, "honey", None, 3)
    assert (dealt(game.apply(PlayCard(0)))[0] > 100) == holds
    assert phrase in words(game)


def test_several_hits_split_the_roll_and_each_gets_every_bonus_but_effects_happen_once():
    battle = duel(**damage(add=2), **trigger("hit", SHIELD)).battle
    events = strike(battle, roll=12, hits=3, effects=[GATHER])
    assert dealt(events) == [6, 6, 6]
    assert (battle.champion.shield, battle.champion.stacks("honey")) == (3, 2)


def test_each_of_several_hits_reacts_and_the_last_uses_up_the_aura():
    battle = duel().battle
    strike(battle, "fire", roll=1)
    assert dealt(strike(battle, "ice", roll=12, hits=3)) == [8, 8, 8]
    assert battle.fighters[0].aura is None


def test_the_hits_stop_when_the_target_falls():
    battle = duel(foe=PUSHOVER | {"health": 5}).battle
    assert dealt(strike(battle, roll=12, hits=3)) == [4, 1]


def test_a_chance_comes_about_as_often_as_it_says():
    game = duel({"effects": [SHIELD | {"chance": 25}]})
    lucky = sum(bool(only(game.fork(salt).apply(PlayCard(0)), Shielded)) for salt in range(400))
    assert 75 < lucky < 125
    assert words(game, 0) == "25% chance: gain 1 shield."


def test_a_card_for_once_a_fight_never_comes_back():
    game = duel({"once": True}, {"effects": [{"do": "cooldown", "turns": -20}]})
    game.apply(PlayCard(0))
    game.apply(PlayCard(1))
    assert (game.battle.champion.ready_at[0], words(game, 0)) == (NEVER, "Once a fight.")


def test_a_card_grows_for_good_but_only_so_often_in_a_fight():
    game = duel({"effects": [{"do": "grow"}], **damage(add=100, per={"count": "growth"})})
    turns = [game.apply(PlayCard(0)) for _ in range(4)]
    assert [sum(dealt(events)) // 100 for events in turns] == [0, 1, 2, 2]
    assert only(turns[1], CardGrew) == [CardGrew(1, "card_0", 2)]
    assert game.party.heroes[0].growth_of("card_0") == 2


@pytest.mark.parametrize(
    ("moment", "on_card", "on_guard"),
    [("turn_start", 1, 1), ("guard", 0, 1), ("clash_won", 1, 0), ("status_gained", 1, 0)],
)
def test_a_moment_of_a_duel(moment, on_card, on_guard):
    game = duel({"effects": [GATHER]}, **trigger(moment, SHIELD))
    counts = [len(only(game.apply(command), Triggered)) for command in (PlayCard(0), Guard())]
    assert counts == [on_card, on_guard]


def test_a_lost_clash_is_a_moment_and_being_hit_on_guard_is_not():
    brute = enemy("dummy", 5000, ["fire"] * 4, modifiers=[{"figure": "roll", "add": 22}])
    game = duel(foe=brute | {"pattern": ["fire"]}, health=500, **trigger("clash_lost", SHIELD))
    counts = [len(only(game.apply(command), Triggered)) for command in (PlayCard(0), Guard())]
    assert counts == [1, 0]


def test_victory_is_a_moment_before_the_rewards():
    game = duel(foe=PUSHOVER | {"health": 1}, **trigger("victory", {"do": "loot", "coins": 5}))
    game.apply(PlayCard(0))
    assert game.battle.loot == 10 + 5


def test_spending_tells_how_many_stacks_went():
    payoff = {"do": "shield", "amount": 3, "per": {"count": "spent"}}
    spender = trigger("spend", payoff, when={"of_status": "honey"})
    game = duel({"effects": [GATHER, {"do": "spend", "status": "honey"}]}, **spender)
    game.apply(PlayCard(0))
    assert game.battle.champion.shield == 6
    assert words(game) == "On spending Honey, gain 3 shield per stack spent."


def test_triggers_that_feed_each_other_stacks_come_to_an_end():
    game = duel({"effects": [GATHER]}, **trigger("status_gained", GATHER))
    assert len(game.apply(PlayCard(0))) < 1100


def test_an_enemy_with_a_pattern_follows_it():
    foe = enemy("dummy", 5000, ["tap", "fire", "water", "tap"], pattern=["water", "tap", "fire"])
    game = duel(foe=foe)
    for _ in range(4):
        game.apply(PlayCard(0))
    assert [turn.clash.enemy_pick for turn in game.battle.past] == [2, 0, 1, 2]


def rule(figure, **change):
    return {"modifiers": [{"figure": figure, **change}]}


def test_a_power_changes_cooldowns():
    game = duel({"cooldown": 3}, **rule("cooldown", add=-2))
    game.apply(PlayCard(0))
    assert game.battle.champion.ready_at[0] == 2 * TURN


def test_a_power_changes_how_long_auras_last():
    battles = [duel(**rule("aura_ticks", add=ticks)).battle for ticks in (0, 40)]
    for battle in battles:
        strike(battle, "fire")
    assert battles[1].enemy.aura_until == battles[0].enemy.aura_until + 40


def test_a_power_changes_what_a_reaction_does():
    stronger = {"figure": "reaction_damage", "multiply": 300, "when": {"reaction": "crack"}}
    battle = duel(modifiers=[stronger, {"figure": "lasting_auras", "add": 1}]).battle
    leave_aura(battle, battle.enemy, "fire")
    events = strike(battle, "ice", hits=2)
    assert (dealt(events), len(only(events, Reacted))) == ([30, 30], 2)


def test_defence_may_have_a_condition():
    battle = duel(**rule("defence", add=100, when={"health_below": 80})).battle
    for expected in (30, 25):
        strike(battle, by=battle.enemy, at=battle.champion)
        assert battle.champion.health == expected


def test_a_power_adds_to_the_stacks_given_and_to_the_damage_of_effects():
    more = [{"figure": "stacks", "add": 1}, {"figure": "effect_damage", "percent": 100}]
    battle = duel(modifiers=more).battle
    sting = {"do": "damage", "amount": 2, "piercing": True, "per": PER_HONEY}
    assert dealt(strike(battle, effects=[GATHER, sting])) == [10, 12]


@pytest.mark.parametrize(
    "mistake",
    [
        rule("speed", add=1, per={"count": "shield"}),
        damage(add=1, per={"count": "stacks"}),
        damage(add=1, when={"stacks": 2}),
    ],
)
def test_what_cannot_be_meant_is_refused(mistake):
    with pytest.raises(ValidationError):
        duel(**mistake)


def test_a_card_counts_the_stacks_that_it_has_just_spent():
    spend, payoff = {"do": "spend", "status": "honey"}, SHIELD | {"per": {"count": "spent"}}
    never = spend | {"when": {"fight": "hunt"}}
    game = duel(
        {"effects": [GATHER, spend, payoff, payoff]}, {"effects": [GATHER, spend, never, payoff]}
    )
    gained = [
        [e.amount for e in only(game.apply(PlayCard(slot)), Shielded) if e.amount > 0]
        for slot in (0, 1)
    ]
    assert gained == [[2, 2], []]
    assert "Spend all Honey. Gain 1 shield per stack spent." in words(game, 0)


def test_stacks_that_are_passed_on_say_whose_they_are():
    game = duel({"effects": [{"do": "inflict", "status": "honey", "per": PER_HONEY}]})
    assert words(game, 0) == "Inflict 1 Honey per stack of own Honey."


def test_a_cards_own_words_stand_for_its_rules_but_not_for_its_upgrades():
    upgrade = {"hits": 1, "effects": [SHIELD]}
    game = duel({"rule_text": "Bees get busy.", "effects": [GATHER], "stronger": upgrade})
    assert words(game, 0) == "Bees get busy."
    upgraded = describe_card(game.content, game.content.card_forms["card_0+s"])
    assert upgraded == "Splits into 2 hits. Bees get busy. Gain 1 shield."
