import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pytest

from koax.website.build import build_site
from koax.website.local_server import serving
from koax.website.location import built_site, site_folder
from tests.client.conftest import launch, open_koax  # noqa: F401 - the desktop's fixtures

BUILD_HOME = Path(__file__).parents[2] / ".pytest_cache" / "web"
SITE_PATH = "games/koax"


def current_site():
    """It is kept between runs, and built again only when the code has changed."""
    with patch.dict(os.environ, KOAX_HOME=str(BUILD_HOME)):
        if built_site() is None:
            build_site(site_folder())
        return site_folder()


@pytest.fixture(scope="session")
def site():
    return current_site()


@pytest.fixture(scope="session")
def url(site, tmp_path_factory):
    """The site as a plain static host has it: deep in a path, and not in a secure context."""
    from koax.lab.chromium import PLAIN_HOST

    root = tmp_path_factory.mktemp("host")
    shutil.copytree(site, root / SITE_PATH)
    with serving(root) as server:
        yield f"http://{PLAIN_HOST}:{server.server_port}/{SITE_PATH}/index.html"


@pytest.fixture
def open_browser(tmp_path):
    """Start Chromium. Starting it again closes the last, and finds what that one stored."""
    from koax.lab.chromium import chromium

    with ExitStack() as running:

        def start(**options):
            running.close()
            options = {"viewport": {"width": 800, "height": 450}, "has_touch": True, **options}
            return running.enter_context(chromium(tmp_path / "profile", **options))

        yield start


@pytest.fixture
def tab(open_browser, url):
    """At the main menu. The test fails if the page logs an error, or asks another site."""
    from tests.web.tab import Tab

    tab = Tab(open_browser()).open(url)
    yield tab
    assert tab.errors == []
    folder = url.removesuffix("index.html")
    assert [each for each in tab.requests if not each.startswith((folder, "blob:", "data:"))] == []


def pytest_collection_modifyitems(config, items):
    """A browser is used only when it is asked for by name, so `-m long` needs none either."""
    if "browser" not in config.getoption("markexpr"):
        items[:] = [item for item in items if not item.get_closest_marker("browser")]
