import pytest

from koax.storage.paths import cache_folder, home_folder
from koax.storage.settings import Settings, load_settings, save_settings
from tests.platforms import full_disk, posix_only
from tests.storage.playing import edits, mutations


def test_settings_survive_a_round_trip(tmp_path):
    path = tmp_path / "new" / "settings.json"
    assert load_settings(path) == (Settings(), None)
    settings = Settings(music_volume=5, language="pt_BR", keys={"up": [7]}, lessons_done=["duel"])
    save_settings(settings, path)
    assert load_settings(path) == (settings, None)


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff",
        b'{"version": 2}',
        b'{"music_volume": 101}',
        b'{"keys": {"up": []}}',
        b'{"lessons_done": ["\xff"]}',
    ],
)
def test_each_damaged_file_is_set_aside_untouched_and_named(tmp_path, damage):
    path = tmp_path / "settings.json"
    for number in (1, 2):
        path.write_bytes(damage)
        settings, complaint = load_settings(path)
        name = f"settings.damaged-{number}.json"
        assert settings == Settings() and name in complaint
        assert (tmp_path / name).read_bytes() == damage


@pytest.mark.parametrize("count", [50, pytest.param(3000, marks=pytest.mark.long)])
def test_any_damage_is_set_aside_or_gives_settings_that_can_be_saved(tmp_path, count):
    path, aside = tmp_path / "settings.json", tmp_path / "settings.damaged-1.json"
    save_settings(Settings(keys={"up": [7]}, buttons={"swap": [3]}, lessons_done=["duel"]), path)
    good, refused = path.read_bytes(), 0
    for data in (*mutations(good, count), *edits(good, count)):
        path.write_bytes(data)
        settings, complaint = load_settings(path)
        if complaint:
            assert settings == Settings() and aside.read_bytes() == data
            aside.unlink()
            refused += 1
        else:
            save_settings(settings, path)
            assert load_settings(path) == (settings, None)
    assert count < refused < 2 * count


@posix_only
def test_a_full_disk_leaves_the_old_file(tmp_path):
    path = tmp_path / "settings.json"
    save_settings(Settings(shake=False), path)
    with full_disk(), pytest.raises(OSError):
        save_settings(Settings(), path)
    assert load_settings(path)[0].shake is False
    assert list(tmp_path.iterdir()) == [path]


def test_koax_home_holds_everything(tmp_path, monkeypatch):
    monkeypatch.setenv("KOAX_HOME", str(tmp_path))
    assert home_folder() == tmp_path == cache_folder().parent


def test_a_file_that_notepad_has_saved_is_read(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"music_volume": 5}', "utf-8-sig")
    assert load_settings(path) == (Settings(music_volume=5), None)
