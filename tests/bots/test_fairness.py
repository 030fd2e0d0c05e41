"""Changing only what the screen hides does not change what a bot chooses."""

import pytest
from msgspec.structs import replace

import koax
from koax.bots import BOTS, make_bot
from koax.content import load_content
from koax.core.journey.content import Content
from koax.core.journey.rewards import Find, Reward


def with_other_favourites(game):
    """The same game, but every enemy likes its least favourite picks most."""
    content = game.content
    enemies = {
        name: replace(enemy, habits=tuple(100 // weight**2 for weight in enemy.habits))
        for name, enemy in content.enemies.items()
    }
    twin = game.copy()
    twin.content = Content({**content.entries, "enemies": enemies})
    twin.state.bind(twin.content)
    for fighter in twin.battle.fighters:
        fighter.sheet = twin.content.sheet(fighter.sheet.ids)
    return twin


def with_other_plans(game):
    """The same Hunt, but enemies make other moves at once, and what is marked has rolled 0."""
    twin = game.copy()
    hunt = twin.battle
    for state in hunt.beast_states:
        pattern = hunt.encounter.beasts[state.beast].phases[state.phase].pattern
        state.step, state.moves_at, state.rooted_until = (state.step + 1) % len(pattern), 0, 0
    hunt.threats = tuple(replace(t, attack=replace(t.attack, roll=0)) for t in hunt.threats)
    hunt.missiles = tuple(replace(m, attack=replace(m.attack, roll=0)) for m in hunt.missiles)
    return twin


def assert_same_choices(bot, game, disguise, steps):
    player, twin = make_bot(bot), make_bot(bot)
    for step in range(steps):
        if not game.over:
            command = player.choose(game)
            assert twin.choose(disguise(game).fork(step)) == command
            game.apply(command)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("fight", ["corpse_toad", "leech_lawyer", "bronze_bull"])
def test_no_bot_knows_how_much_an_enemy_likes_each_pick(bot, fight):
    assert_same_choices(bot, koax.new_fight(fight, "reeds"), with_other_favourites, 8)


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_asks_a_cunning_enemy_for_its_weights(bot, monkeypatch):
    game, player = koax.new_fight("king_stork", "reeds"), make_bot(bot)
    for _ in range(6):
        with monkeypatch.context() as patch:
            patch.delattr("koax.core.duel.ai.cunning_weights")
            command = player.choose(game)
        game.apply(command)
    assert game.battle.past


def test_search_cannot_tell_a_beasts_next_move_by_playing_on():
    game, player, twin = koax.new_fight("hydra", "reeds"), make_bot("search"), make_bot("search")
    while game.tick < 600:
        command = player.choose(game)
        assert twin.choose(with_other_plans(game)) == command
        game.apply(command)
    assert twin.lookahead.steps == player.lookahead.steps > 0


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_knows_a_beasts_next_move_or_the_roll_of_its_attack(bot):
    game = koax.new_fight("cerberus_maw", "reeds")
    assert_same_choices(bot, game, with_other_plans, 700)


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_knows_what_is_in_a_crate(bot):
    game = koax.new_fight("goose_crossing", "reeds")
    assert game.battle.closed_crates
    assert_same_choices(bot, game, lambda game: game, 20)


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_knows_the_offer_that_waits_behind_this_one(bot):
    def choice(card):
        game = koax.new_journey("reeds")
        game.journey.agenda = (Find("equipment", "katana"), Reward((card,)))
        return make_bot(bot).choose(game)

    assert len({choice(card.id) for card in load_content().reward_cards[:6]}) == 1
