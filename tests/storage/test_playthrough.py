import pytest
from msgspec.structs import replace

import koax
from koax import Setup
from koax.core.journey.fighting import Fighting
from koax.storage.errors import StorageError
from koax.storage.playthrough import Playthrough
from koax.storage.replay import Replay, verify
from koax.storage.replay_archive import FIGHTS_KEPT
from koax.storage.replay_file import Retune
from koax.storage.saves import AUTOSAVE
from tests.storage.playing import BLESSED, DOOMED, fate, fated, mod, play


def autosaved(store, mods=BLESSED):
    return koax.loads(bytes(store.saves.read(AUTOSAVE)[1].snapshot), mods=mods)


def test_every_decision_is_saved(store):
    playthrough = fated(store)
    for step in range(30):
        assert autosaved(store).checksum() == playthrough.game.checksum()
        play(playthrough, 1, seed=step)


def test_a_hunt_is_saved_once_a_second_and_on_pausing_or_closing(store):
    playthrough = fated(store)
    game = playthrough.game
    game.journey.move_on(Fighting("salamander"))
    saved_ticks = set()
    for _ in range(45):
        playthrough.apply(koax.Tick())
        saved_ticks.add(autosaved(store).tick)
    assert saved_ticks == {0, 20, 40}
    playthrough.apply(koax.Pause())
    assert autosaved(store).checksum() == game.checksum()
    playthrough.apply(koax.Resume())
    playthrough.apply(koax.Tick())
    playthrough.close()
    assert autosaved(store).checksum() == game.checksum()


def test_a_journey_played_over_several_sittings_is_one_replay(reopen):
    playthrough = fated(reopen())
    for sitting in range(3):
        play(playthrough, 100, seed=sitting)
        playthrough.pass_time(60)
        playthrough.close()
        playthrough = Playthrough.load(reopen(), mods=BLESSED)
    replay = playthrough.recorder.replay()
    assert (replay.summary.commands, replay.origin.is_snapshot) == (300, False)
    assert verify(replay).checksum() == playthrough.game.checksum()
    assert playthrough.seconds == playthrough.store.profile.lifetime.seconds == 180


def test_a_journey_loaded_under_tuned_content_still_has_a_true_replay(store):
    play(fated(store))
    for mods in (DOOMED, fate(speed=1), DOOMED):
        playthrough = Playthrough.load(store, mods=mods)
        play(playthrough, 30)
    playthrough.close()
    replay = Replay.from_bytes(store.replays.read(playthrough.key).to_bytes())
    assert sum(isinstance(step.action, Retune) for step in replay.steps()) == 3
    assert verify(replay).checksum() == playthrough.game.checksum()


def test_a_save_from_newer_rules_is_recorded_afresh(store):
    play(fated(store))
    _, saved = store.saves.read(AUTOSAVE)
    store.commit({("save", AUTOSAVE): replace(saved, origin=replace(saved.origin, rules=99))})
    loaded = Playthrough.load(store, mods=BLESSED)
    play(loaded, 10)
    loaded.save()  # A Hunt's ticks are saved only once a second.
    replay = Playthrough.load(store, mods=BLESSED).recorder.replay()
    assert replay.origin.is_snapshot and replay.summary.commands == 10
    verify(replay)


def test_loading_a_named_save_forgets_the_commands_given_since(store):
    playthrough = fated(store)
    play(playthrough, 70)
    save, checksum = playthrough.save_as("Before"), playthrough.game.checksum()
    play(playthrough, 200)
    Playthrough.load(store, save.id, BLESSED)
    assert verify(Playthrough.load(store, mods=BLESSED).recorder.replay()).checksum() == checksum


@pytest.mark.parametrize("name", ["'; DROP TABLE records; --", "../../escape", "autosave", "Rã %_"])
def test_the_name_of_a_save_is_only_text(reopen, tmp_path, name):
    playthrough = fated(reopen())
    playthrough.save_as(name)
    play(playthrough, 5)
    save = playthrough.save_as(f" {name} ")
    store = reopen()
    assert sorted(each.name for each in store.saves.list()) == ["", name]
    assert Playthrough.load(store, save.id, BLESSED).game.checksum() == playthrough.game.checksum()
    assert all(path.name.startswith("koax.") for path in tmp_path.iterdir())
    store.saves.delete(save.id)
    assert [each.id for each in store.saves.list()] == [AUTOSAVE]
    with pytest.raises(StorageError, match="no such saved game"):
        Playthrough.load(store, save.id)


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", "\ud800"], ids=ascii)
def test_a_save_needs_a_printable_name(store, name):
    with pytest.raises(StorageError, match="1 to 40 printable"):
        fated(store).save_as(name)


