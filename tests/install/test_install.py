"""Each way of getting Koax, from a fresh clone of the last commit. These need the package index.

Set UV_PYTHON to try another Python.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = os.environ.get("UV") or shutil.which("uv")
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
MUSIC_BYTES = 1_000_000
"""Of samples that are not silence: more than the menu's one croak could give."""

pytestmark = [pytest.mark.long, pytest.mark.skipif(not UV, reason="needs uv")]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """The test then runs in an empty folder, as a player with no screen whose sound is recorded."""
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    (tmp_path / "Área de Trabalho").mkdir()
    monkeypatch.chdir(tmp_path / "Área de Trabalho")
    for name in ("VIRTUAL_ENV", "PYTHONPATH", "UV_PROJECT_ENVIRONMENT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("KOAX_HOME", str(Path.cwd() / "home"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", "heard.raw")
    return tmp_path / "clone"


def run(*command, status=0, **environment):
    environment = os.environ | environment | {"PYTHONUTF8": "1"}
    ended = subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=900
    )
    assert ended.returncode == status, ended.stderr
    return ended.stderr if status else ended.stdout


def files_in(folder):
    return {
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc")
    }


def heard():
    recording = Path("heard.raw")
    return len(recording.read_bytes().replace(b"\0", b"")) if recording.exists() else 0


def check_the_menu_has_music(koax):
    with subprocess.Popen([koax], stderr=subprocess.PIPE) as game:
        for _ in range(120):
            if game.poll() is None and heard() < MUSIC_BYTES:
                time.sleep(0.5)
        game.kill()
        assert heard() > MUSIC_BYTES, game.stderr.read()
    assert not Path("home/reports").exists()


def check_the_commands_work_without_the_lab_extra(koax):
    assert json.loads(run(koax, "check", "--json"))["counts"]["cards"] > 50
    run(koax, "mod", "new", "bees")
    run(koax, "mod", "pack", "bees")
    assert "changes classes: frog" in run(koax, "check", "bees-0.1.0.zip")
    duels = ("--fight=duel", "--runs=4", "--json")
    pooled = json.loads(run(koax, "sim", *duels, "--workers=2", "--record=runs", "--csv=runs.csv"))
    alone = json.loads(run(koax, "sim", *duels, "--workers=1"))
    assert pooled["checksums"] == alone["checksums"]
    assert "Verified" in run(koax, "replay", next(Path("runs").iterdir()), "--verify")
    assert json.loads(run(koax, "compare", "base", "base", *duels))["runs_changed"] == 0
    assert "fireball" in run(koax, "weigh", "fireball", "--fight=duel", "--pairs=4", "--json")
    assert json.loads(run(koax, "bench", "duel", "--json"))["figures"]
    with subprocess.Popen([koax, "serve", "--port=0"], stdout=subprocess.PIPE) as server:
        said = server.stdout.readline()
        server.terminate()
    assert b"Serving at" in said
    assert "lab extra" in run(koax, "sim", *duels, "--report=report.html", status=1)


def check_it_plays(environment, clone):
    koax, python = environment / PROGRAMS / "koax", environment / PROGRAMS / "python"
    check_the_menu_has_music(koax)
    check_the_commands_work_without_the_lab_extra(koax)
    # Only the tests are found through this path, since the source is in src/.
    said = run(python, "-m", "tests.install.tour", PYTHONPATH=str(ROOT))
    package = Path(said.splitlines()[-1])
    assert package.is_relative_to(environment)
    assert files_in(package) == files_in(clone / "src" / "koax")
    assert "Verified" in run(koax, "replay", "journey.koax", "--verify")


def test_a_wheel_plays_a_journey(clone, tmp_path):
    run(UV, "build", clone, "--out-dir", "dist")
    run(UV, "venv", tmp_path / "environment")
    run(UV, "pip", "install", "--python", tmp_path / "environment", *Path("dist").glob("*.whl"))
    check_it_plays(tmp_path / "environment", clone)
    if shutil.which("npm"):
        run(tmp_path / "environment" / PROGRAMS / "koax", "web", "--out", "site")
        assert [*Path("site").glob("koax-*/game.bin")]


def test_a_tool_installed_from_git_plays_a_journey(clone, tmp_path):
    folders = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    run(UV, "tool", "install", f"git+{clone.as_uri()}", **folders)
    assert "Usage" in run(tmp_path / "bin" / "koax", "--help")
    check_it_plays(tmp_path / "tools" / "koax", clone)


def test_run_py_fetches_uv_if_there_is_none(clone):
    folders = [each for each in os.get_exec_path() if not shutil.which("uv", path=each)]
    command = sys.executable, clone / "run.py", "koax", "check", "--json"
    for _ in ("fetching it", "finding it again"):
        assert json.loads(run(*command, PATH=os.pathsep.join(folders)))["counts"]
    assert shutil.which("uv", path=clone / ".uv" / PROGRAMS)


def test_playing_installs_no_tools_and_each_other_command_gets_its_own(clone):
    def installed(*programs):
        return [each for each in programs if shutil.which(each, path=clone / ".venv" / PROGRAMS)]

    run_py = sys.executable, clone / "run.py"
    run(*run_py, "koax", "check")
    assert installed("koax", "dask", "pytest", "mypy") == ["koax"]
    run(*run_py, "koax", "sim", "--fight=duel", "--runs=4", "--report=report.html")
    assert Path("report.html").exists() and not installed("pytest", "mypy")
    assert "pytest" in run(*run_py, "pytest", "--version")
    run(*run_py, "koax", "check")
    assert installed("pytest"), "playing removed the tools"


def test_a_standalone_folder_plays_wherever_it_is_moved(clone, tmp_path):
    build = "pyinstaller", "-y", clone / "standalone" / "koax.spec"
    run(UV, "run", "--project", clone, "--isolated", "--no-dev", "--group", "standalone", *build)
    folder = Path("dist/koax").rename(tmp_path / "Meus jogos")
    assert files_in(folder / "_internal" / "koax") == files_in(clone / "src" / "koax")
    shutil.rmtree(clone / "src")
    check_the_menu_has_music(folder / "koax")
    check_the_commands_work_without_the_lab_extra(folder / "koax")
