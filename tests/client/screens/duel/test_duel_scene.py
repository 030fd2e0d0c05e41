import pytest

import koax
from koax import Game, HeroSetup, Setup
from koax.client.kit import Action
from koax.client.screens.duel import layout
from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.duel.turn_history import TurnHistoryScene
from koax.content import load_content
from koax.core.duel.messages import GUARD, ChooseChampion, Guard
from koax.core.rules.commands import Pause, PlayCard
from koax.core.rules.statuses import leave_aura, stun
from koax.core.rules.units import TURN
from tests.client.fights import Aftermath, starter
from tests.core.duel.test_duel_rules import DUEL_TUNING
from tests.support import card, enemy, hero_class, plain_content, small_game, trigger

GIANT = {
    "cards": [card("crush", value=500)],
    "enemies": [enemy("dummy", 1000, ["crush"] * 4, habits=[100, 100, 100, 100, 1])],
}


@pytest.fixture
def duel(launch):
    return starter(launch, DuelScene, "duel")


def next_key(player):
    return (player.keys("champion") or player.keys("card", enabled=True) or ["guard"])[0]


def tip_of(player, key):
    return "".join(piece for piece in player.widget(key).tip.body if isinstance(piece, str))


def test_a_duel_is_won_with_one_device_alone(duel, device):
    game = small_game(heroes=("frog", "mage"), enemies=[enemy("dummy", 12)])
    player = duel(game, device)
    player.choose("champion:1")
    player.choose("guard")
    while not game.over:
        player.choose(next_key(player))
    player.settle()
    assert game.won and game.battle.champion.hero == 1
    assert game.battle.past[0].clash.hero_pick == GUARD
    assert isinstance(player.scene, Aftermath)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_each_card_and_guard_has_a_key(duel, device):
    game = small_game()
    player = duel(game, device)
    player.act(Action.CARD_3)
    player.act(Action.GUARD)
    assert [past.clash.hero_pick for past in game.battle.past] == [2, GUARD]


@pytest.mark.parametrize(
    ("more", "banner"), [({"enemies": [enemy("dummy", 1)]}, "Victory"), (GIANT, "Defeat")]
)
def test_a_banner_says_how_it_ended(duel, more, banner):
    game = small_game(**more)
    player = duel(game, "keyboard")
    while not game.over:
        player.settle()
        player.tap(Action.CARD_1)
    player.wait(0.5)
    player.tap(Action.CONFIRM)  # Skipping the last blow does not skip the banner.
    player.wait(1)
    assert player.sees(banner)


def test_the_calculator_follows_the_card_that_is_pointed_at(duel):
    game = small_game(enemies=[enemy("dummy", cards=["plant", "water", "neutral", "ice"])])
    player = duel(game)
    player.hover("card:1")
    assert player.sees("If you play Fire") and player.keys("matchup") == []
    assert player.sees("Beats Plant. Loses to Water. 38% against Neutral. Beats Ice.")
    player.act(Action.ODDS)
    assert tip_of(player, "matchup:0") == "You have the advantage.\nYou deal 6–9."
    assert tip_of(player, "matchup:1") == "The enemy has the advantage.\nYou take 6–9."
    assert tip_of(player, "matchup:2").startswith("You win 6 in 16, and deal 7–9.")
    assert tip_of(player, "matchup:4") == "You deal 3–4."
    assert {"100%", "0%", "38%"} <= set(player.texts())


def test_the_calculator_foresees_a_reaction(duel):
    game = small_game(enemies=[enemy("dummy", cards=["plant"])])
    leave_aura(game.battle, game.battle.enemy, "ice")
    player = duel(game)
    player.act(Action.ODDS)
    player.hover("card:1")
    assert "You deal 9–13 with Thaw." in tip_of(player, "matchup:0")
    assert player.sees("Thaw")


def test_trying_out_heroes_shows_their_cards_and_changes_nothing(duel):
    game = small_game(heroes=("frog", "mage"), classes=[hero_class("mage", deck=["ice"] * 4)])
    before, player = game.checksum(), duel(game)
    assert player.sees("Simple") and not player.sees("Ice")
    player.hover("champion:1")
    assert player.sees("Ice")
    player.click("card:0")
    assert player.sees("Choose who fights first.")
    assert game.checksum() == before


def test_the_choice_opens_on_the_fittest_hero(duel):
    game = small_game(heroes=("frog", "mage"))
    game.party.heroes[0].health = 3
    assert duel(game, "keyboard").scene.focus_key == "champion:1"


