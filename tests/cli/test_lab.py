import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from koax.cli.app import app
from tests.lab.mods import GIANT_TOAD, ODD_CARDS, saved

TOAD = ["--fight", "corpse_toad", "--workers", "1"]


def koax(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def nobody():
    """An address that is ours, and at which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{reserved.getsockname()[1]}"


def test_a_scheduler_that_does_not_answer_exits_1(nobody, monkeypatch):
    monkeypatch.setattr("koax.lab.dask_pool.SECONDS_TO_CONNECT", 0.1)
    result = koax("sim", "--scheduler", nobody)
    assert result.exit_code == 1
    assert "No Dask scheduler answers" in result.stderr


def test_a_cluster_takes_no_count_of_workers(nobody):
    assert koax("sim", "--workers", 2, "--scheduler", nobody).exit_code == 2


def test_json_is_one_object_with_a_checksum_for_each_run():
    found = json.loads(koax("sim", *TOAD, "--runs", 7, "--json").stdout)
    assert found["runs"] == len(set(found["checksums"])) == 7
    assert 0 < found["wins"] <= 7
    assert found["turns"]["value"] >= 1 and found["damage_taken"]["count"] == 7


def test_recorded_runs_verify_and_a_seed_never_becomes_a_path(tmp_path):
    folder = tmp_path / "deep" / "replays"
    words = ["--runs", 2, "--seed", "../../x", "--mod", saved(tmp_path, GIANT_TOAD), "--json"]
    found = json.loads(koax("sim", *TOAD, *words, "--record", folder).stdout)
    replays = sorted(tmp_path.rglob("*.koax"))
    assert [replay.parent for replay in replays] == [folder, folder]
    for replay, checksum in zip(replays, found["checksums"], strict=True):
        assert checksum in koax("replay", "--verify", replay).stdout


@pytest.mark.parametrize(
    "words",
    [
        "sim --runs 0",
        "sim --bot clever",
        "sim --fight nobody",
        "sim --hero toad",
        "sim --hero frog --hero frog --hero frog --hero frog",
        "sim --oath none",
        "sim --menace 3",
        "sim --pairs 3",
        "sim --seed \udcff",
        "compare base",
        "compare --bot greedy --bot random --bot search",
        "sim --hands paws",
        "sim --fight-number 2",
        "compare base ,",
        "weigh firebal",
    ],
)
def test_wrong_usage_exits_2(words):
    assert koax(*words.split()).exit_code == 2


@pytest.mark.parametrize("option", ["--mod", "--csv", "--record"])
def test_a_bad_file_exits_1_and_is_named(option, tmp_path):
    (tmp_path / "plain").write_text("not a folder")
    result = koax("sim", *TOAD, option, tmp_path / "plain" / "x.json")
    assert result.exit_code == 1
    assert "x.json" in result.stderr


@pytest.mark.parametrize(
    ("option", "package", "module"),
    [
        ("--report", "vl_convert", "koax.lab.report"),
        ("--scheduler", "distributed", "koax.lab.dask_pool"),
    ],
)
def test_without_the_extra_it_says_what_to_install(option, package, module, nobody, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    for imported in [name for name in sys.modules if name.startswith(module)]:
        monkeypatch.delitem(sys.modules, imported)
    result = koax("sim", "--runs=1", "--fight=corpse_toad", option, nobody)
    assert result.exit_code == 1
    assert "lab extra" in result.stderr


def test_a_mod_that_changes_the_fight_is_more_than_noise(tmp_path):
    result = koax("compare", "base", saved(tmp_path, GIANT_TOAD), *TOAD, "--runs", 20)
    assert "More than noise: B is harder" in result.stdout


def test_a_mod_that_the_fight_never_meets_is_within_noise(tmp_path):
    result = koax("compare", "base", saved(tmp_path, ODD_CARDS), *TOAD, "--runs", 20, "--json")
    found = json.loads(result.stdout)
    assert (found["more_than_noise"], found["runs_changed"]) == (False, 0)


def test_weigh_gives_a_verdict_on_one_card(tmp_path):
    result = koax("weigh", "doom", *TOAD, "--pairs", 60, "--mod", saved(tmp_path, ODD_CARDS))
    assert "a must" in result.stdout


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_reports_what_has_been_finished(tmp_path):
    command = [sys.executable, "-c", "from koax.cli import main; main()", "sim", "--json"]
    command += ["--fight=duel", "--runs=100000000", "--workers=2", f"--record={tmp_path}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        while process.poll() is None and len(list(tmp_path.glob("*.koax"))) < 5:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate(timeout=60)
    found = json.loads(out)
    assert found["interrupted"]
    assert found["runs"] == len(found["checksums"]) >= 4
    assert (process.returncode, "Traceback" in errors) == (130, False)


def test_human_hands_change_a_hunt():
    words = ["--fight=salamander", "--runs=2", "--workers=1", "--json"]
    found = json.loads(koax("compare", "--hands=perfect", "--hands=human", *words).stdout)
    assert found["runs_changed"] == 2


def test_weigh_says_when_a_thing_never_took_effect(tmp_path):
    words = ["--hero", "frog health=9", "--menace=2", "--mod", saved(tmp_path, ODD_CARDS)]
    result = koax("weigh", "idle", *TOAD, "--pairs", 5, *words)
    assert "at menace 2" in result.stdout
    assert "never took effect" in result.stdout
