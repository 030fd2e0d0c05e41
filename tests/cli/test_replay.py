import json

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

import koax
from koax.cli.app import app
from koax.storage.replay import Recorder
from tests.storage.playing import as_older, play


@pytest.fixture
def replay():
    recorder = Recorder(koax.new_journey("[red]reeds\x1b[2J"))
    play(recorder, 20)
    return recorder.replay()


@pytest.fixture
def run(tmp_path):
    def run(replay, *options):
        if replay:
            replay.write(tmp_path / "game.koax")
        arguments = ["replay", str(tmp_path / "game.koax"), *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def test_a_true_replay_is_verified(run, replay):
    result = run(replay, "--verify")
    assert result.exit_code == 0 and replay.summary.checksum in result.stdout
    assert json.loads(run(replay, "--verify", "--json").stdout)["verified"] is True


def test_a_changed_command_exits_1_and_is_named(run, replay):
    steps = replay.steps()
    steps[6] = replace(steps[6], action=koax.Abandon())
    result = run(replay.with_steps(steps), "--verify", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["result"], report["command"]) == (1, "differs", 7)
    assert "at command 7" in report["message"]


@pytest.mark.parametrize("options", [(), ("--verify",)])
def test_other_rules_are_not_a_difference_and_the_story_is_told(run, replay, options):
    result = run(replace(replay, origin=replace(replay.origin, rules=99)), *options)
    assert result.exit_code == 1 and "version 99 of the rules" in result.stderr
    assert "The party set out" in result.stdout and "damage dealt: " in result.stdout
    assert "[red]reeds" in result.stdout and "\x1b" not in result.stdout
    assert "differs" not in result.output


@pytest.mark.parametrize("options", [(), ("--verify",)])
def test_a_missing_file_exits_1_with_a_message(run, options):
    result = run(None, *options)
    assert result.exit_code == 1 and "cannot be read" in result.stderr


def test_a_replay_of_older_rules_says_what_was_compared(run, replay):
    result = run(as_older(replay), "--verify")
    assert result.exit_code == 0 and "result and the parties' histories" in result.stdout


def test_a_replay_that_a_mended_rule_stops_says_where_and_tells_its_story(run, replay):
    steps = replay.steps()
    steps[1] = replace(steps[1], action=koax.Choose(99))
    stopped = as_older(replay.with_steps(steps))
    result = run(stopped, "--verify")
    assert "command 2" in result.stderr and "differs" not in result.output
    assert "The party set out" in result.stdout and "won: False" in result.stdout
    report = json.loads(run(stopped, "--verify", "--json").stdout)
    assert (report["result"], report["command"]) == ("other_rules", 2)


def test_json_needs_verify(run, replay):
    assert run(replay, "--json").exit_code == 2
