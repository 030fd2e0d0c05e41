"""What an offer is said to work with, against what the rules really do."""

from itertools import product

import pytest

from koax import PlayCard, Triggered
from koax.content import load_content
from koax.core.party.party import Party
from koax.core.synergy.links import links_gained, links_of
from koax.text.synergy import describe_links
from tests.support import (
    card,
    enemy,
    hero_class,
    modifier,
    only,
    small_content,
    small_game,
    small_party,
    trigger,
)


def inflict(status, to="other", **more):
    return {"do": "inflict", "status": status, "to": to, **more}


def bonus(**more):
    return modifier("damage", percent=100, **more)


STING = {"do": "damage", "amount": 7, "piercing": True, "to": "enemies"}
HURT_SELF = {"do": "damage", "amount": 5, "piercing": True, "to": "self"}
SPEND = {"do": "spend", "status": "honey"}
HONEY = {"id": "honey", "max_stacks": 9}
GIVERS = {
    "nothing": {},
    "poisons": {"effects": [inflict("poison")]},
    "poisons_self": {"effects": [inflict("poison", "self")]},
    "poisons_in_a_hunt": {"effects": [inflict("poison", when={"fight": "hunt"})]},
    "slows": {"effects": [inflict("slow")]},
    "hastens": {"effects": [inflict("haste", "self")]},
    "hastens_foe": {"effects": [inflict("haste")]},
    "gathers": {"effects": [inflict("honey", "self")]},
    "spends": {"effects": [inflict("honey", "self", stacks=2), SPEND | {"stacks": 1}]},
    "spends_all": {"effects": [inflict("honey", "self"), SPEND]},
    "spends_nothing": {"effects": [SPEND]},
    "shields": {"effects": [{"do": "shield", "amount": 30}]},
    "shields_foe": {"effects": [{"do": "shield", "amount": 3, "to": "other"}]},
    "stuns": {"effects": [{"do": "stun"}]},
    "heals": {"effects": [HURT_SELF, {"do": "heal", "amount": 2}]},
    "bleeds": {"effects": [HURT_SELF]},
    "stings": {"effects": [STING]},
    "flurries": {"hits": 3},
    "burns": {"element": "fire"},
    "soaks": {"effects": [{"do": "imbue", "element": "water"}]},
}
FEEDERS = {
    "on_poisoned": bonus(when={"other_status": "poison"}),
    "on_poisoned_in_a_duel": bonus(when={"other_status": "poison", "fight": "duel"}),
    "on_not_poisoned": bonus(when={"not": {"other_status": "poison"}}),
    "worse_on_poisoned": modifier("damage", percent=-50, when={"other_status": "poison"}),
    "on_no_foe": trigger("turn_start", STING, when={"other_status": "poison"}),
    "per_ailment": bonus(per={"count": "other_statuses"}),
    "while_hasty": bonus(when={"any": [{"status": "haste"}, {"shielded": True}]}),
    "per_honey": bonus(per={"count": "stacks", "status": "honey"}),
    "per_lost_health": bonus(per={"count": "missing_health"}),
    "while_hurt": bonus(when={"health_below": 100}),
    "more_stacks": modifier("stacks", add=1),
    "on_spending": trigger("spend", STING),
    "on_slowing": trigger("inflict", STING, when={"of_status": "slow"}),
    "on_gaining_haste": trigger("status_gained", STING, when={"of_status": "haste"}),
    "more_shield": modifier("shielding", add=2),
    "on_stunning": trigger("stun", STING),
    "on_allys_stun": trigger("stun", STING, by="ally"),
    "on_healing": trigger("heal", STING),
    "more_effect_damage": modifier("effect_damage", add=3),
    "on_hit": trigger("hit", STING),
    "on_ice_hit": trigger("hit", STING, when={"element": "ice"}),
    "flat": modifier("damage", add=2),
    "on_fire": bonus(when={"element": "fire"}),
    "hurt_by_fire": trigger("hurt", STING, when={"element": "fire"}),
    "on_soaked": bonus(when={"other_aura": "water"}),
}


def duel(giver):
    """The Frog holds the giver and three plain cards, and wins every clash."""
    return small_game(
        statuses=[HONEY],
        cards=[
            card("giver", value=19, **GIVERS[giver]),
            card("plain", value=19),
            card("tap", value=0),
        ],
        classes=[hero_class("frog", 400, ["giver", "plain", "plain", "plain"])],
        enemies=[enemy("dummy", 5000, ["tap"] * 4, habits=[100, 100, 100, 100, 1])],
        relics=[{"id": name, **rules} for name, rules in FEEDERS.items()],
    )


