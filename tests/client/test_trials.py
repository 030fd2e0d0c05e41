"""`koax --map`, `--event` and `--fight` start anywhere, and leave the player's files alone."""

import re
import shlex

import pygame
import pytest
from msgspec import json
from msgspec.structs import replace
from typer.testing import CliRunner

from koax.cli.app import app
from koax.client.app import launch as launcher
from koax.client.screens.map_event.scene import MapEventScene
from koax.client.screens.result.scene import ResultScene
from koax.client.screens.title.scene import TitleScene
from koax.content import load_content
from koax.core.journey.commands import LevelUp
from koax.core.setup import HeroSetup, Setup
from koax.storage.paths import home_folder
from koax.storage.replay import Replay, play_through
from koax.storage.store import Store
from koax.storage.trial_replays import TRIALS_KEPT, keep_trial_replay, trial_replays
from tests.client.playing import play_screen, play_until, press, set_out
from tests.content.modding import EMBER, ROOT, folder, map_event

WELL = map_event("old_well", {"do": "coins", "amount": 7})


def players_state(store):
    """All that is written, and all that the next save would write."""
    files = {path.name: path.read_bytes() for path in home_folder().glob("koax*")}
    return files, json.encode([store.profile, store.story])


def start_trial(player, setup):
    player.home.start_trial(setup)
    player.settle()
    return player.home.trial.game


@pytest.fixture
def opened(launch, monkeypatch):
    """Runs `koax` with some words, and returns what it printed and the game that it started."""
    games, play = [], launcher.play

    def look_and_leave(home):
        games.append(home)
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(launcher, "play", lambda *given: play(*given, then=look_and_leave))

    def run(*words):
        result = CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)
        said = " ".join(result.output.replace("│", "").split())
        return said, games.pop().trial.game if result.exit_code == 0 else None

    return run


def test_the_options_choose_the_place_and_the_party(opened, tmp_path):
    mod = folder(tmp_path / "well", {"well.json": {"events": [WELL], "cards": [EMBER]}})
    content = load_content()
    relic, second_map = next(iter(content.relics)), content.crossing[1].id
    party = [
        "--seed",
        "reeds",
        "--hero",
        "mage skills=hoard",
        "--card",
        "ember_spit+s",
        "--relic",
        relic,
    ]
    said, game = opened("--mod", mod, "--map", second_map, "--event", "old_well", *party)
    (mage,) = game.party.heroes
    assert (game.journey.map, game.journey.phase.event) == (second_map, "old_well")
    assert "ember_spit+s" in mage.deck and "hoard" in mage.skills and relic in game.party.relics
    assert mage.xp > 0
    assert game.setup.seed in said and f"deck={','.join(mage.deck)}" in said


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("--fight salamandar", "Try salamander"),
        ("--map cocitus", "Try cocytus"),
        ("--event old_wel", "there is no event 'old_wel'"),
        ("--map cocytus --card firebal", "Try fireball"),
        ("--map cocytus --hero forg", "Try frog"),
        ("--flag nothing_sets_this", "there is no flag"),
        ("--fight duel --event old_well", "not for a single fight"),
        ("--fresh", "it goes with --map"),
    ],
)
def test_a_mistake_is_explained_before_any_window_opens(opened, words, advice):
    said, game = opened(*words.split())
    assert game is None and advice in said


def commands_to_try(page):
    return re.findall(r"^\| \*\*.*? \| `koax (.*?)` \|", (ROOT / page).read_text("utf-8"), re.M)


def test_each_system_in_the_readmes_is_tried_by_its_command(opened):
    commands = commands_to_try("README.md")
    assert commands == commands_to_try("README.pt-BR.md")
    kata, skirmish, skills, hunt, duel = (opened(*shlex.split(each))[1] for each in commands)
    (survivor,) = kata.party.heroes
    assert (survivor.wounds, survivor.rank) == (1, "blue")
    kata.party.record_kill(survivor.id)
    assert survivor.rank == "yellow"
    assert LevelUp(0) in skills.legal()
    kinds = [type(each.battle).__name__ for each in (kata, skirmish, hunt, duel)]
    assert kinds == ["Skirmish", "Skirmish", "Hunt", "Duel"]


def test_a_fight_may_come_from_a_mod_that_is_switched_on_in_the_menu(opened):
    duel = next(each for each in load_content().encounters.values() if each.kind == "duel")
    dragon = json.encode({"encounters": [replace(duel, id="dragon")]})
    folder(home_folder() / "mods", {"more.json": dragon})
    assert "no fight 'dragon'" in opened("--fight", "dragon")[0]
    with Store.open() as store:
        store.enable_mods(["more"])
    assert opened("--fight", "dragon")[1].setup.fight == "dragon"


def test_a_trial_changes_no_record_and_its_replay_verifies(open_koax):
    player = open_koax()
    player.app.settings.animation_speed = 400
    set_out(player)
    player.home.show_menu()
    before = players_state(player.home.store)

    game = start_trial(player, Setup("reeds", (HeroSetup("mage"),), "corpse_toad"))
    play_until(player, lambda scene: isinstance(scene, ResultScene))
    press(player, "again")
    assert player.home.trial.game.setup.seed != "reeds"
    journey = start_trial(player, Setup("reeds", map=load_content().crossing[-1].id))
    for _ in range(4):
        play_screen(player)
    player.home.trial.leave()

    assert isinstance(player.scene, TitleScene)
    assert players_state(player.home.store) == before
    replayed = [play_through(Replay.read(path)).game for path in trial_replays()]
    assert [each.checksum() for each in replayed] == [game.checksum(), journey.checksum()]


def test_starting_again_shows_the_latest_edit_of_the_mod(open_koax, tmp_path, device):
    mod = folder(tmp_path / "well", {"well.json": {"events": [WELL]}})
    player = open_koax(mods=[mod], device=device)
    start_trial(player, Setup("reeds", event="old_well"))
    press(player, "choice:0")
    folder(mod, {"well.json": {"events": [WELL | {"name": "The Dry Well"}]}})
    player.home.navigator.open_pause_menu(player.home.trial)
    player.settle()
    assert player.sees("This is a trial") and not player.keys("save")
    assert player.faults() == []
    press(player, "again")
    assert isinstance(player.scene, MapEventScene) and player.sees("The Dry Well")


def test_only_the_latest_replays_are_kept_and_a_renamed_one_stays(open_koax):
    player = open_koax()
    game = start_trial(player, Setup("reeds", fight="duel"))
    replay, at = player.home.trial.recorder.replay(), game.setup.started_at
    renamed = folder(home_folder() / "trials", {"trial-good.koax": b"mine"}) / "trial-good.koax"
    for second in range(TRIALS_KEPT + 1):
        keep_trial_replay(replay, at.replace(second=second))
    assert len(trial_replays()) == TRIALS_KEPT and renamed.exists()
    assert f"{at:%H%M}01-" in trial_replays()[0].name
