"""Saves that are loaded after an update, or after a mod was edited or switched off."""

import json

import pytest
from msgspec import to_builtins

import koax
from koax import KeptSkill, Setup, dumps, loads
from koax.content import load_content
from koax.core.journey.fighting import Fighting
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rewards import Find, Reward
from koax.core.journey.shop import Shop, Ware
from koax.core.journey.wipe_and_victory import Wipe
from koax.snapshot import MissingContent, load_snapshot
from koax.storage.errors import NeedsContent
from koax.storage.playthrough import Playthrough
from koax.storage.replay import Recorder, Replay, verify
from tests.storage.playing import BLESSED, DOOMED, fate, fated, in_phase, mod, play

EMBER = mod("ember", cards=[{"id": "ember", "name": "Ember", "die": "d6", "reward": False}])
TRICK = {"id": "trick", "name": "Trick", "hero_class": "frog", "branch": "leaper"}


def enemy(name):
    return {"id": name, "name": name, "health": 500, "cards": ["fireball"] * 4}


def den(*enemies, **fields):
    encounter = {"id": "den", "name": "Den", **fields}
    return mod("den", enemies=[*map(enemy, enemies)], encounters=[encounter])


def duel(name):
    return den(name, kind="duel", enemy=name)


def hunt(*names):
    hunts = [each for each in load_content().encounters.values() if each.kind == "hunt"]
    beasts = [to_builtins(beast) for each in hunts for beast in each.beasts]
    beast = next(each for each in beasts if "summon" not in json.dumps(each))
    return den(*names, kind="hunt", beasts=[beast | {"enemy": name} for name in names])


def board(*rows):
    return den("newt", kind="skirmish", horde=["newt"], ground=[*rows])


REWRITES = {
    "another kind": (duel("newt"), board("H....Z", *["......"] * 4)),
    "an enemy that is gone": (duel("newt"), duel("eft")),
    "rock underfoot": (
        board("H....Z", *["......"] * 4),
        board("######", "######", "H....Z", *["......"] * 4),
    ),
    "beasts in another order": (hunt("newt", "eft"), hunt("eft", "newt")),
}


@pytest.mark.parametrize("rewrite", REWRITES)
@pytest.mark.parametrize("alone", [False, True], ids=["journey", "single fight"])
def test_a_fight_that_no_longer_fits_begins_again_with_the_saved_party(rewrite, alone):
    before, after = REWRITES[rewrite]
    game = koax.new_fight("den", mods=[before]) if alone else koax.new_journey(mods=[before])
    if not alone:
        game.journey.move_on(Fighting("den"))
    play(game, until=lambda game: game.tick)
    assert load_snapshot(dumps(game), game.content).changes == []
    loaded, (change,) = load_snapshot(dumps(game), load_content([after]))
    assert "begins again" in change and loaded.tick == 0
    assert [hero.health for hero in loaded.party.heroes] == [h.health for h in game.party.heroes]
    assert loaded.events[0] == koax.BattleStarted("den")
    play(loads(dumps(loaded), mods=[after]), 100)


def test_a_skill_that_is_gone_gives_its_point_back_unless_it_was_kept():
    for kept, points in (((), 1), ((KeptSkill("frog", "trick"),), 0)):
        content = load_content([mod("tricks", skills=[TRICK])])
        game = koax.Game.start(content, Setup("reeds", kept=kept))
        game.party.heroes[0].learn(content, "trick")
        game.party.save_living()
        loaded, changes = load_snapshot(dumps(game), load_content([mod("tricks", skills=[])]))
        for frog in (loaded.party.heroes[0], loaded.party.saves[0]):
            assert (frog.skills, frog.points) == ((), points)
        assert len(changes) == points and bool(loaded.party.heroes[0].threads) == bool(points)


def test_a_mod_that_was_only_switched_on_is_not_needed(store):
    play(Playthrough.start(store, Setup("reeds")))
    Playthrough.load(store, mods=[EMBER]).close()
    playthrough = Playthrough.load(store)
    assert playthrough.changes == [] and len(store.saves.list()) == 1
    verify(playthrough.recorder.replay())


def test_format_1_listed_such_a_mod_and_opens_without_it():
    document = json.loads(dumps(koax.new_journey())) | {"format": 1, "mods": ["ember"]}
    (change,) = load_snapshot(json.dumps(document).encode(), load_content()).changes
    assert "without these mods: ember" in change


