"""`koax mod new` and `koax mod pack`."""

import json
import os
import shlex
from pathlib import Path
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

import koax
from koax.cli.app import app
from koax.content import read_mod
from tests.content.modding import EMBER, folder


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


def run(command):
    return CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)


def test_a_new_mod_passes_the_check_and_its_cards_are_in_the_frogs_hand():
    assert "koax check cha_das_5" in run("mod new 'Chá das 5!' --author Me").stdout
    checked = run("check cha_das_5")
    assert checked.stdout.splitlines()[:2] == ["No problems.", "Chá das 5! 0.1.0 (cha_das_5) by Me"]
    assert "changes classes: frog (deck)" in checked.stdout and "Note" not in checked.stdout
    schema = Path("cha_das_5/content.schema.json").read_bytes()
    assert json.loads(schema) == json.loads(run("check --schema").stdout)
    game = koax.new_fight("duel", mods=["cha_das_5"])
    assert game.party.heroes[0].deck[0] == "cha_das_5_simmer"


def test_a_new_mod_overwrites_nothing_and_needs_a_usable_name():
    folder(Path("bees"), {"content.json": b"mine"})
    assert run("mod new Bees").exit_code == 1
    assert Path("bees/content.json").read_bytes() == b"mine"
    assert run("mod new 火").exit_code == 2
    assert run(f"mod new {'a' * 61}").exit_code == 1
    assert [path.name for path in Path().iterdir()] == ["bees"]


def test_two_mods_that_collide_are_told_of_in_words_and_in_json():
    run("mod new a"), run("mod new b")
    assert 'classes.frog (deck): "b" loads later, and overrides "a"' in run("check a b").stdout
    report = json.loads(run("check a b --json").stdout)
    assert [each["winner"] for each in report["collisions"]] == ["b"]
    assert {edit["action"] for edit in report["mods"][0]["edits"]} == {"adds", "changes"}


def test_a_packed_mod_has_its_notes_no_litter_and_always_the_same_bytes():
    run("mod new bees")
    folder(Path("bees"), dict.fromkeys(["README.md", ".DS_Store", "content.json~"], b"?"))
    assert "Left out: content.json~" in run("mod pack bees").stdout
    packed = Path("bees-0.1.0.zip")
    with ZipFile(packed) as archive:
        assert archive.namelist() == ["bees/README.md", "bees/content.json", "bees/mod.json"]
    assert read_mod(packed) == read_mod("bees")
    first = packed.read_bytes()
    os.utime(Path("bees").rename("moved") / "mod.json", (10**9, 10**9))
    assert run("mod pack moved").exit_code == 0 and packed.read_bytes() == first


def test_only_a_checked_mod_is_packed_and_never_over_another_file():
    sequel = {"requires": ["embers"], "cards": [{"patch": "ember_spit", "value": 1}]}
    folder(Path(), {"embers.json": {"cards": [EMBER]}, "sequel.json": sequel, "photos.zip": b"!"})
    assert run("mod pack sequel.json").exit_code == 1 and not Path("sequel.zip").exists()
    assert run("mod pack sequel.json --mod embers.json --out dist").exit_code == 0
    assert read_mod("dist/sequel.zip") == read_mod("sequel.json")
    assert run("mod pack embers.json --out photos.zip").exit_code == 1
    assert Path("photos.zip").read_bytes() == b"!"
