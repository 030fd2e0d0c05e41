"""A mod's id outlasts its file's name, and it loads after the mods that it requires."""

import pytest

import koax
from koax.content import load_content, read_mod
from koax.content.installed_mods import installed_mods, paths_in_play
from koax.content.manifest import MANIFEST_FIELDS
from koax.core.content_kinds import KINDS
from koax.net.protocol import build_of
from tests.content.modding import EMBER, folder, mod, problems, where, write_zip

RICH = {"tuning": [{"starting_coins": 500}]}
BEES = {"id": "bees", "name": "Bees", "author": "Me", "version": "1.0", "description": "Buzz."}


def test_renaming_or_zipping_a_mod_locks_out_no_save_and_no_guest(tmp_path):
    files = {"mod.json": BEES, "rich.json": RICH}
    game = koax.new_journey(mods=[folder(tmp_path / "first", files)])
    assert game.content.mods == ("bees",)
    for path in (folder(tmp_path / "second", files), write_zip(tmp_path / "third (1).zip", files)):
        loaded = koax.loads(koax.dumps(game), mods=[path])
        assert loaded.checksum() == game.checksum()
        assert build_of(loaded.content) == build_of(game.content)


def test_a_single_file_holds_its_own_manifest_under_any_name(tmp_path):
    folder(tmp_path, {"a.json": BEES | RICH, "b.json": BEES | RICH})
    one, other = (load_content([tmp_path / name]) for name in ("a.json", "b.json"))
    assert one.mods == ("bees",) and build_of(one) == build_of(other)


def test_saves_from_before_the_manifest_open_by_the_folders_name_or_by_replaces(tmp_path):
    path = folder(tmp_path / "My Bees", {"rich.json": RICH})
    save = koax.dumps(koax.new_journey(mods=[path]))
    assert koax.loads(save, mods=[folder(path, {"mod.json": BEES})]).content.mods == ("bees",)
    assert paths_in_play(tmp_path, ["My Bees"]) == [path]
    path = path.rename(tmp_path / "elsewhere")
    with pytest.raises(koax.SaveError, match="My Bees"):
        koax.loads(save, mods=[path])
    koax.loads(save, mods=[folder(path, {"mod.json": BEES | {"replaces": ["My Bees"]}})])


def test_an_old_mods_content_file_may_have_the_manifests_name(tmp_path):
    assert not {*MANIFEST_FIELDS} & {*KINDS}
    path = folder(tmp_path / "old", {"mod.json": {"cards": [EMBER]}, "manifest.json": RICH})
    content = load_content([path])
    assert content.mods == ("old",) and "ember_spit" in content.cards


def test_a_mistake_in_the_manifest_is_named_and_does_not_cost_the_id(tmp_path):
    files = {"mod.json": BEES | {"version": 1.1, "needs": []}, "about.json": {"author": "Me"}}
    path = folder(tmp_path / "mine", files | {"art/cards/photo.png": b""})
    assert paths_in_play(tmp_path, ["bees"]) == [path]
    (path / "art/cards/photo.png").unlink()
    misplaced, version, needs = map(str, problems(path))
    assert misplaced.startswith("mine/about.json: author") and "mod.json" in misplaced
    assert "version: must be text" in version and '"requires"' in needs


def test_a_name_is_one_line_with_plain_spaces():
    assert mod(name="Ch\u00e1\u00a0da\nR\u00e3").title == "Ch\u00e1 da R\u00e3"


def test_a_fork_that_kept_its_folders_name_is_not_switched_on_with_the_original(tmp_path):
    folder(tmp_path, {"bees/mod.json": {"id": "wasps"}, "original.json": BEES})
    assert paths_in_play(tmp_path, ["bees"]) == [tmp_path / "original.json"]


def test_a_mod_loads_after_those_that_it_requires():
    sequel = mod("a", requires=["Embers"], cards=[{"patch": "ember_spit", "value": 9}])
    content = load_content([sequel, mod("other"), mod("embers", cards=[EMBER])])
    assert content.mods == ("other", "embers", "a") and content.cards["ember_spit"].value == 9


def test_a_missing_or_circular_need_is_the_only_problem_reported():
    (missing,) = problems(mod(requires=["embers"], cards=[{"patch": "ember_spit"}]))
    assert where(missing) == ("", "requires[0]") and '"embers"' in missing.message
    circle = problems(mod("a", requires=["b"]), mod("b", requires=["a"]), mod("c", requires=["a"]))
    assert [each.file for each in circle] == ["a.json", "b.json"]
    assert "itself" in problems(mod("a", requires=["a"]))[0].message


def test_of_two_installed_copies_the_higher_version_loads_and_then_the_folder(tmp_path):
    old = folder(tmp_path / "a", {"mod.json": BEES | {"version": "1.9"}})
    new = write_zip(tmp_path / "b.zip", {"mod.json": BEES | {"version": "1.10"}})
    assert paths_in_play(tmp_path, ["bees"]) == [new]
    assert [each.used_instead for each in installed_mods(tmp_path)] == [None, new]
    assert "another copy" in problems(old, new)[0].message
    unzipped = folder(tmp_path / "unzipped", read_mod(new).files)
    assert paths_in_play(tmp_path, ["bees"]) == [unzipped]
    assert paths_in_play(tmp_path, ["bees"], given=[old]) == [old]


def test_installed_mods_load_by_id_and_those_without_one_as_they_always_did(tmp_path):
    files = {"z.json": BEES, "a.json": {}, "a/x.json": {}, "a-b.json": {}}
    folder(tmp_path, files | {"0.json": {"requires": ["bees"]}, "c.json": {}})
    order = [each.name for each in paths_in_play(tmp_path, ["bees", "a", "a-b", "c", "0"])]
    assert order == ["a", "a-b.json", "a.json", "z.json", "0.json", "c.json"]