@pytest.mark.parametrize(
    "entries",
    [
        {"tuning": [{"id": "rules", "starting_coins": 1}]},
        {"cards": [{"id": "fireball", "name": "Damp Squib", "die": "d4"}]},
    ],
    ids=["the general rules", "a card in a deck"],
)
def test_a_mod_that_only_retunes_is_needed_too(entries):
    with pytest.raises(MissingContent, match="not switched on: tuned"):
        loads(dumps(koax.new_journey(mods=[mod("tuned", **entries)])))


def test_a_copy_goes_on_without_a_mod_and_the_save_is_kept(store):
    original = fated(store)
    play(original, 100)
    original.close()
    with pytest.raises(NeedsContent):
        Playthrough.load(store)
    copy = Playthrough.load(store, without_missing=True)
    assert copy.game.journey.path == original.game.journey.path and copy.key == original.key
    play(copy, 100)
    assert verify(copy.recorder.replay()).checksum() == copy.game.checksum()
    (kept,) = [save for save in store.saves.list() if save.name]
    assert koax.loads(bytes(store.saves.read(kept.id)[1].snapshot), mods=BLESSED).checksum() == (
        original.game.checksum()
    )


EVERYTHING = mod(
    "everything",
    cards=[{"id": "ember", "name": "Ember", "die": "d6"}],
    equipment=[{"id": "hat", "name": "Hat"}],
    statuses=[{"id": "glee", "name": "Glee"}],
    skills=[TRICK | {"hero_class": "eel"}],
    classes=[
        to_builtins(load_content().classes["frog"])
        | {"id": "eel", "deck": ["ember"] * 4, "equipment": ["hat"]}
    ],
    enemies=[enemy("newt")],
    encounters=[{"id": "den", "name": "Den", "kind": "duel", "enemy": "newt"}],
    events=[
        {"id": "tea", "name": "Tea", "text": "Tea.", "choices": [{"text": "Sip", "result": "Hot."}]}
    ],
)


@pytest.mark.parametrize(
    "phase",
    [
        Fighting("den"),
        Fighting("salamander"),
        Find("equipment", "hat"),
        Reward(("ember", "fireball")),
        Shop((Ware("cards", "ember"), Ware("equipment", "hat"))),
        AtMapEvent("tea"),
    ],
    ids=repr,
)
def test_a_copy_plays_on_whatever_it_held_of_the_mod(phase):
    game = koax.new_journey(heroes=["eel", "mage"], mods=[EVERYTHING])
    game.party.heroes[0].learn(game.content, "trick")
    game.apply(koax.Leave())
    game.journey.add_boon("glee", 3)
    game.journey.path += game.journey.node.exits[:1]
    game.journey.move_on(phase)
    copy = load_snapshot(dumps(game), load_content(), without_missing=True).game
    hero = copy.party.heroes[0]
    assert (hero.hero_class, hero.equipment, hero.points) == ("frog", (), 1)
    assert len(copy.journey.path) == (1 if phase == Fighting("den") else 2)
    play(loads(dumps(copy)), until=lambda game: game.journey.past_histories or game.over)


def test_a_wipe_after_a_lowered_maximum_brings_back_no_health_above_it(store):
    play(fated(store, fate(max_health=50)), 5)
    playthrough = Playthrough.load(store, mods=DOOMED)
    play(playthrough, until=in_phase(Wipe))
    play(playthrough, 1)
    assert all(hero.health == hero.max_health for hero in playthrough.game.party.heroes)
    verify(Playthrough.load(store, mods=DOOMED).recorder.replay())


def test_whatever_loading_changes_is_a_step_of_the_replay():
    game = koax.new_journey()
    recorder = Recorder(game)
    loaded = Recorder(loads(dumps(game)))
    loaded.game.journey.coins += 1
    loaded.continue_from(recorder.origin, recorder.steps(), recorder.contents)
    assert len(loaded.steps()) == 1


def test_each_edit_of_a_mod_stores_only_the_file_that_changed(store, tmp_path):
    playthrough, sizes = fated(store, fate(speed=0)), []
    for edit in range(1, 5):
        playthrough = Playthrough.load(store, mods=fate(speed=edit))
        play(playthrough, 1)
        playthrough.close()
        store.replays.read(playthrough.key).write(file := tmp_path / "journey.koax")
        sizes.append((file.stat().st_size, len(store.database.keys("content file"))))
    assert sizes[-1][0] < 1.1 * sizes[0][0] and sizes[-1][1] == sizes[0][1] + 3
    assert verify(Replay.read(file)).checksum() == playthrough.game.checksum()
