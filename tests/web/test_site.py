"""Building and serving the site, with neither a browser nor the network."""

import socket
import subprocess
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from typer.testing import CliRunner

from koax.cli.app import app
from koax.website import build, downloads, location
from koax.website.files import read_site_file
from koax.website.local_server import serving


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOAX_HOME", str(tmp_path / "home"))


@pytest.fixture
def code(tmp_path, monkeypatch):
    """The one file of a game whose site is built in no time."""
    (file := tmp_path / "code" / "game.py").parent.mkdir()
    file.write_text("first")
    monkeypatch.setattr(location, "PACKAGE", file.parent)
    monkeypatch.setattr(build, "_write_version", Path.mkdir)
    return file


def koax_web(*arguments):
    return CliRunner().invoke(app, ["web", *map(str, arguments)])


def test_the_site_is_built_again_only_for_other_code(code):
    assert location.built_site() is None
    assert "Building" in koax_web("--build").output
    assert "Building" not in koax_web("--build").output
    code.write_text("second")
    assert location.built_site() is None
    koax_web("--build")
    site, version = location.built_site(), location.version_name()
    assert {each.name for each in site.iterdir()} == {"index.html", version}
    assert f'src="{version}/main.js"' in (site / "index.html").read_text("utf-8")


def test_a_folders_other_files_are_left_alone(code, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "koax-notes").write_text("mine")
    assert koax_web("--out", out).exit_code == koax_web("--out", out).exit_code == 0
    assert (out / "koax-notes").read_text() == "mine"
    (tmp_path / "index.html").write_text("mine")
    result = koax_web("--out", tmp_path)
    assert result.exit_code == 1 and "not Koax's" in result.output
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_missing_npm_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = koax_web("--out", tmp_path / "out")
    assert result.exit_code == 1 and "needs npm" in result.output and "Node.js" in result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("status", "words"), [(0, "expected hash"), (1, "no route")])
def test_a_download_that_fails_or_differs_is_not_kept(monkeypatch, status, words):
    def npm(command, cwd, **_options):
        Path(cwd, "pyodide.tgz").write_bytes(b"something else")
        return subprocess.CompletedProcess(command, status, "", "no route")

    monkeypatch.setattr(downloads, "node_program", str)
    monkeypatch.setattr(subprocess, "run", npm)
    with pytest.raises(downloads.CannotBuild, match=words):
        downloads.pyodide_package()
    assert not location.site_folder().parent.exists()


def test_a_port_in_use_is_explained_and_no_other_is_taken(code, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(location, "WEB_PORT", other.getsockname()[1])
        result = koax_web()
    assert result.exit_code == 1 and "running already" in result.output


def test_nothing_outside_the_site_is_served(tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text("page")
    (secret := tmp_path / "secret").write_text("secret")
    for path in ("/../secret", "/%2e%2e/secret", "/..%5csecret", f"/{secret}", "/%00", "/."):
        assert read_site_file(site, path) is None
    fetch = build_opener(ProxyHandler({})).open
    with serving(site) as server:
        with fetch(f"{server.url}?from=chat") as response:
            assert (response.read(), response.headers["Cache-Control"]) == (b"page", "no-cache")
        with pytest.raises(HTTPError, match="404"):
            fetch(f"{server.url}secret")
