import gc
import math
import time
import wave
import weakref
from array import array
from itertools import pairwise

import pygame
import pytest

from koax.client.platform.audio import ASSETS, FADE_SECONDS, FULL_VOLUME
from koax.client.platform.desktop.audio import PygameAudio
from koax.client.platform.desktop.track_decoder import close_seam
from sound.effects import EFFECTS

RATE = 44_100
FULL_SCALE = 32_768
CODEC_ERROR = 0.005
MUSIC = ["menu", "map", "fight", "boss", "charon", "victory", "game_over"]
LOOPS = [*MUSIC, "swamp"]

# The player's tests use made-up sounds, each told from the others by its length in seconds.
TRACKS = {"menu": 1, "fight": 2, "swamp": 3}
SOUNDS = {"hit": 4, "fire": 5}


@pytest.fixture
def assets(tmp_path):
    for folder, sounds in (("music", TRACKS), ("sounds", SOUNDS)):
        (tmp_path / folder).mkdir()
        for name, seconds in sounds.items():
            # SDL goes by a file's content, not its name.
            with wave.open(str(tmp_path / folder / f"{name}.ogg"), "wb") as file:
                file.setparams((2, 2, RATE, 0, "NONE", ""))
                file.writeframes(bytes(4 * RATE * seconds))
    return tmp_path


@pytest.fixture
def audio(assets, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    player = PygameAudio(assets)
    yield player
    player.close()


def playing():
    """The name and the sound of whatever the mixer is playing."""
    names = {seconds: name for name, seconds in (TRACKS | SOUNDS).items()}
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    sounds = [channel.get_sound() for channel in channels if channel.get_busy()]
    return [(names[round(sound.get_length())], sound) for sound in sounds]


def volumes():
    return {name: sound.get_volume() / FULL_VOLUME for name, sound in playing()}


def update_until(audio, condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        audio.update(0)
        time.sleep(0.01)


def fade_in(audio, name):
    audio.music(name)
    update_until(audio, lambda: name in volumes())
    audio.update(FADE_SECONDS)


def test_two_tracks_are_heard_at_constant_power_during_a_cross_fade(audio):
    fade_in(audio, "menu")
    audio.music("fight")
    update_until(audio, lambda: "fight" in volumes())
    assert volumes() == {"menu": 1, "fight": 0}
    audio.update(FADE_SECONDS / 2)
    assert volumes() == pytest.approx({"menu": 0.5**0.5, "fight": 0.5**0.5}, abs=0.02)
    audio.update(FADE_SECONDS)
    assert volumes() == {"fight": 1}


def test_asking_for_the_same_track_changes_nothing(audio):
    fade_in(audio, "menu")
    before = playing()
    audio.music("menu")
    audio.update(FADE_SECONDS / 2)
    assert playing() == before
    assert volumes() == {"menu": 1}


def test_a_track_loops(audio):
    fade_in(audio, "menu")
    time.sleep(TRACKS["menu"] + 0.3)
    assert volumes() == {"menu": 1}


@pytest.mark.parametrize("silence", [None, "no such track"])
def test_a_track_that_has_faded_out_leaves_memory(audio, silence):
    fade_in(audio, "menu")
    track = weakref.ref(dict(playing())["menu"])
    audio.music(silence)
    audio.update(FADE_SECONDS)
    gc.collect()
    assert playing() == []
    assert track() is None


def test_only_the_last_of_many_quick_changes_is_heard(audio):
    for name in ["menu", "fight", None, "swamp", "menu"] * 3:
        audio.music(name)
        audio.update(0.01)
    fade_in(audio, "fight")
    assert volumes() == {"fight": 1}


def test_a_damaged_track_is_logged_and_the_next_one_plays(audio, assets, caplog):
    (assets / "music" / "menu.ogg").write_text("not a sound")
    audio.music("menu")
    update_until(audio, lambda: "menu.ogg" in caplog.text)
    fade_in(audio, "fight")
    assert volumes() == {"fight": 1}


def test_master_volume_scales_music_and_effects_and_ambience_follows_effects(audio):
    audio.set_volumes(master=0.5, music=0.5, effects=1)
    audio.ambience("swamp")
    update_until(audio, lambda: "swamp" in volumes())
    fade_in(audio, "menu")
    audio.play("fire")
    assert volumes() == {"menu": 0.25, "swamp": 0.5, "fire": 0.5}


def test_an_effect_with_no_file_plays_the_generic_hit(audio):
    audio.play("moonlight")
    assert volumes() == {"hit": 1}


def test_an_effect_plays_once_a_frame(audio):
    audio.play("fire")
    audio.play("fire")
    assert len(playing()) == 1
    audio.update(1 / 60)
    audio.play("fire")
    assert len(playing()) == 2


def test_a_flood_of_effects_does_not_take_the_channels_of_the_music(audio):
    for _ in range(100):
        audio.play("fire")
        audio.update(0)
    fade_in(audio, "menu")
    assert volumes() == {"menu": 1, "fire": 1}


def test_with_no_sound_device_everything_is_silent(assets, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    pygame.mixer.quit()
    audio = PygameAudio(assets)
    audio.set_volumes(1, 1, 1)
    audio.music("menu")
    audio.ambience("swamp")
    audio.play("hit")
    audio.update(1)
    assert pygame.mixer.get_init() is None
    audio.close()


@pytest.fixture(scope="module")
def recordings():
    """Every shipped file as the game decodes it: interleaved 16-bit stereo samples."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    files = [*ASSETS.glob("music/*.ogg"), *ASSETS.glob("sounds/*.ogg")]
    decoded = {path.stem: array("h", pygame.mixer.Sound(path).get_raw()) for path in files}
    pygame.mixer.quit()
    return decoded


def decibels(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / FULL_SCALE)


def click(stereo):
    """How much more sharply a loop bends at its seam than in the millisecond on either side."""
    reach = RATE // 1000
    around = stereo[-2 * reach :] + stereo[: 2 * reach]
    excess = []
    for side in (around[0::2], around[1::2]):
        slopes = [after - before for before, after in pairwise(side)]
        bends = [abs(after - before) for before, after in pairwise(slopes)]
        excess.append(max(bends[reach - 2 : reach]) - max(bends[: reach - 2] + bends[reach:]))
    return max(excess) / FULL_SCALE


def test_the_shipped_files_are_the_loops_and_the_effects_that_have_a_recipe(recordings):
    assert recordings.keys() == {*LOOPS, *EFFECTS}


def test_each_piece_lasts_a_minute_or_more(recordings):
    assert min(len(recordings[name]) for name in MUSIC) >= 60 * 2 * RATE


def test_the_pieces_are_level_with_each_other(recordings):
    levels = [decibels(recordings[name][::101]) for name in MUSIC]
    assert max(levels) - min(levels) < 1.5


@pytest.mark.parametrize("name", [*LOOPS, *EFFECTS])
def test_nothing_clips_or_is_silent(recordings, name):
    assert 0.02 < max(map(abs, recordings[name])) / FULL_SCALE < 0.9


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_and_no_gap_at_its_seam(recordings, name):
    samples = recordings[name][:]
    assert click(samples) < CODEC_ERROR
    close_seam(samples)
    assert click(samples) <= 0
    assert decibels(samples[-RATE // 10 :]) > decibels(samples[::101]) - 20


def test_a_loop_cut_in_the_wrong_place_is_found_to_click(recordings):
    cuts = [recordings[name][: 2 * RATE * 20] for name in MUSIC]
    assert min(map(click, cuts)) > CODEC_ERROR
