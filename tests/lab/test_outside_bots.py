"""`--bot module:Class`, run as a user runs it: by the installed command, from another folder."""

import json
import subprocess
import sys
from pathlib import Path
from shutil import which

import pytest
from distributed import LocalCluster

from tests.lab.test_cluster import LOOPBACK, WORKER

KOAX = which("koax", path=Path(sys.executable).parent)
TOAD = ["--fight=corpse_toad", "--hero=frog", "--runs=24"]
BOTS = """
import random
import koax
from helpers.picks import pick

print("noise on import")

class Mine:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, game):
        print("noise")
        return pick(self.random, game.legal())

class Crashes(Mine):
    def choose(self, game):
        return 1 / 0

class Refused(Mine):
    def choose(self, game):
        return koax.PlayCard(9)

class Silent(Mine):
    def choose(self, game):
        pass

class Stalls(Mine):
    def choose(self, game):
        return koax.Resume() if game.battle.paused else koax.Pause()

class Guards(Mine):
    def choose(self, game):
        return koax.Guard()

class NoSeed:
    def choose(self, game):
        pass
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("import not_installed\n")
    (tmp_path / "helpers").mkdir()
    (tmp_path / "helpers/picks.py").write_text("pick = lambda random, legal: random.choice(legal)")
    return tmp_path


def koax(folder, *words):
    return subprocess.run([KOAX, *words], cwd=folder, capture_output=True, text=True)


def checksums(folder, *words):
    result = koax(folder, "sim", "--bot=mine:Mine", *TOAD, "--json", *words)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["checksums"]


def test_one_worker_and_two_play_the_same_runs(folder):
    assert checksums(folder, "--workers=1") == checksums(folder, "--workers=2")


@pytest.mark.long
def test_a_cluster_is_sent_the_bot_and_sees_it_edited(folder):
    cluster = LocalCluster(
        n_workers=0,
        host=LOOPBACK,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
    )
    with cluster, subprocess.Popen([*WORKER, cluster.scheduler_address]) as worker:
        try:
            on_cluster = f"--scheduler={cluster.scheduler_address}"
            before = checksums(folder, on_cluster)
            assert before == checksums(folder, "--workers=1")
            (folder / "helpers/picks.py").write_text("pick = lambda random, legal: legal[0]")
            assert before != checksums(folder, on_cluster) == checksums(folder, "--workers=1")
            crashed = koax(folder, "sim", "--bot=mine:Crashes", *TOAD, on_cluster)
            assert (crashed.returncode, "ZeroDivisionError" in crashed.stderr) == (1, True)
        finally:
            worker.kill()


@pytest.mark.parametrize(
    ("bot", "workers", "words"),
    [
        ("absent:Bot", 1, "No module 'absent'"),
        ("mine.py:Mine", 1, "is not module:Class"),
        ("broken:Bot", 1, "No module named 'not_installed'"),
        ("mine:Mien", 1, "no class 'Mien'. Try Mine"),
        ("mine:pick", 1, "must be a class with a method choose"),
        ("mine:NoSeed", 1, "when made with a seed"),
        ("mine:Crashes", 2, "return 1 / 0"),
        ("mine:Refused", 1, "which was refused: There is no such card."),
        ("mine:Silent", 1, "returned None"),
        ("mine:Stalls", 1, "never ends the game"),
    ],
)
def test_a_faulty_bot_exits_1_and_is_told_why(folder, bot, workers, words):
    result = koax(folder, "sim", f"--bot={bot}", *TOAD, f"--workers={workers}")
    assert (result.returncode, result.stdout) == (1, "")
    assert words in result.stderr
    assert "loading.py" not in result.stderr


def test_compare_sets_two_bots_side_by_side(folder):
    result = koax(folder, "compare", "--bot=greedy", "--bot=mine:Guards", *TOAD, "--workers=1")
    assert "More than noise: B is weaker" in result.stdout
