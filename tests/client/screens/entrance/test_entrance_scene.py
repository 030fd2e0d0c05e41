import pytest

from koax import Setup
from koax.client.app.router import viewer_for
from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.entrance.scene import EntranceScene
from koax.client.ui.input.actions import Action
from koax.content import load_content
from tests.client.past import recording
from tests.client.screens.replay.test_replay_viewer import watch_to_the_end
from tests.gallery.bosses import begin_next_phase

CONTENT = load_content()


def meet(player, fight):
    player.home.start(Setup("reeds", fight=fight))
    player.wait(2.5)
    return player.home.session.game


def test_a_boss_arrives_with_its_rule_and_its_words_and_any_press_starts_the_fight(
    open_koax, device
):
    player = open_koax(device=device)
    game = meet(player, "king_stork")
    before = game.checksum()
    assert player.sees(CONTENT.encounters["king_stork"].rule.text)
    assert player.sees("Your king takes a personal interest")
    if device == "mouse":
        player.click_at((640, 360))
    else:
        player.tap(Action.CONFIRM)
    assert isinstance(player.scene, DuelScene)
    assert game.checksum() == before


def test_a_hunts_clock_waits_for_the_entrance_which_ends_by_itself_and_comes_only_once(open_koax):
    player = open_koax()
    game = meet(player, "argus")
    assert (type(player.scene), game.tick) == (EntranceScene, 0)
    player.settle()
    player.home.session.show()
    assert player.scene.real_time


def test_an_ordinary_enemy_has_no_entrance(open_koax):
    player = open_koax()
    player.home.start(Setup("reeds", fight="duel"))
    assert isinstance(player.scene, DuelScene)


@pytest.mark.parametrize("boss", ["king_stork", "philocleon", "argus"])
def test_every_kind_of_fight_shows_the_rule_and_the_backdrop_and_announces_a_phase(open_koax, boss):
    player = open_koax()
    player.app.settings.lessons_done = ["duel", "skirmish", "hunt"]
    meet(player, boss)
    player.settle()
    first, second, *_rest = CONTENT.enemies[boss].phases
    assert player.scene.background == boss
    assert player.sees(CONTENT.encounters[boss].rule.name)
    assert player.sees(first.name)
    assert not player.sees(second.text)
    begin_next_phase(player)
    assert player.sees(second.text)


def test_a_replay_waits_for_the_entrance_and_then_plays_the_fight(launch):
    player = launch(lambda app: viewer_for(app, recording("socrates")))
    assert watch_to_the_end(player) == {"EntranceScene", "DuelScene", "ResultScene"}