def gain_from(relic, game):
    """How much more the Frog makes of two cards with the relic than without."""

    def outcome(held):
        played = game.copy()
        for each in held:
            played.party.add_relic(each)
        played.battle.catch_up_with_party()
        triggers = sum(len(only(played.apply(PlayCard(slot)), Triggered)) for slot in (0, 1))
        frog = played.battle.champion
        return triggers + frog.shield + frog.stacks("honey") - played.battle.enemy.health

    return outcome([relic]) - outcome([])


def test_every_link_that_is_claimed_pays_off_in_a_real_fight():
    games = {giver: duel(giver) for giver in GIVERS}
    claimed = {
        (giver, relic)
        for (giver, game), relic in product(games.items(), FEEDERS)
        for link in links_of(game.party, game.content.relics[relic])
        if link.partner == "giver" and not link.offer_gives
    }
    for giver, relic in (pair for pair in claimed if "hunt" not in pair[0]):
        assert gain_from(relic, games[giver]) > gain_from(relic, games["nothing"]), (giver, relic)
    assert {relic for giver, relic in claimed if "hunt" in giver} == {
        "on_poisoned",
        "per_ailment",
        "more_effect_damage",
    }
    assert set(FEEDERS) - {relic for _, relic in claimed} == {
        "on_not_poisoned",
        "worse_on_poisoned",
        "on_no_foe",
        "on_allys_stun",
        "on_ice_hit",
        "hurt_by_fire",
    }


def pair(giver, skill):
    """A Frog with the giver and a Mage without, and a skill that either might be offered."""
    content = small_content(
        statuses=[HONEY],
        cards=[card("giver", **giver)],
        classes=[
            hero_class("frog", deck=["giver", *["neutral"] * 3]),
            hero_class("mage", deck=["neutral"] * 4),
        ],
        skills=[{"id": "knack", **skill}],
    )
    party = small_party("Frog", content=content)
    party.add("Mage", "mage")
    return party, content.skills["knack"]


@pytest.mark.parametrize(
    ("giver", "skill", "profits"),
    [
        (GIVERS["poisons"], FEEDERS["on_poisoned"], ["Frog", "Mage"]),
        (GIVERS["poisons"], FEEDERS["on_poisoned_in_a_duel"], ["Frog"]),
        (GIVERS["hastens"], FEEDERS["while_hasty"], ["Frog"]),
        ({"effects": [inflict("haste", "allies")]}, FEEDERS["while_hasty"], ["Frog", "Mage"]),
        (GIVERS["stuns"], FEEDERS["on_stunning"], ["Frog"]),
        (GIVERS["stuns"], FEEDERS["on_allys_stun"], ["Mage"]),
    ],
)
def test_a_link_between_two_heroes_needs_something_that_reaches_across(giver, skill, profits):
    party, knack = pair(giver, skill)
    assert [hero.name for hero in party.living if links_of(party, knack, hero)] == profits


def test_the_dead_and_the_card_that_makes_way_give_nothing():
    party, knack = pair(GIVERS["poisons"], FEEDERS["on_poisoned"])
    frog = party.heroes[0]
    assert describe_links(party.content, links_of(party, knack)) == ["Uses Poison from Giver"]
    assert not links_of(party, knack, frog, replacing=0)
    while frog.alive:
        party.wound(0)
    assert not links_of(party, knack)


def test_an_upgrade_tells_only_what_it_adds():
    upgrades = [{"effects": [inflict("poison")]}] * 2
    giver = {"effects": [inflict("haste", "self")], "different": upgrades}
    wants = [*FEEDERS["on_poisoned"]["modifiers"], *FEEDERS["while_hasty"]["modifiers"]]
    party, _ = pair(giver, {"modifiers": wants})
    content, frog = party.content, party.heroes[0]
    frog.learn(content, "knack")
    gained = [links_gained(party, frog, 0, content.card_forms[f"giver+{way}"]) for way in "sd"]
    assert [describe_links(content, links) for links in gained] == [
        [],
        ["Provides Poison for Knack"],
    ]


def test_a_reaction_counts_only_if_the_party_can_set_it_off():
    def links(*deck):
        content = small_content(
            classes=[hero_class("frog", deck=deck * 2)],
            relics=[{"id": "pillow", **bonus(when={"other_stunned": True})}],
        )
        party = small_party("Frog", content=content)
        return describe_links(content, links_of(party, content.relics["pillow"]))

    assert links("water", "ice") == ["Uses stuns from Freeze"]
    assert links("fire", "ice") == []


def test_everything_that_the_game_offers_can_be_told_in_a_full_party():
    content = load_content()
    party = Party.start(content)
    for hero_class_id in content.classes:
        party.add(hero_class_id, hero_class_id, outfitted=True)
    offers = [*content.cards.values(), *content.relics.values(), *content.skills.values()]
    told = [line for offer in offers for line in describe_links(content, links_of(party, offer))]
    assert len(told) > len(offers) / 2
    assert all(
        line.startswith(("Provides ", "Uses ", "Works with ")) and "_" not in line for line in told
    )
