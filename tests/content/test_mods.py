import os

import pytest

from koax.content import Mod, list_mods, load_content, mod_name, read_mod
from koax.content.mod_limits import MAX_FILES
from tests.content.modding import EMBER, folder, problems
from tests.platforms import posix_only

CARDS = {"cards": [EMBER]}
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'


def test_a_folder_gives_its_content_and_art_and_leaves_the_rest(tmp_path):
    wanted = {"art/cards/ember_spit.svg": PICTURE, "deep/er/Cards.JSON": CARDS}
    clutter = ["README.md", ".git/a.json", "._a.json", "__MACOSX/a.json", "content.schema.json"]
    path = folder(tmp_path / "embers.v2", wanted | dict.fromkeys(clutter, b"?"))
    assert (read_mod(path).name, list(read_mod(path).files)) == ("embers.v2", list(wanted))
    assert "ember_spit" in load_content([path]).cards


def test_a_mod_has_the_same_name_however_its_path_is_spelled(tmp_path, monkeypatch):
    monkeypatch.chdir(folder(tmp_path / "tic\u0327a\u0303o", {"ember.json": CARDS}))
    assert mod_name(".") == "ti\u00e7\u00e3o"
    assert mod_name("ember.json") == "ember"


def test_every_path_that_cannot_be_read_is_named(tmp_path):
    missing, empty = problems(tmp_path / "gone.json", tmp_path)
    assert missing.file.endswith("gone.json")
    assert "cannot be read" in missing.message
    assert "no .json file" in empty.message


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("big.json", 5_000_001, "larger than 5 MB"),
        ("art/cards/big.svg", 20_000_001, "larger than 20 MB"),
        ("cards.json.txt", 2, "not in .txt"),
        ("art/cards/photo.png", 2, "must be an SVG"),
    ],
)
def test_a_file_that_cannot_be_used_is_not_passed_over(tmp_path, name, size, cause):
    path = folder(tmp_path / "mine", {"good.json": CARDS, name: b""})
    os.truncate(path / name, size)
    (problem,) = problems(path)
    assert problem.file == f"mine/{name}"
    assert cause in problem.message


def test_a_file_may_be_as_large_as_the_limit(tmp_path):
    path = folder(tmp_path, {"a.json": b"{}".ljust(5_000_000), "b.json": CARDS})
    assert "ember_spit" in load_content([path]).cards


def test_many_large_files_are_refused_together():
    (problem,) = problems(Mod("heavy", {f"{name}.json": b" " * 4_000_000 for name in "abcd"}))
    assert "larger than 10 MB" in problem.message


def test_too_many_files_are_refused(tmp_path):
    (problem,) = problems(folder(tmp_path, {f"{n}.md": b"" for n in range(MAX_FILES + 1)}))
    assert f"more than {MAX_FILES} files" in problem.message


@posix_only
@pytest.mark.parametrize("target", ["../private/diary.json", "../private", ".", "link.json"])
def test_a_link_is_not_followed_out_of_the_folder_or_in_a_circle(tmp_path, target):
    folder(tmp_path, {"private/diary.json": {"my_secret": []}, "mine/cards.json": CARDS})
    (tmp_path / "mine" / "link.json").symlink_to(target)
    (problem,) = problems(tmp_path / "mine")
    assert (problem.file, "my_secret" in str(problem)) == ("mine/link.json", False)
    assert "inside the mod's folder" in problem.message


@posix_only
def test_a_mod_may_be_a_link_and_hold_links_to_its_own_files(tmp_path):
    path = folder(tmp_path / "work", {"cards.json": CARDS, "art/cards/one.svg": PICTURE})
    (path / "art/cards/two.svg").symlink_to("one.svg")
    (tmp_path / "linked").symlink_to(path)
    linked = read_mod(tmp_path / "linked")
    assert (linked.name, linked.files["art/cards/two.svg"]) == ("linked", PICTURE)


@posix_only
def test_a_pipe_is_refused_and_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    for path in (tmp_path, tmp_path / "pipe.json"):
        assert "not an ordinary file" in problems(path)[0].message


def test_the_digest_follows_the_content_and_not_the_art():
    plain = Mod("a", {"a.json": b"{}"})
    drawn = Mod("a", {"art/cards/a.svg": PICTURE, "a.json": b"{}"})
    assert drawn.without_art() == plain
    assert drawn.digest() == plain.digest() != Mod("a", {"a.json": b"{ }"}).digest()


def test_the_mods_folder_lists_files_and_folders_by_name(tmp_path):
    folder(tmp_path, dict.fromkeys(["b/x.json", "C.json", "a.json", "notes.txt", ".hidden/x"], b""))
    assert [path.name for path in list_mods(tmp_path)] == ["a.json", "b", "C.json"]
    assert list_mods(tmp_path / "absent") == []
