"""Tells, the word over each card, help from friends, and the account of a hit."""

import pytest

from koax import ChooseChampion, PlayWithFriend
from koax.client.kit import Action
from koax.client.screens.duel.scene import DuelScene
from koax.core.rules.statuses import leave_aura
from tests.client.fights import starter
from tests.core.duel.test_duel_rules import DUEL_TUNING
from tests.support import PLAIN_DECK, card, enemy, hero_class, modifier, small_game

TELLS = [
    {"sign": "It drips and rustles.", "before": ["water", "plant"]},
    {"sign": "It smokes.", "before": ["fire", "neutral"], "when": {"health_below": 1}},
]


@pytest.fixture
def duel(launch):
    return starter(launch, DuelScene, "duel")


def telling(heroes=("frog",), **more):
    foe = enemy("dummy", 500, PLAIN_DECK, tells=TELLS, **more)
    return small_game(heroes=heroes, enemies=[foe], tuning=[DUEL_TUNING])


def test_the_tell_is_told_and_each_card_has_one_word(duel):
    player = duel(telling())
    assert player.sees("It drips and rustles.")
    assert player.widget("tell").tip.body[0] == "Its pick: Water or Plant."
    words = [text for text in player.texts() if text.split(" ")[0] in READINGS]
    assert words == ["Even 7–9", "Gamble 6–9", "Unlikely 7–9", "Likely 6–9", "Lose 3–4"]


READINGS = ("Even", "Gamble", "Unlikely", "Likely", "Lose", "Sure")


def test_a_lit_card_counts_the_times_that_it_followed_this_tell(duel):
    game = telling(habits=[1, 1, 100, 1, 1])
    player = duel(game, "keyboard")
    assert not player.sees("\N{MULTIPLICATION SIGN}")
    player.act(Action.GUARD)
    player.act(Action.GUARD)
    assert "2\N{MULTIPLICATION SIGN}" in player.texts()


@pytest.mark.parametrize(("moment", "word"), [("block", "Backfires"), ("turn_end", "Sure hit")])
def test_a_blow_that_would_give_a_guarding_enemy_a_shield_is_no_sure_hit(duel, moment, word):
    shield = {"on": moment, "effects": [{"do": "shield", "amount": 6}]}
    tells = [{"sign": "It crouches.", "before": ["guard"]}]
    tells.append({"sign": "It reels.", "before": PLAIN_DECK, "when": {"health_below": 1}})
    foe = enemy("dummy", 500, PLAIN_DECK, tells=tells, triggers=[shield])
    player = duel(small_game(heroes=("frog",), enemies=[foe], tuning=[DUEL_TUNING]))
    assert sum(text.startswith(word) for text in player.texts()) == 4


def test_no_tell_is_shown_before_a_champion_is_chosen_but_an_innate_element_is(duel):
    player = duel(telling(("frog", "mage"), innate="fire"))
    assert not player.sees("It drips") and player.keys("tell") == []
    assert player.sees("A card of Fire lands as a Neutral hit, with 50% of its roll.")


def test_a_friend_is_asked_with_one_device_alone_and_helps_once(duel, device):
    game = telling(("frog", "mage"))
    player = duel(game, device)
    player.choose("champion:0")
    player.choose("friend:1")
    assert player.sees("helped by Mage") and player.faults() == []
    player.choose("card:0")
    assert game.battle.friends_called == (1,) and game.battle.past[0].clash.spare_roll
    assert player.widget("friend:1").disabled == "Each friend helps once a Duel."


def test_one_key_goes_through_the_friends_and_guard_spends_none(duel):
    game = telling(("frog", "mage", "frog"))
    player = duel(game, "keyboard")
    player.choose("champion:0")
    asked = []
    for _ in range(4):
        player.act(Action.SWAP)
        asked.append(player.scene.friends.chosen)
    player.act(Action.GUARD)
    assert asked == [1, 2, None, 1] and game.battle.friends_called == ()


def test_a_watcher_sees_a_friend_help_and_cannot_ask_one(duel):
    player = duel(telling(("frog", "mage", "frog")), watching=True)
    for command in (ChooseChampion(0), PlayWithFriend(0, 1)):
        player.scene.session.receive(command)
        player.settle()
    player.act(Action.SWAP)
    assert "Mage helps." in player.scene.animator.log and player.scene.friends.chosen is None


def test_a_friend_whose_aura_would_spoil_a_reaction_is_warned_of(duel):
    game = small_game(
        heroes=("frog", "mage"),
        classes=[hero_class("frog", deck=["fire"] * 4), hero_class("mage", deck=["fire"] * 4)],
        enemies=[enemy("dummy", 500, ["plant"] * 4, pattern=["plant"])],
        tuning=[DUEL_TUNING],
    )
    game.apply(ChooseChampion(0))
    leave_aura(game.battle, game.battle.enemy, "ice")
    player = duel(game)
    assert not player.sees("replaces its aura")
    player.act(Action.SWAP)
    assert player.sees("The help replaces its aura of Ice.") and player.faults() == []


def test_a_hit_is_accounted_for_step_by_step(duel):
    game = small_game(
        cards=[card("torch", "fire", 12, **modifier("damage", add=2))],
        classes=[hero_class("frog", deck=["torch"] * 4)],
        enemies=[enemy("dummy", cards=["plant"] * 4, pattern=["plant"], defence=25)],
        tuning=[DUEL_TUNING],
    )
    leave_aura(game.battle, game.battle.enemy, "ice")
    game.battle.enemy.shield = 3
    player = duel(game, "keyboard")
    player.tap(Action.CARD_1)
    roll, lost = game.battle.past[0].clash.hero_roll, 100 - game.battle.enemy.health
    while not player.scene.animator.hit_account:
        player.wait(0.1)
    steps = "+3 more from the card, +2 Torch, ×0.8 defence, ×1.5 Thaw, −3 shield"
    assert player.sees(f"Roll {roll}, {steps} → {lost}")
