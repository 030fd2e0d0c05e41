import pygame
import pytest

from koax.client.screens.new_journey.scene import daily_seed
from koax.client.screens.title.scene import TitleScene
from koax.core.party.party import KeptSkill
from tests.client.playing import set_out


def retype(player, key, text):
    player.choose(key)
    for _ in player.scene.value:
        player.key(pygame.KSCAN_BACKSPACE)
        player.key(pygame.KSCAN_BACKSPACE, down=False)
    player.type(text)
    player.choose("done")


def save_as(player, name):
    player.choose("bar:pause")
    player.choose("save")
    retype(player, "new", name)


def test_a_first_start_has_nothing_to_continue_or_load(open_koax):
    player = open_koax()
    assert player.scene.focus_key == "new"
    assert player.keys("continue") == []
    assert player.widget("load").disabled


def test_the_party_sets_out_as_chosen(open_koax, device):
    player = open_koax(device=device)
    player.choose("new")
    assert player.widget("class:bard").disabled
    for key in ("class:mage", "class:warrior", "class:bard", "oaths"):
        player.choose(key)
    oath = player.keys("oath:")[1]
    player.choose(oath)
    player.choose("back")
    retype(player, "name:bard", "<b>Zé</b>")
    retype(player, "seed", "my pond")
    player.choose("start")
    game = player.home.session.game
    heroes = [(hero.hero_class, hero.name) for hero in game.party.heroes]
    assert heroes == [("frog", "Frog"), ("bard", "<b>Zé</b>")]
    assert (game.setup.seed, game.setup.oaths) == ("my pond", (oath.removeprefix("oath:"),))


def test_a_party_needs_at_least_one_hero(open_koax):
    player = open_koax()
    for key in ("new", "class:frog", "class:mage", "class:warrior", "start"):
        player.choose(key)
    assert player.home.session is None
    assert player.sees("Choose at least one hero.")


@pytest.mark.parametrize("name", ["  ", "MAGE"])
def test_an_empty_or_taken_name_is_refused(open_koax, name):
    player = open_koax()
    player.choose("new")
    retype(player, "name:frog", name)
    assert player.widget("name:frog").value == "Frog"


def test_the_daily_journey_has_todays_seed_and_no_kept_skills(open_koax):
    player = open_koax()
    player.home.store.profile.kept = (KeptSkill("frog", "hoard"),)
    player.choose("new")
    assert player.sees("1 kept skill")
    for key in ("back", "daily", "start"):
        player.choose(key)
    game = player.home.session.game
    assert game.setup.seed == daily_seed()
    assert game.party.heroes[0].skills == ()


def test_a_skill_left_waiting_is_offered_once(open_koax, device):
    player = open_koax(device=device)
    player.home.store.profile.offer("some journey", 0, [KeptSkill("frog", "hoard")])
    player.home.show_menu()
    for key in ("keep", "keep:frog:hoard", "yes"):
        player.choose(key)
    assert player.home.store.profile.kept == (KeptSkill("frog", "hoard"),)
    assert isinstance(player.scene, TitleScene)
    assert player.keys("keep") == []


def test_a_named_save_brings_back_its_moment_after_a_question(open_koax, device):
    player = open_koax(device=device)
    set_out(player)
    before = player.home.session.game.checksum()
    save_as(player, "At the jetty")
    for key in ("resume", "leave", "yes", "bar:pause", "load", "save:named At the jetty"):
        player.choose(key)
    assert player.home.session.game.checksum() != before
    player.choose("yes")
    assert player.home.session.game.checksum() == before


def test_replacing_and_deleting_a_save_both_ask_first(open_koax):
    player = open_koax()
    set_out(player)
    saves = player.home.store.saves
    save_as(player, "Mine")
    first = saves.find("named Mine")
    for key in ("save", "save:named Mine", "no", "delete:named Mine", "no"):
        player.choose(key)
    assert saves.find("named Mine") == first
    for key in ("delete:named Mine", "yes"):
        player.choose(key)
    assert saves.find("named Mine") is None


def test_a_new_journey_sets_the_last_aside(open_koax):
    player = open_koax()
    set_out(player, "first")
    player.home.show_menu()
    for key in ("new", "start"):
        player.choose(key)
    assert "first" in [save.seed for save in player.home.store.saves.list()]
