"""`--version`, `python -m koax`, and advice on a missing extra for each way of installing."""

import json
import shlex
import subprocess
import sys
from importlib.metadata import PathDistribution, distribution, version

import pytest

from koax.cli.installation import Installation

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its shells quote otherwise")
GIT = {"url": "https://example.org/koax", "vcs_info": {"vcs": "git", "requested_revision": "v2"}}


def installed(environment, origin=None, *, marker=None, has_pip=False, is_standalone=False):
    """The files that an installer leaves, with this copy's own metadata."""
    record = environment / "koax.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(distribution("koax").read_text("METADATA"), "utf-8")
    if origin:
        (record / "direct_url.json").write_text(json.dumps(origin))
    if marker:
        (environment / marker).touch()
    python = str(environment / "python")
    return Installation(PathDistribution(record), environment, python, has_pip, is_standalone)


def advised(installation):
    return shlex.split(installation.advice_on_lab_extra(["sim", "--report=a"]).splitlines()[-1])


def names_only_libraries(words):
    return any(e.startswith("altair") for e in words) and not any("koax[" in e for e in words)


def test_python_dash_m_is_the_command_and_tells_its_version():
    said = subprocess.check_output([sys.executable, "-m", "koax", "--version"], text=True)
    assert said == f"koax {version('koax')}\n"


def test_a_clone_is_sent_to_its_own_run_py(tmp_path):
    clone = tmp_path / "my clone"
    installation = installed(clone / ".venv", {"url": clone.as_uri()})
    (clone / "run.py").touch()
    assert advised(installation) == ["python3", str(clone / "run.py"), "koax", "sim", "--report=a"]
    assert "--group peers koax bench" in installation.advice_on_run_py(["bench"], "peers")


def test_somebody_elses_run_py_is_not_advised(tmp_path):
    (tmp_path / "run.py").touch()
    words = advised(installed(tmp_path / ".venv", GIT, has_pip=True))
    assert words[:4] == [str(tmp_path / ".venv" / "python"), "-m", "pip", "install"]
    assert names_only_libraries(words)


def test_a_uv_tool_is_installed_again_from_where_it_came(tmp_path):
    words = advised(installed(tmp_path, GIT, marker="uv-receipt.toml"))
    assert words == ["uv", "tool", "install", "--force", f"koax[lab] @ git+{GIT['url']}@v2"]


@pytest.mark.parametrize("marker", ["uv-receipt.toml", None])
def test_a_wheel_that_is_gone_is_not_needed(tmp_path, marker):
    words = advised(installed(tmp_path, {"url": (tmp_path / "k.whl").as_uri()}, marker=marker))
    assert words[words.index("--python") + 1] == str(tmp_path / "python")
    assert names_only_libraries(words)


def test_pipx_injects_the_libraries(tmp_path):
    words = advised(installed(tmp_path / "koax", marker="pipx_metadata.json", has_pip=True))
    assert words[:3] == ["pipx", "inject", "koax"] and names_only_libraries(words)


def test_a_standalone_folder_is_sent_to_the_source(tmp_path):
    assert advised(installed(tmp_path, is_standalone=True))[:3] == ["python3", "run.py", "koax"]
