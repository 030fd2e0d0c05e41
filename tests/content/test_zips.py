"""A zip loads as its folder does, or is refused with the cause."""

import struct
from zipfile import ZIP_BZIP2

import pytest

from koax.content import read_mod
from koax.content.mod_limits import MAX_FILES, MAX_ZIP_MEMBERS
from tests.content.modding import EMBER, EXAMPLE, folder, problems, write_zip

CARDS = {"cards": [EMBER]}
LITTER = ["__MACOSX/snail_post/._card.json", ".DS_Store", "snail_post/Thumbs.db", "README.txt"]
FLAGS, PACKED_SIZE, SIZE = 8, 20, 24
"""Where these stand in a member's entry of a zip's directory."""


def forged(path, offset, number):
    data = bytearray(path.read_bytes())
    struct.pack_into(
        "<I" if offset > FLAGS else "<H", data, data.rindex(b"PK\1\2") + offset, number
    )
    path.write_bytes(data)
    return path


def refusal(path):
    (problem,) = problems(path)
    return str(problem)


@pytest.mark.parametrize("prefix", ["", "./", "snail_post/", "snail_post\\", "snail_post/inner/"])
def test_a_zip_gives_what_its_folder_does(tmp_path, prefix):
    example = read_mod(EXAMPLE)
    slash = "\\" if "\\" in prefix else "/"
    files = {prefix + path.replace("/", slash): data for path, data in example.files.items()}
    path = write_zip(tmp_path / "snail_post.ZIP", files | dict.fromkeys(LITTER, b"\0"))
    assert read_mod(path) == example
    assert list(tmp_path.iterdir()) == [path]


def test_a_mod_with_no_id_is_named_after_the_folder_or_file_that_was_zipped(tmp_path):
    assert read_mod(write_zip(tmp_path / "ember (2).zip", {"ember/a.json": CARDS})).name == "ember"
    assert read_mod(write_zip(tmp_path / "ember.json.zip", {"ember.json": CARDS})).name == "ember"


def test_a_folder_that_was_unzipped_into_another_loads(tmp_path):
    path = folder(tmp_path, {"bees/mod.json": {"id": "bees"}, "bees/a.json": CARDS})
    assert read_mod(path).name == "bees"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../a.json": CARDS}, "no name for a file"),
        ({"a\\..\\..\\a.json": CARDS}, "no name for a file"),
        ({"/a.json": CARDS}, "no name for a file"),
        ({"C:\\a.json": CARDS}, "no name for a file"),
        ({"a/b.json": CARDS, "a\\b.json": CARDS}, "twice"),
        ({"notes.txt": b""}, "no .json file"),
        ({"a.json": CARDS, "art/cards/a.png": b""}, "must be an SVG"),
        ({"a.json": bytes(5_000_001)}, "larger than 5 MB"),
        ({f"{n}.json": bytes(4_000_000) for n in range(3)}, "larger than 10 MB"),
        ({f"{n}.md": b"" for n in range(MAX_FILES + 1)}, f"more than {MAX_FILES} files"),
    ],
)
def test_a_zip_is_refused_for_what_it_holds(tmp_path, files, cause):
    assert cause in refusal(write_zip(tmp_path / "mine.zip", files))


@pytest.mark.parametrize(
    ("offset", "number", "cause"),
    [
        (SIZE, 2, "is damaged"),
        (SIZE, 4_000_000_000, "larger than 5 MB"),
        (PACKED_SIZE, 1_000_000, "overlap"),
        (FLAGS, 1, "password"),
    ],
)
def test_a_zip_is_refused_for_what_its_header_says(tmp_path, offset, number, cause):
    path = write_zip(tmp_path / "mine.zip", {"a.json": b"{}".ljust(6_000_000)})
    assert cause in refusal(forged(path, offset, number))


def test_a_file_that_is_no_usable_zip_is_refused(tmp_path):
    path = write_zip(tmp_path / "mine.zip", {"a.json": CARDS}, ZIP_BZIP2)
    assert "unusual way" in refusal(path)
    for data, cause in [
        (path.read_bytes()[:-30], "cut short"),
        (b"<html>Sign in to download", "not a zip"),
        (b"PK\1\2" * (MAX_ZIP_MEMBERS + 1), f"more than {MAX_ZIP_MEMBERS}"),
    ]:
        path.write_bytes(data)
        assert cause in refusal(path)


def test_a_mod_may_lie_at_any_depth_of_a_zip(tmp_path):
    example = read_mod(EXAMPLE)
    files = {f"a/b/c/post/{path}": data for path, data in example.files.items()}
    found = read_mod(write_zip(tmp_path / "deep.zip", files | {"a/README.txt": b""}))
    assert (found.name, found.files) == (example.name, example.files)


def test_a_zip_that_is_misnamed_or_wrapped_is_told_so(tmp_path):
    data = write_zip(tmp_path / "mine.zip", {"a.json": CARDS}).read_bytes()
    for name in ("mine", "mine.json"):
        (tmp_path / name).write_bytes(data)
        assert "must end in .zip" in refusal(tmp_path / name)
    assert 'holds the zip "in.zip"' in refusal(write_zip(tmp_path / "out.zip", {"in.zip": data}))


def test_a_manifest_that_is_not_at_the_top_is_told_so_once(tmp_path):
    files = {"a.json": CARDS, "bees/mod.json": {"id": "bees", "name": "Bees", "version": "1"}}
    assert "a mod inside this one" in refusal(write_zip(tmp_path / "two.zip", files))