def test_a_save_that_needs_a_missing_mod_names_it_and_is_left_alone(store):
    play(fated(store))
    before = store.saves.read(AUTOSAVE)
    with pytest.raises(StorageError, match="not switched on: fate"):
        Playthrough.load(store)
    assert store.saves.read(AUTOSAVE) == before


def test_a_new_journey_sets_the_unfinished_one_aside_whole(store):
    first = fated(store)
    play(first, 100)
    first.close()  # As the window does: in a Hunt, the last ticks are not saved yet.
    second = Playthrough.start(store, Setup("another"))
    play(second, 5)
    (shelved,) = [save for save in store.saves.list() if save.name]
    again = Playthrough.load(store, shelved.id, BLESSED)
    assert verify(again.recorder.replay()).checksum() == first.game.checksum()
    assert second.key in [save.journey for save in store.saves.list()]


def test_a_single_fight_is_recorded_and_leaves_the_autosave_alone(store):
    play(fated(store))
    before = store.saves.list()
    fight = Playthrough.start(store, Setup("reeds", fight="duel"))
    play(fight, until=lambda game: game.over)
    assert store.saves.list() == before and store.replays.journeys() == []
    assert verify(store.replays.read(fight.key)).checksum() == fight.game.checksum()
    with pytest.raises(StorageError, match="Only a journey"):
        fight.save_as("No")


def test_the_last_fights_are_kept_and_every_journey(store):
    journey = fated(store, seed="../seed")
    journey.apply(koax.Abandon())
    fights = [fated(store, fight="duel") for _ in range(FIGHTS_KEPT + 2)]
    for fight in fights:
        play(fight, until=lambda game: game.over)
    assert {each.id for each in store.replays.list()} == {p.key for p in [journey, *fights[2:]]}
    (past,) = store.replays.journeys()
    assert (past.setup.seed, past.summary.histories) == ("../seed", (journey.game.party.history,))
    assert store.saves.autosave() is None


@pytest.mark.parametrize("abandoned", [False, True])
def test_going_back_to_an_older_save_leaves_the_further_record(store, abandoned):
    def fights():
        (record,) = store.replays.journeys()
        return record.summary.statistics.fights

    playthrough = fated(store)
    play(playthrough, until=lambda game: game.journey.statistics.fights == 1)
    save = playthrough.save_as("Early")
    play(playthrough, until=lambda game: game.journey.statistics.fights == 3)
    if abandoned:
        playthrough.apply(koax.Abandon())
    playthrough.close()
    again = Playthrough.load(store, save.id, BLESSED)
    again.close()
    assert fights() == 3
    play(again, until=lambda game: game.journey.statistics.fights == 4)
    again.close()
    assert fights() == 4


def test_the_codex_and_the_lifetime_totals_follow_play(reopen):
    enemy = {"id": "newt", "name": "Newt", "health": 9, "cards": ["tickle"] * 4}
    tickle = {"id": "tickle", "name": "Tickle", "die": "d4"}
    encounter = {"id": "newt", "name": "Newt", "kind": "duel", "enemy": "newt"}
    mods = [*BLESSED, mod("newt", enemies=[enemy], cards=[tickle], encounters=[encounter])]
    for _ in range(2):
        fight = fated(reopen(), mods, fight="newt")
        play(fight, until=lambda game: game.over)
    profile = reopen().profile
    assert profile.met.enemies == profile.met.encounters == ["newt"]
    assert set(profile.met.cards) == {"tickle"}.union(*(h.deck for h in fight.game.party.heroes))
    assert (profile.lifetime.fights, profile.lifetime.kills, profile.lifetime.journeys) == (2, 2, 0)


def test_the_mods_that_are_switched_on_are_remembered(reopen):
    reopen().enable_mods(["newts", "é"])
    assert reopen().profile.enabled_mods == ("newts", "é")
