"""No trick pays: each wipe or victory gives one skill, whatever is quit or loaded around it."""

import pytest

import koax
from koax import KeptSkill
from koax.core.journey.charon import AtCharon
from koax.core.journey.wipe_and_victory import Victory, Wipe
from koax.storage.errors import StorageError
from koax.storage.playthrough import Playthrough
from koax.storage.replay import verify
from tests.storage.playing import BLESSED, DOOMED, fated, in_phase, mod, play, skilled


def wipe(store, save_id):
    playthrough = Playthrough.load(store, save_id, DOOMED)
    play(playthrough, until=in_phase(Wipe))
    return playthrough


def keep_first(playthrough):
    command = playthrough.game.legal()[0]
    playthrough.apply(command)
    return KeptSkill(command.hero_class, command.skill)


def waiting(store):
    return store.profile.waiting_choices(koax.new_party().content)


@pytest.fixture
def older(store):
    """The id of a save whose heroes have skills to keep."""
    playthrough = fated(store)
    play(playthrough, until=skilled)
    return playthrough.save_as("Older").id


def test_a_kept_skill_is_there_from_the_start_of_the_next_journey(store, reopen, older):
    kept = keep_first(wipe(store, older))
    heroes = fated(reopen()).game.party.heroes
    assert [KeptSkill(h.hero_class, skill) for h in heroes for skill in h.skills] == [kept]


def test_quitting_during_a_wipe_leaves_the_choice_waiting(store, reopen, older):
    offers = wipe(store, older).game.legal()
    store = reopen()
    again = Playthrough.load(store, mods=DOOMED)
    assert again.game.legal() == offers and len(waiting(store)) == 1
    assert (keep_first(again),) == store.profile.kept and waiting(store) == []


def test_loading_the_wipe_again_earns_no_second_skill_and_keeps_the_first(store, older):
    playthrough = wipe(store, older)
    at_the_wipe = playthrough.save_as("Wipe")
    kept = keep_first(playthrough)
    again = Playthrough.load(store, at_the_wipe.id, DOOMED)
    assert again.game.legal() == [koax.Restart()]
    again.apply(koax.Restart())
    assert again.game.party.kept == store.profile.kept == (kept,)
    verify(again.recorder.replay())


def test_wiping_again_from_an_older_save_earns_nothing(store, older):
    kept = keep_first(wipe(store, older))
    again = wipe(store, older)
    assert again.game.legal() == [koax.Restart()] and waiting(store) == []
    assert again.game.party.kept == (kept,)


def test_two_wipes_from_one_older_save_are_one_waiting_choice(store, older):
    wipe(store, older)
    wipe(store, older)
    assert len(waiting(store)) == 1


def test_a_choice_left_for_a_new_journey_is_claimed_from_the_menu_once(store, reopen, older):
    left = wipe(store, older)
    fated(store)
    store = reopen()
    (choice,) = waiting(store)
    with pytest.raises(StorageError, match="not on offer"):
        store.claim(choice, KeptSkill("frog", "unheard_of"))
    store.claim(choice, choice.offers[0])
    with pytest.raises(StorageError, match="not on offer"):
        store.claim(choice, choice.offers[1])
    store = reopen()
    (shelved,) = [save for save in store.saves.list() if save.journey == left.key and save.wipes]
    assert Playthrough.load(store, shelved.id, DOOMED).game.legal() == [koax.Restart()]
    assert store.profile.kept == choice.offers[:1]


def test_a_choice_claimed_from_the_menu_cannot_be_made_in_the_open_game_too(store, older):
    playthrough = wipe(store, older)
    (choice,) = waiting(store)
    store.claim(choice, choice.offers[1])
    with pytest.raises(koax.Rejected):
        keep_first(playthrough)
    assert store.profile.kept == (choice.offers[1],)


def test_each_further_wipe_and_each_journey_on_the_same_seed_pays_once_more(store, older):
    keep_first(wipe(store, older))
    for playthrough in (Playthrough.load(store, mods=BLESSED), fated(store)):
        play(playthrough, until=skilled)
        keep_first(wipe(store, playthrough.save_as("Later").id))
    assert len(set(store.profile.kept)) == 3


def test_a_victory_pays_and_counts_once_and_stays_on_the_record(store):
    playthrough = fated(store)
    play(playthrough, until=lambda game: game.journey.depth == 2)
    before = playthrough.save_as("Last map")
    play(playthrough, until=in_phase(Victory))
    keep_first(playthrough)
    play(Playthrough.load(store, before.id, BLESSED), until=lambda game: game.over)
    Playthrough.load(store, before.id, BLESSED).close()
    assert len(store.profile.kept) == len(store.profile.victories) == 1
    (past,) = store.replays.journeys()
    assert past.summary.won and verify(store.replays.read(past.id)).won


def test_loading_an_older_save_keeps_a_wipe_counted_as_it_keeps_its_skill(store, reopen, older):
    wipe(store, older)
    store = reopen()
    assert Playthrough.load(store, older, BLESSED).game.wipes == 1
    assert wipe(store, older).game.wipes == 2
    again = Playthrough.load(store, older, BLESSED)
    assert again.game.wipes == verify(again.recorder.replay()).wipes == 2


def test_a_wipe_that_only_an_older_profile_knows_of_is_counted_too(store, older):
    playthrough = wipe(store, older)
    keep_first(playthrough)
    store.commit({("wipes", playthrough.key): None})
    assert Playthrough.load(store, older, BLESSED).game.wipes == 1


def test_a_daily_journey_neither_uses_nor_earns_kept_skills(store, older):
    kept = keep_first(wipe(store, older))
    daily = fated(store, keeps_skills=False)
    play(daily, until=skilled)
    daily = wipe(store, daily.save_as("Daily").id)
    assert (daily.game.party.kept, daily.game.legal()) == ((), [koax.Restart()])
    assert store.profile.kept == (kept,) and waiting(store) == []


def test_reloading_draws_no_other_threads(store):
    playthrough = fated(store)
    play(playthrough, until=lambda game: in_phase(AtCharon)(game) and game.party.heroes[0].xp > 7)
    save, threads = playthrough.save_as("Charon"), set()
    for _ in range(2):
        again = Playthrough.load(store, save.id, BLESSED)
        again.apply(koax.LevelUp(0))
        threads.add(again.game.party.heroes[0].threads)
        threads.add(Playthrough.load(store, mods=BLESSED).game.party.heroes[0].threads)
    assert [len(each) for each in threads] == [3]


def test_a_kept_skill_waits_for_its_mod_and_follows_its_replacement(store):
    store.profile.kept = (KeptSkill("frog", "old_trick"),)
    assert fated(store).game.party.kept == ()
    heir = mod("tricks", skills=[{"id": "new_trick", "name": "New", "replaces": ["old_trick"]}])
    assert fated(store, [*BLESSED, heir]).game.party.kept == (KeptSkill("frog", "new_trick"),)
