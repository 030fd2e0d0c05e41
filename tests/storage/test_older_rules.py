"""Replays and saves that were recorded under an earlier version of the rules."""

import gzip
import json

import pytest
from msgspec.structs import replace

import koax
from koax.storage.replay import (
    Difference,
    Playback,
    Recorder,
    Replay,
    StopsEarly,
    play_through,
    verify,
)
from koax.storage.replay_file import Step
from tests.storage.playing import as_older, play


def is_between_fights_with_a_past(game):
    return len(game.party.history) > 8 and game.party.living and not game.battle


@pytest.fixture
def recorder():
    recorder = Recorder(koax.new_journey("reeds"))
    play(recorder, until=is_between_fights_with_a_past)
    return recorder


def refused_at(replay, index):
    steps = replay.steps()
    steps[index] = Step(koax.Choose(99), steps[index].times, "old")
    return replay.with_steps(steps)


def continued(replay, game):
    recorder = Recorder(koax.loads(koax.dumps(game)))
    recorder.continue_from(replay.origin, replay.steps(), replay.contents)
    play(recorder, 30)
    return Replay.from_bytes(recorder.replay().to_bytes()), recorder.game


def test_with_useless_checksums_it_plays_to_its_end_and_is_verified_by_its_result(recorder):
    assert play_through(recorder.replay()).checksums_held
    playback = play_through(as_older(recorder.replay()))
    assert playback.game.checksum() == recorder.game.checksum() and not playback.checksums_held


def test_a_command_that_is_now_refused_stops_it_there_and_is_no_difference(recorder):
    with pytest.raises(StopsEarly, match=r"command 2: Choose.* is refused") as stop:
        verify(refused_at(as_older(recorder.replay()), 1))
    assert not isinstance(stop.value, Difference)


def test_it_stops_as_soon_as_the_party_has_another_history(recorder):
    replay = as_older(recorder.replay())
    *earlier, last = replay.summary.histories
    summary = replace(replay.summary, histories=(*earlier, last[:-1]))
    with pytest.raises(StopsEarly, match="another history"):
        verify(replace(replay, summary=summary))


def test_another_result_is_never_verified(recorder):
    replay = as_older(recorder.replay())
    with pytest.raises(StopsEarly, match="summary"):
        verify(replace(replay, summary=replace(replay.summary, won=True)))
    with pytest.raises(Difference, match="summary"):
        verify(replay.with_steps(replay.steps()[:-1]))


def test_a_journey_continued_under_newer_rules_keeps_its_whole_record(recorder):
    older = as_older(recorder.replay())
    replay, game = continued(older, recorder.game)
    assert replay.steps()[: len(older.steps())] == older.steps()
    assert not replay.origin.is_snapshot and verify(replay).checksum() == game.checksum()


def test_its_later_part_is_held_to_its_checksums(recorder):
    replay, _ = continued(as_older(recorder.replay()), recorder.game)
    with pytest.raises(Difference):
        verify(refused_at(replay, -1))


def test_its_later_part_plays_even_if_the_earlier_stops(recorder):
    replay, game = continued(refused_at(as_older(recorder.replay()), 1), recorder.game)
    playback = Playback(replay)
    for position in (playback.length, 0, playback.length):
        playback.seek(position)
    assert playback.gap.position == 2 and playback.game.checksum() == game.checksum()
    with pytest.raises(StopsEarly):
        verify(replay)


def test_a_snapshot_cannot_be_slipped_into_a_replay(recorder):
    older = as_older(recorder.replay())
    replay, _ = continued(older, recorder.game)
    with pytest.raises(Difference, match="out of order"):
        verify(replace(replay, origin=recorder.origin))
    forged = recorder.game.copy()
    forged.party.add("Stowaway")
    with pytest.raises(StopsEarly, match="game that was saved"):
        verify(continued(older, forged)[0])


def test_an_undated_game_of_format_1_shows_no_date():
    def in_1970(data):
        document = json.loads(data) | {"format": 1}
        text = json.dumps(document, separators=(",", ":"))
        return text.replace('at":null', 'at":"1970-01-01T00:00:00"').encode()

    game = koax.new_journey("1970-01-01T00:00:00")
    loaded = koax.loads(in_1970(koax.dumps(game)))
    assert (loaded.setup, loaded.events) == (game.setup, game.events)
    assert loaded.party.started_at is None
    replay = Recorder(game).replay()
    read = Replay.from_bytes(gzip.compress(in_1970(gzip.decompress(replay.to_bytes()))))
    assert (read.setup, read.summary) == (replay.setup, replay.summary)