def test_the_calculator_warns_of_a_wound_and_then_of_death(duel):
    assert not duel(small_game()).sees("You could")
    player = duel(small_game(**GIANT))
    assert player.sees("You could take a wound.")
    player.choose("card:0")
    assert player.sees("You could die this turn.")
    assert player.widget("badge:1:wounds").tip.body == "Dies at 0 health."


def test_a_card_that_the_enemy_is_immune_to_is_not_shown_as_a_winner(duel):
    player = duel(small_game(enemies=[enemy("dummy", cards=["plant"], innate="fire")]))
    player.act(Action.ODDS)
    player.hover("card:1")
    assert "No effect" in player.texts() and "100%" not in player.texts()
    assert player.sees("Your card has no effect on this enemy.") and player.faults() == []


def test_the_odds_tell_what_a_win_costs_and_what_a_lull_does(duel):
    thorns = trigger("hurt", {"do": "damage", "amount": 3, "piercing": True})
    game = small_game(enemies=[enemy("dummy", cards=["plant"], **thorns)])
    game.battle.tick = (game.battle.RIVER_TURN - 1) * TURN
    player = duel(game)
    player.act(Action.ODDS)
    player.hover("card:1")
    assert tip_of(player, "matchup:0").endswith("You deal 8–11. You lose 5 this turn.")
    player.hover("guard")
    assert tip_of(player, "matchup:4") == (
        "Nobody strikes. The enemy loses 2 this turn. You lose 2 this turn."
    )


def test_a_fighter_who_cannot_be_stunned_yet_wears_a_badge(duel):
    game = small_game()
    stun(game.battle, game.battle.champion, game.battle.enemy, 30)
    player = duel(game)
    worn = []
    for _ in range(4):
        worn.append(bool(player.keys("badge:0:steady")))
        player.choose("guard")
    assert worn == [False, True, True, False]


def test_a_card_whose_healing_is_used_up_no_longer_offers_it(duel):
    game = small_game(cards=[card("neutral", effects=[{"do": "heal", "amount": 7}])])
    assert duel(game).sees("Heal 7")
    game.battle.champion.heals_used = (0, 0)
    game.battle.enemy.heals_used = (0, 1, 2, 3) * 2
    player = duel(game)
    player.act(Action.ODDS)
    assert player.sees("Its healing is used up") and not player.sees("Heal 7")


def test_a_card_shows_only_the_rules_that_act_in_a_duel(duel):
    effects = [
        {"do": "push", "cells": -1},
        {"do": "mana", "amount": 1},
        {"do": "shield", "amount": 3},
    ]
    player = duel(small_game(cards=[card("neutral", effects=effects)]))
    shown = " ".join([*player.texts(), tip_of(player, "enemy:0")])
    assert "Gain 3 shield." in shown
    assert "Pull" not in shown and "mana" not in shown


def test_no_odds_are_left_on_show_once_the_duel_is_over(duel):
    game = small_game(enemies=[enemy("dummy", 1)])
    player = duel(game)
    scene = player.scene
    while not game.over:
        player.choose(next_key(player))
    assert not scene.timeline.busy and scene.calculator is None


def test_a_cooling_card_says_when_it_is_ready_and_focus_leaves_it(duel):
    game = small_game(cards=[card("neutral", cooldown=2)])
    player = duel(game, "keyboard")
    player.act(Action.ODDS)
    player.choose("card:0")
    assert player.widget("card:0").disabled == "Ready in 2 turns."
    assert player.scene.focus_key == "card:1"
    assert len(player.keys("matchup")) == 5 - (game.battle.past[0].clash.enemy_pick < GUARD)


def test_a_press_during_the_clash_only_skips_it(duel):
    game = small_game()
    player = duel(game, "keyboard")
    player.tap(Action.CARD_1)
    player.wait(0.5)
    player.tap(Action.CARD_2)
    assert len(game.battle.past) == 1 and not player.scene.timeline.busy
    assert player.sees("Turn 2")


def test_health_falls_only_when_the_blow_lands(duel):
    player = duel(small_game(**GIANT), "keyboard")
    player.tap(Action.CARD_1)
    player.wait(1)
    assert player.sees("40 / 40")
    player.settle()
    assert player.sees("20 / 40") and player.keys("badge:1:wounds")


def test_a_stunned_hero_lets_the_turn_pass(duel, device):
    game = small_game()
    stun(game.battle, game.battle.enemy, game.battle.champion, 30)
    player = duel(game, device)
    assert player.keys("card", enabled=True) == [] and player.sees("You are stunned")
    player.choose("guard")
    assert len(player.keys("card", enabled=True)) == 4


