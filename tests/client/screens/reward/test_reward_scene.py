import pytest

from koax.client.screens.map.scene import MapScene
from koax.client.ui.graphics.text import plain
from koax.client.ui.input.actions import Action
from koax.core.journey.rewards import Reward
from tests.client.playing import arrive, press

REWARD = Reward(("hailstorm", "hemlock", "storm_cloud"), upgrade=True, coins=25)


def test_a_new_card_replaces_one_only_when_it_is_confirmed(at, device):
    player, journey = at(REWARD, device)
    mage = journey.party.heroes[1]
    deck = mage.deck
    assert player.sees("Crack")
    press(player, "card:0", "slot:1:1", "slot:1:2")
    assert mage.deck == deck
    press(player, "yes")
    assert (mage.deck[2], mage.spare_cards) == ("hailstorm", (deck[2],))
    assert isinstance(player.scene, MapScene)


def test_a_second_click_confirms_and_confirm_pressed_again_and_again_does_not(at, device):
    player, journey = at(REWARD, device)
    press(player, "card:0", "slot:1:2", "slot:1:2")
    assert (journey.party.heroes[1].deck[2] == "hailstorm") == (device == "mouse")


def test_confirm_pressed_again_and_again_upgrades_nothing(at):
    player, journey = at(REWARD, "keyboard")
    press(player, "upgrade")
    for _ in range(5):
        player.act(Action.CONFIRM)
    assert journey.phase == REWARD


def test_an_upgrade_goes_the_way_that_was_picked(at, device):
    player, journey = at(REWARD, device)
    frog = journey.party.heroes[0]
    card = frog.deck[1]
    press(player, "upgrade", "slot:0:1", "way:different")
    assert frog.deck[1] == f"{card}+d"


@pytest.mark.parametrize(("keys", "gain"), [(["coins"], 25), (["leave", "yes"], 0)])
def test_a_reward_can_be_coins_or_nothing(at, keys, gain):
    player, journey = at(REWARD)
    before = journey.coins
    press(player, *keys)
    assert journey.coins == before + gain
    assert isinstance(player.scene, MapScene)


def test_a_card_tells_its_rarity_and_class_and_a_rare_one_is_announced(at, monkeypatch):
    player, journey = at(REWARD)
    cards, sounds = journey.content.cards.values(), []
    monkeypatch.setattr(player.app.audio, "play", sounds.append)
    for rarity in ("common", "rare"):
        assert not sounds
        card = next(card for card in cards if (card.rarity, card.hero_class) == (rarity, "mage"))
        arrive(player, Reward((card.id,)))
        assert player.sees(f"{rarity.title()} • Mage card")
    assert sounds


def test_a_card_tells_what_it_works_with_and_the_one_in_focus_how_it_has_grown(at):
    def teach(journey):
        journey.party.add_relic("hydra_gall")
        journey.party.heroes[1].grow(journey.party.heroes[1].deck[2], 137)

    player, _ = at(REWARD, "keyboard", teach)
    assert player.sees("Provides Poison for Hydra's Gall")
    press(player, "card:1")
    assert player.sees("Provides Poison for Hydra's Gall") and not player.sees("137")
    player.navigate("slot:1:2")
    player.step()
    assert player.sees("137")


def test_a_strong_card_tells_how_much_of_it_counts_in_a_clash(at):
    player, journey = at(REWARD, "keyboard")
    strongest = max(journey.content.cards.values(), key=journey.content.tuning.duel.excess)
    arrive(player, Reward((strongest.id,)))
    assert "In a Duel it clashes as" in plain(player.widget("card:0").tip.body)
