"""The game's own beasts, and the figures that the rules fix for them."""

import random
from collections import Counter

import pytest

import koax
from koax import HeroSetup, PlayCard, Swap, Tick
from koax.bots.hunt import choose
from koax.content import load_content
from koax.core.dice import Dice
from tests.core.hunt.ground import (
    damage,
    hero,
    of,
    refusal,
    run_to,
)

HUNTS = [each.id for each in load_content().encounters.values() if each.kind == "hunt"]


def salamander():
    """The real fight, with heroes whom nothing can hurt or stun while a test waits."""
    game = koax.new_fight("salamander", "reeds")
    hero(game).safe_until = 10_000
    return game


def play(game, card):
    hero(game).x, hero(game).y = game.battle.beast.x - 1500, game.battle.beast.y
    if koax.Aim(0) in game.legal():
        game.apply(koax.Aim(0))
    return game.apply(PlayCard(hero(game).cards.index(card)))


def test_the_mage_and_the_warrior_have_fire_ice_and_lightning_split_between_them():
    game = salamander()
    assert [each.hero_class for each in game.party.heroes] == ["mage", "warrior"]
    mage, warrior = (
        {game.content.cards[card].element for card in each.deck} for each in game.party.heroes
    )
    needed = {"fire", "ice", "lightning"}
    assert needed <= mage | warrior and not needed <= mage and not needed <= warrior


def test_the_salamanders_window_is_ticks_400_to_499_and_800_to_899():
    game, changes = salamander(), []
    while game.tick < 1000:
        events = of(koax.WindowOpened | koax.WindowClosed, game.apply(Tick()))
        changes += [(game.tick, type(event).__name__) for event in events]
        is_open = 400 <= game.tick <= 499 or 800 <= game.tick <= 899
        assert game.battle.beast.aura == (None if is_open else "fire")
    assert changes == [
        (400, "WindowOpened"),
        (500, "WindowClosed"),
        (800, "WindowOpened"),
        (900, "WindowClosed"),
    ]


def test_the_salamander_shrugs_off_fire_and_ice_cracks_it_without_putting_it_out():
    game = salamander()
    assert damage(play(game, "fireball")) == []
    game.apply(Swap())
    run_to(game, 10)
    assert of(koax.Reacted, play(game, "frost_cleave"))[0].reaction == "crack"
    assert game.battle.beast.aura == "fire"


def test_fireball_comes_back_ready_from_the_reserve_to_the_tick():
    game = salamander()
    play(game, "fireball")
    ready = (game.content.cards["fireball"].cooldown + 1) * 40
    game.apply(Swap())
    hero(game).safe_until = 10_000
    run_to(game, ready - 1)
    game.apply(Swap())
    assert refusal(game, PlayCard(hero(game).cards.index("fireball"))) == "card_not_ready"
    game.apply(Tick())
    assert of(koax.CardPlayed, play(game, "fireball"))


def test_each_map_has_three_ordinary_hunts_and_an_elite_and_the_beasts_differ_in_aura():
    content = load_content()
    hunts = [content.encounters[each] for each in HUNTS]
    counts = Counter((each.map, each.tier) for each in hunts)
    assert all(counts[each, "fight"] >= 3 and counts[each, "elite"] for each in content.maps)
    assert {content.enemies[each.enemy_ids[0]].innate for each in hunts} >= {"fire", "water", "ice"}


def test_every_beast_has_a_mechanic_and_no_two_ask_the_same():
    hunts = [load_content().encounters[each] for each in HUNTS]
    assert all(hunt.mechanics for hunt in hunts)
    # A boss has a rule of its own besides, and the lesson, which is on no map, borrows the Boar's.
    hunts = [hunt for hunt in hunts if hunt.map and hunt.tier != "boss"]
    questions = [tuple(m.weak_to for m in hunt.mechanics) for hunt in hunts]
    assert len(set(questions)) == len(questions)


@pytest.mark.parametrize("end", [0, -1])
def test_always_taking_the_first_or_the_last_legal_command_ends_the_hunt(end):
    game = koax.new_fight("salamander")
    for _ in range(100_000):
        if game.over:
            break
        game.apply(game.legal()[end])
    assert game.over


@pytest.mark.parametrize("fight", HUNTS)
def test_random_play_by_two_teams_ends_and_copies_and_saves_play_on_alike(fight):
    heroes = [HeroSetup(each, owner=n % 2) for n, each in enumerate(["mage", "frog", "warrior"])]
    game, chance = koax.new_fight(fight, fight, heroes=heroes), random.Random(fight)
    while not game.over:
        before, copy, loaded = game.checksum(), game.copy(), koax.loads(koax.dumps(game))
        played = []
        while not game.over and len(played) < 300:
            command = chance.choice(game.legal())
            played.append((command, game.apply(command)))
        assert copy.checksum() == before
        for twin in (copy, loaded):
            assert [(command, twin.apply(command)) for command, _ in played] == played
            assert twin.checksum() == game.checksum()


@pytest.mark.parametrize("fight", ["calydon_boar", "salamander"])
def test_the_heroes_own_blows_take_most_of_a_beasts_health(fight):
    game, by_breaks = koax.new_fight(fight, "reeds", heroes=["mage", "warrior"]), 0
    while not game.over:
        events = game.apply(choose(game, Dice(0)))
        if any(type(each) is koax.MechanicBroken for each in events):
            by_breaks += [each for each in events if type(each) is koax.Damaged][-1].amount
    assert game.won and 0 < by_breaks < game.battle.beast.sheet.max_health / 3
