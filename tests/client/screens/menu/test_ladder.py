"""Choosing a difficulty and the skills to carry, and seeing what is locked and unlocked."""

import shutil
from pathlib import Path

from koax import Abandon, KeptSkill, Setup
from koax.client.screens.records.journey import ReadingPage
from tests.client.playing import set_out
from tests.client.screens.party.situations import wiped

SAMPLES = Path(__file__).parents[3] / "samples" / "v1"
KEPT = tuple(KeptSkill("frog", each) for each in ("hoard", "tough", "melee_die", "ranged_die"))


def frogs_skills(player):
    return set(player.home.session.game.party.heroes[0].skills)


def test_a_new_profile_sets_out_gently_and_cannot_choose_a_hard_difficulty(open_koax):
    player = open_koax()
    player.choose("new")
    player.choose("difficulty")
    assert player.keys("difficulty:", enabled=True) == ["difficulty:standard", "difficulty:gentle"]
    assert "win at Standard with no wipe" in player.widget("difficulty:hard_1").disabled
    player.choose("back")
    player.choose("start")
    game = player.home.session.game
    assert game.journey.difficulty == "gentle" and game.party.locked.relics


def test_the_daily_journey_and_the_option_open_everything(open_koax):
    player = open_koax()
    player.choose("daily")
    player.choose("start")
    game = player.home.session.game
    assert (game.journey.difficulty, game.party.locked.relics) == ("standard", ())
    player.home.show_menu()
    for key in ("options", "everything_open", "back", "new", "difficulty", "difficulty:hard_10"):
        player.choose(key)
    assert player.sees("Difficulty: Hard 10")
    player.choose("start")
    game = player.home.session.game
    assert (game.journey.difficulty, game.party.locked.relics) == ("hard_10", ())


def test_on_a_hard_difficulty_the_player_chooses_the_skills_and_they_are_remembered(
    open_koax, device
):
    player = open_koax(device=device)
    profile = player.home.store.profile
    profile.kept, profile.hardest_won, profile.carried = KEPT, 0, KEPT[:3]
    for key in ("new", "difficulty", "difficulty:hard_1", "start", "carry:tough"):
        player.choose(key)
    assert player.widget("done").disabled
    player.choose("carry:ranged_die")
    player.choose("done")
    assert frogs_skills(player) == {"hoard", "melee_die", "ranged_die"}
    assert {each.skill for each in open_koax().home.store.profile.carried} == frogs_skills(player)


def test_after_a_wipe_the_skill_just_kept_can_take_the_place_of_another(open_koax):
    player = open_koax()
    player.home.store.profile.kept = KEPT[:3]
    set_out(player, difficulty="hard_1", carried=KEPT[:3])
    game = player.home.session.game
    game.party.heroes[0].learn(game.content, "ranged_die")
    wiped(game)
    player.home.session.show()
    player.settle()
    for key in ("go_on", "keep:frog:ranged_die", "yes", "carry:ranged_die", "done"):
        player.choose(key)
    assert frogs_skills(player) == {"tough", "melee_die", "ranged_die"}
    assert player.home.store.profile.kept == KEPT


def test_the_end_of_a_journey_shows_what_it_unlocked_and_the_codex_what_is_locked(open_koax):
    player = open_koax()
    home = player.home
    progress = home.progress(home.content())
    home.start(progress.setup(Setup("reeds")))
    journey = home.session.game.journey
    journey.enter_map(1)
    home.session.tracker.follow(journey.events, None, 0)
    home.session.send(Abandon())
    home.session.show()
    player.settle()
    (unlock,) = progress.unlocked_in(home.playthrough.key)
    assert player.keys("unlocked:") == [f"unlocked:{kind}:{name}" for kind, name in unlock.entries]
    assert player.sees("Cross two maps.") and player.sees("1/2")
    for key in ("menu", "codex", "entry:sisyphus_boulder"):
        player.choose(key)
    assert player.sees(progress.content.achievements["repertory"].text)


def test_a_journey_of_the_first_release_gets_its_record_from_its_replay(open_koax, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(SAMPLES / "koax.db", tmp_path / "home")
    player = open_koax(mods=[SAMPLES / "keepsake"])
    archive = player.home.store.replays
    (past,) = archive.journeys()
    player.choose("records")
    player.choose("route")
    while isinstance(player.scene.page, ReadingPage):
        player.step()
    player.choose("tab:fights")
    assert len(player.keys("fight:")) == past.summary.statistics.fights
    assert len(archive.record(past.id).route.legs) == 3 + past.summary.wipes
