"""What the menu does with saves whose content has changed, and with a long past."""

import pytest

from koax import KeptSkill, Setup
from koax.client.screens.common.paging import PAGE
from koax.storage.playthrough import Playthrough
from tests.client.playing import set_out
from tests.storage.playing import fated, play


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_a_save_that_uses_a_missing_mod_offers_a_copy(open_koax, device, language):
    player = open_koax(device=device, language=language, text_size=130)
    play(fated(player.home.store), 3)
    player.home.show_menu()
    player.choose("continue")
    assert player.sees("fate") and player.home.session is None and player.faults() == []
    player.choose("copy")
    assert player.sees("fate") and player.faults() == []
    player.choose("ok")
    assert player.scene.game.party.hero_oaths == ()
    assert len(player.home.store.saves.list()) == 2


def test_a_skill_kept_from_the_menu_is_announced_with_its_achievement(open_koax):
    player = open_koax()
    profile, skills = player.home.store.profile, player.home.content().fate_skills["frog"]
    *kept, fifth = [KeptSkill("frog", each.id) for each in skills if not each.is_one_time][:5]
    profile.kept = tuple(kept)
    profile.offer("some journey", 0, [fifth])
    player.home.show_menu()
    player.choose("keep")
    player.choose(player.keys("keep:")[0])
    player.choose("yes")
    assert "old_soul" in profile.achievements and player.sees("Old Soul")


@pytest.mark.parametrize(("door", "row"), [("records", "entry:"), ("load", "save:")])
def test_a_long_list_is_shown_a_page_at_a_time(open_koax, door, row):
    player = open_koax()
    for number in range(PAGE + 3):
        playthrough = Playthrough.start(player.home.store, Setup(str(number)))
        play(playthrough, 1)
        playthrough.close()
    player.home.show_menu()
    player.choose(door)
    assert len(player.keys(row)) == PAGE
    player.choose("older")
    assert len(player.keys(row)) == PAGE + 3 and player.keys("older") == []
    assert player.scene.focus_key == player.keys(row)[PAGE - 1]
    assert player.look().faults() == []


def test_saving_over_a_journey_that_was_set_aside_replaces_it(open_koax):
    player = open_koax()
    home = player.home
    for seed in ("first", "second"):
        set_out(player, seed)
    (aside,) = [each for each in home.store.saves.list() if each.name]
    home.navigator.open_save(home)
    player.choose(f"save:{aside.id}")
    player.choose("yes")
    named = [(each.name, each.seed) for each in home.store.saves.list() if each.name]
    assert named == [(aside.name, "second")]
