"""The manual stays true: its examples run, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import pytest

from koax.core.message_types import COMMANDS, EVENTS

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
# The client's example needs a window, and runs in tests/client/test_guide.py.
WITH_EXAMPLES = [
    page for page in PAGES if "```python" in page.read_text("utf-8") and page.name != "client.md"
]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.setenv("KOAX_HOME", str(tmp_path))
    monkeypatch.chdir(ROOT)
    names = {}
    for block in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        exec(block, names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_tour_names_files_that_exist():
    files = re.findall(
        r"`((?:core|text)/[\w/]+\.py)`", (ROOT / "docs/architecture.md").read_text("utf-8")
    )
    assert len(files) > 10
    assert [file for file in files if not (ROOT / "src/koax" / file).exists()] == []


def test_the_api_page_is_current():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    updated = runpy.run_path(str(ROOT / "docs/update_api.py"))["updated"]
    assert page == updated(page), "Run: python3 run.py python docs/update_api.py"
    assert [each for each in (*COMMANDS, *EVENTS) if f"| `{each.__name__}` |" not in page] == []
