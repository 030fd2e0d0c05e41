import gzip
import json
import random
from contextlib import suppress

import pytest
from msgspec import Raw
from msgspec.structs import replace

import koax
from koax.storage.errors import StorageError
from koax.storage.replay import Difference, OtherRules, Playback, Recorder, Replay, verify
from koax.storage.replay_file import Step
from tests.storage.playing import BLESSED, edits, mod, mutations, play


def recorded(fight=None, commands=60, **more):
    game = koax.new_fight(fight, "reeds", **more) if fight else koax.new_journey("reeds", **more)
    recorder = Recorder(game)
    play(recorder, commands)
    return recorder


@pytest.mark.parametrize("fight", [None, "duel", "skirmish", "hunt"])
def test_a_replay_file_leads_to_the_same_game(fight, tmp_path):
    recorder = recorded(fight, 600)
    recorder.replay().write(tmp_path / "game.koax")
    assert verify(Replay.read(tmp_path / "game.koax")).checksum() == recorder.game.checksum()
    assert (tmp_path / "game.koax").stat().st_size < 150_000


def test_runs_of_ticks_are_counted_and_refused_commands_leave_no_trace():
    plain, fumbled = (recorded("hunt", 0, mods=BLESSED, oaths=["fate"]) for _ in range(2))
    for _ in range(450):
        plain.apply(koax.Tick())
        fumbled.apply(koax.Tick())
        with pytest.raises(koax.Rejected):
            fumbled.apply(koax.PlayCard(9))
    assert [step.times for step in plain.steps()] == [200, 200, 50]
    assert fumbled.replay().to_bytes() == plain.replay().to_bytes()


@pytest.mark.parametrize("fight", [None, "skirmish", "hunt"])
def test_any_one_command_changed_added_or_removed_fails_at_that_very_point(fight):
    replay, dice = recorded(fight, 40).replay(), random.Random(0)
    steps, playback = replay.steps(), Playback(replay)
    for index, step in enumerate(steps):
        start, before, after = playback.position, steps[:index], steps[index + 1 :]
        other = dice.choice([c for c in [*playback.game.legal(), koax.Pause()] if c != step.action])
        for middle in (
            [Step(other, 1, step.checksum)],
            [replace(step, times=step.times + 1)],
            [Step(other, 1, step.checksum), step],
            [],
        ):
            with pytest.raises(Difference) as caught:
                verify(replay.with_steps(before + middle + after))
            first = [*middle, *after][:1]
            assert start <= caught.value.position <= start + sum(each.times for each in first)
        playback.seek(start + step.times)


def test_a_changed_command_fails_even_if_it_leads_to_the_same_state():
    recorder = recorded(commands=0)
    recorder.apply(koax.Rename(0, "Ana"))
    (step,) = recorder.steps()
    with pytest.raises(Difference, match=r"at command 1 .*Rename"):
        verify(recorder.replay().with_steps([replace(step, action=koax.Rename(0, " Ana "))]))


def test_a_changed_seed_or_a_flattering_summary_fails():
    replay = recorded().replay()
    with pytest.raises(Difference, match="at command 0"):
        verify(replace(replay, setup=replace(replay.setup, seed="rushes")))
    with pytest.raises(Difference, match="summary"):
        verify(replace(replay, summary=replace(replay.summary, won=True)))


def test_a_replay_carries_its_content_in_any_encoding_and_no_art(tmp_path):
    folder = tmp_path / "fate"
    (folder / "art/cards").mkdir(parents=True)
    (folder / "art/cards/fireball.svg").write_text('<svg viewBox="0 0 4 3"/>')
    (folder / "fate.json").write_text(BLESSED[0].files["fate.json"].decode(), encoding="utf-16")
    data = recorded(mods=[folder], oaths=["fate"]).replay().to_bytes()
    (folder / "fate.json").unlink()
    assert verify(Replay.from_bytes(data)).party.heroes[0].max_health > 1000
    assert b"viewBox" not in gzip.decompress(data)


