import math

from koax.client.kit import Action
from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.new_journey.scene import NewJourneyScene
from koax.client.screens.saves.scene import LoadScene
from koax.client.screens.wipe.scene import WipeScene, cause_of, how_near
from koax.core.journey.fighting import Fighting
from koax.core.journey.wipe_and_victory import Wipe
from koax.core.party.party import KeptSkill
from koax.core.rules.battle import RIVER
from tests.client import playing
from tests.client.screens.party.situations import grow, on_the_map, play, set_out, wiped


def seasoned_and_wiped():
    game = on_the_map(set_out())
    grow(game, 0, 7)
    grow(game, 1, 7)
    return wiped(game)


def test_a_killers_own_power_is_not_named_as_its_weapon():
    wipe = Wipe("king_stork", "king_stork", "king_stork")
    assert cause_of(set_out().content, wipe) == "King Stork killed the last hero."


def test_game_over_gives_the_cause_the_statistics_and_four_ways_on(launch):
    player = play(launch, seasoned_and_wiped())
    assert player.sees("King Stork killed the last hero with Beak Jab.")
    assert player.sees("Damage dealt")
    assert {"go_on", "load", "menu", "quit"} <= set(player.keys())
    player.choose("quit")
    assert not player.app.running


def test_game_over_tells_how_near_the_party_came():
    game = set_out()
    game.journey.move_on(Fighting("corpse_toad"))
    toad = game.battle.enemy
    game.battle.set_health(toad, toad.health // 2)
    toad.safe_until = 10**6
    while game.battle:
        game.apply(game.legal()[-1])
    percent = math.ceil(100 * toad.health / toad.sheet.max_health)
    assert 0 < percent < 100
    assert how_near(game.content, game.journey.phase) == f"Corpse Toad had {percent}% health left."
    horde = Wipe("regatta", None, RIVER, enemies_left=3)
    assert how_near(game.content, horde) == "3 enemies were left."


def test_a_new_journey_after_a_wipe_sets_out_with_the_skill_that_is_kept(open_koax):
    player = open_koax()
    playing.set_out(player)
    session = player.home.session
    grow(session.game, 0, 7)
    wiped(session.game)
    session.show()
    for key in ("new", "keep:frog:extra_action", "yes"):
        player.choose(key)
    assert isinstance(player.scene, NewJourneyScene)
    assert player.home.store.profile.kept == (KeptSkill("frog", "extra_action"),)


def test_a_death_with_no_killer_has_a_cause_too():
    content = set_out().content
    assert "the river rose" in cause_of(content, Wipe("king_stork", None, RIVER))
    assert cause_of(content, Wipe("king_stork", None, "poison")) == "The last hero died of Poison."


def test_a_skill_is_kept_only_after_asking_and_then_the_map_restarts(launch, device):
    game = seasoned_and_wiped()
    player = play(launch, game, device)
    player.choose("go_on")
    assert player.keys("keep:") == ["keep:frog:extra_action", "keep:mage:extra_action"]
    for key in ("keep:mage:extra_action", "no", "back"):
        player.choose(key)
    assert isinstance(player.scene, WipeScene)
    assert game.party.kept == ()

    for key in ("go_on", "keep:mage:extra_action", "yes"):
        player.choose(key)
    assert game.party.kept == (KeptSkill("mage", "extra_action"),)
    assert player.sees("The map begins again")
    assert player.sees("Extra Action is kept for good, for every Mage.")
    player.choose("ok")
    assert isinstance(player.scene, CharonScene)


def test_with_no_skill_to_keep_the_screen_says_so(launch):
    player = play(launch, wiped(on_the_map(set_out())))
    assert player.sees("There is no skill to keep.")
    player.choose("go_on")
    assert player.sees("The map begins again")


def test_the_history_of_an_earlier_party_stays_readable(launch, device):
    player = play(launch, wiped(on_the_map(set_out())), device)
    for key in ("go_on", "ok", "bar:history"):
        player.choose(key)
    assert player.sees("Party 2 of 2")
    assert not player.sees("died")
    player.choose("earlier")
    assert player.sees("The party set out on 2031-05-04 at 09:30.")
    assert player.sees("The party has ended.")


def test_a_long_history_scrolls_to_its_end(launch):
    game = on_the_map(set_out())
    grow(game, 0, 43)
    player = play(launch, wiped(game), "gamepad")
    player.act(Action.HISTORY)
    assert not player.sees("The party has ended.")
    player.navigate("entries:0")
    player.act(Action.DOWN)
    player.act(Action.DOWN)
    assert player.sees("The party has ended.")


def test_after_the_menu_or_the_saves_the_choice_is_still_waiting(open_koax):
    player = open_koax()
    playing.set_out(player)
    session = player.home.session
    grow(session.game, 0, 7)
    wiped(session.game)
    session.playthrough.save()
    session.show()
    player.choose("load")
    assert isinstance(player.scene, LoadScene)
    player.act(Action.BACK)
    for key in ("menu", "continue", "go_on"):
        player.choose(key)
    assert player.keys("keep:") == ["keep:frog:extra_action"]


def test_a_key_that_is_still_held_from_the_fight_does_not_move_the_focus(open_koax):
    player = open_koax(device="keyboard")
    playing.set_out(player)
    player.hold(Action.RIGHT)
    playing.arrive(player, Wipe("king_stork", "king_stork", "king_stork"))
    player.wait(1)
    assert isinstance(player.scene, WipeScene) and player.scene.focus_key == "go_on"
    player.release(Action.RIGHT)
    player.hold(Action.RIGHT)
    player.wait(1)
    assert player.scene.focus_key not in ("go_on", "new")