@pytest.mark.parametrize("heroes", [2, 3])
def test_another_hero_steps_in(duel, heroes):
    game = small_game(heroes=("frog",) * heroes, **GIANT)
    player = duel(game, "keyboard")
    while game.party.heroes[0].alive:
        player.choose(next_key(player))
    assert player.sees("Who steps in?") == (heroes == 3)
    if heroes == 3:
        player.choose("champion:1")
    assert player.sees("Frog 2") and len(player.keys("card", enabled=True)) == 4


def test_the_river_is_announced(duel):
    game = small_game()
    game.battle.tick = 27 * TURN
    player = duel(game)
    assert player.sees("The river rises in 2 turns.")
    player.choose("guard")
    player.choose("guard")
    assert player.sees("The river deals 2 to both this turn.")


def test_past_turns_are_read_back_after_loading(duel, device):
    game = koax.new_fight("duel", "reeds", heroes=["frog"])
    game.apply(PlayCard(0))
    game.apply(Guard())
    player = duel(koax.loads(koax.dumps(game)), device, text_size=130)
    player.choose("past")
    assert isinstance(player.scene, TurnHistoryScene) and player.keys("turn") == [
        "turn:2",
        "turn:1",
    ]
    assert player.faults() == []


def test_pausing_goes_through_the_rules(duel, device):
    game = small_game()
    before, player = game.checksum(), duel(game, device)
    player.choose("pause")
    assert game.battle.paused
    player.choose("resume")
    assert game.checksum() == before and isinstance(player.scene, DuelScene)


def test_a_duel_that_was_saved_while_paused_can_be_resumed(duel):
    game = small_game(heroes=("frog", "mage"))
    game.apply(Pause())
    player = duel(game)
    player.choose("resume")
    player.choose("champion:0")
    assert game.battle.champion


def test_a_watcher_sees_the_duel_and_cannot_play(duel):
    game = small_game(heroes=("frog", "mage"))
    player = duel(game, watching=True, lesson=True)
    assert player.scene.lesson is None and player.keys("champion", enabled=True) == []
    for command in (ChooseChampion(1), PlayCard(0), PlayCard(1)):
        player.scene.session.receive(command)
    player.settle()
    player.click("card:2")
    assert player.sees("Turn 3") and player.sees("Mage") and player.sees("only watching")
    assert len(game.battle.past) == 2


def test_a_champion_of_another_seat_is_theirs_to_play(duel):
    heroes = HeroSetup("frog"), HeroSetup("mage", owner=1)
    player = duel(Game.start(plain_content(), Setup("", heroes, "dummy")))
    player.choose("champion:1")
    assert player.widget("guard").disabled == "Another player decides this."
    player.scene.session.receive(PlayCard(0, seat=1))
    player.settle()
    assert player.sees("Turn 2")


def test_the_first_duel_teaches_by_doing(duel, device):
    game = small_game(heroes=("frog", "mage"), tuning=[DUEL_TUNING])
    player = duel(game, device, lesson=True, text_size=130)
    for key in ("champion:0", None, "card:1", "guard", "friend:1", "card:0", None, "chart"):
        assert player.scene.lesson and player.look().faults() == []
        if key != "chart":
            assert player.scene.lesson.bubble.collidelist(layout.HAND) == -1
        if key:
            player.choose(key)
        elif device == "mouse":
            player.click_at((640, 10))
        else:
            player.tap(Action.CONFIRM)
        player.settle()
    assert player.app.settings.lessons_done == ["duel"]


@pytest.mark.parametrize("text_size", [100, 130])
def test_everything_fits_throughout_a_duel(duel, text_size):
    game = koax.new_fight(
        "empusa", "reeds", heroes=[HeroSetup("frog", "W" * 40), "mage", "warrior"]
    )
    player = duel(game, "keyboard", text_size=text_size)
    while not game.over:
        assert player.faults() == []
        player.navigate(next_key(player))
        player.tap(Action.CONFIRM)
        player.wait(1.8)
        assert player.look().faults() == []
        player.settle()


@pytest.mark.long
@pytest.mark.parametrize("text_size", [100, 130])
def test_everything_fits_against_every_enemy(duel, text_size):
    content = load_content()
    for encounter in content.encounters.values():
        if encounter.kind == "duel":
            game = koax.new_fight(encounter.id, heroes=list(content.classes))
            player = duel(game, text_size=text_size)
            for key in player.keys(""):
                player.hover(key)
                player.wait(0.4)
                assert player.faults() == [], (encounter.id, key)