def test_recording_can_begin_in_the_middle():
    game = recorded().game
    recorder = Recorder(game)
    play(recorder)
    replay = Replay.from_bytes(recorder.replay().to_bytes())
    assert replay.origin.is_snapshot and verify(replay).checksum() == game.checksum()
    assert not Replay.from_bytes(recorded().replay().to_bytes()).origin.is_snapshot


def test_a_replay_from_newer_rules_says_so_and_keeps_its_history_and_statistics():
    recorder = recorded()
    replay = recorder.replay()
    log = Raw(b'[[{"type": "Yodel"}, 1, "00"]]')
    old = Replay.from_bytes(
        replace(replay, origin=replace(replay.origin, rules=99), log=log).to_bytes()
    )
    with pytest.raises(OtherRules, match="version 99 of the rules"):
        verify(old)
    assert old.summary.histories[-1] == recorder.game.party.history
    assert old.summary.statistics == recorder.game.journey.statistics


def test_seeking_anywhere_gives_the_game_that_stepping_does():
    playback = Playback(recorded(commands=900).replay())
    game, checksums = playback.game, [playback.game.checksum()]
    while not playback.finished:
        upcoming, twin = playback.upcoming, game.copy()
        assert playback.step() == twin.apply(upcoming)
        checksums.append(game.checksum())
    assert playback.step() == [] and playback.upcoming is None
    for position in (0, 900, 250, 249, 251, 700, 500, 1, 899):
        playback.seek(position)
        assert game.checksum() == checksums[position]
    playback.seek(10**9)
    assert playback.position == playback.length == 900


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b"a text file", "Not a gzipped file"),
        (gzip.compress(b'{"format": 99}'), "format 99, from a newer Koax"),
        (gzip.compress(b"[" * 5000), "nest more than 32"),
        (gzip.compress(b" " * 1_000_000) * 5000, "larger than 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(StorageError, match=cause):
        Replay.from_bytes(data)


def test_an_endless_replay_is_refused_at_once():
    replay = recorded("hunt", 0).replay().with_steps([Step(koax.Tick(), 200, "")] * 10_001)
    with pytest.raises(StorageError, match="more than 2000000 commands"):
        Playback(replay)


def test_a_setup_that_would_exhaust_memory_is_refused():
    replay = recorded("duel", 0).replay()
    with pytest.raises(StorageError, match="menace"):
        Replay.from_bytes(replace(replay, setup=replace(replay.setup, menace=10**12)).to_bytes())


def test_a_replay_too_large_to_be_read_is_not_written(tmp_path):
    replay = replace(recorded().replay(), log=Raw(b"[" + b" " * 20_000_000 + b"]"))
    with pytest.raises(StorageError, match="larger than 20 MB"):
        replay.write(tmp_path / "game.koax")
    assert list(tmp_path.iterdir()) == []


def test_a_forged_start_that_breaks_the_rules_is_a_difference():
    game = recorded("hunt", 5).game
    game.battle.teams[0].active = 99
    replay = Recorder(game).replay().with_steps([Step(koax.Swap(), 1, "")])
    with pytest.raises(Difference, match=r"at command 1 .* fails"):
        verify(replay)


def test_unsound_content_in_a_replay_is_refused():
    text = gzip.decompress(recorded(mods=[mod("empty", cards=[])]).replay().to_bytes())
    broken = text.replace(b'{\\"cards\\": []}', b'{\\"cards\\": [7]}')
    with pytest.raises(StorageError, match="content in this replay"):
        verify(Replay.from_bytes(gzip.compress(broken)))


@pytest.mark.parametrize("count", [30, pytest.param(600, marks=pytest.mark.long)])
def test_any_damage_is_refused_or_changes_nothing_that_is_played(count):
    recorder = recorded(commands=30)
    data = recorder.replay().to_bytes()
    document = json.loads(gzip.decompress(data))
    contents = json.dumps(document.pop("contents")).encode()
    changed = [
        gzip.compress(edit[:-1] + b',"contents":' + contents + b"}", 1)
        for edit in edits(json.dumps(document).encode(), count)
    ]
    verified = []
    for damaged in (data, *mutations(data, count), *changed):
        with suppress(StorageError):
            verified.append(verify(Replay.from_bytes(damaged)).checksum())
    assert set(verified) == {recorder.game.checksum()} and len(verified) < count / 2
