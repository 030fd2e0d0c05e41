"""Sets each screen in Chromium beside the desktop's: `python -m tests.web.gallery FOLDER`."""

import io
import json
import tarfile
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from zipfile import ZipFile

import pygame
import typer

from koax.lab.chromium import chromium
from koax.website.local_server import serving
from koax.website.location import files_in
from tests.gallery.__main__ import COLUMNS, ROWS, WIDTH, contact_sheet
from tests.gallery.studio import SIZES, Take, faults_at_rest, studio
from tests.gallery.tours import TOURS
from tests.web.conftest import BUILD_HOME, current_site
from tests.web.tab import Tab

ROOT = Path(__file__).parents[2]
IN_A_PAGE = [tour for tour in TOURS if tour != "online"]
"""That tour runs a server in its own process, which a page cannot."""
UNPACK = """
import base64, io, sys, zipfile
zipfile.ZipFile(io.BytesIO(base64.b64decode({data!r}))).extractall("/gallery")
sys.path.append("/gallery")
from tests.web.gallery_inside import sights
"""


def main(
    folder: Path,
    tour: Annotated[list[str], typer.Option()] = IN_A_PAGE,
    language: str = "en",
):
    """On the sheets, the browser's picture is to the right of the desktop's. Faults are printed."""
    folder.mkdir(parents=True, exist_ok=True)
    viewport, thumbnails = dict(zip(("width", "height"), SIZES[0], strict=True)), {}
    with (
        TemporaryDirectory() as profile,
        serving(current_site()) as server,
        chromium(Path(profile), viewport=viewport) as browser,
    ):
        tab = Tab(browser).open(server.url)
        tab.run(UNPACK.format(data=b64encode(tours_and_their_needs())))
        for name in tour:
            sides = on_the_desktop(name, language), in_the_browser(tab, name, language)
            for pair in zip(*sides, strict=True):
                for label, picture in pair:
                    pygame.image.save(picture, folder / f"{label}.jpg")
                    thumbnails[label] = pygame.transform.smoothscale_by(
                        picture, WIDTH / SIZES[0][0]
                    )
        print(f"{len(thumbnails) // 2} screens", *tab.errors, sep="\n")
    pygame.font.init()
    labels, each = list(thumbnails), COLUMNS * ROWS
    for page, first in enumerate(range(0, len(labels), each), 1):
        sheet = contact_sheet({label: thumbnails[label] for label in labels[first:][:each]})
        pygame.image.save(sheet, folder / f"sheet-{page}.png")


def on_the_desktop(tour, language):
    with studio(take := Take(language)) as player:
        for sight in TOURS[tour](player, take):
            faults_at_rest(player)
            player.app.draw()
            yield f"{tour}-{sight}", player.app.canvas.surface


def in_the_browser(tab, tour, language):
    tab.run(f"tour = sights({tour!r}, {language!r})")
    while found := json.loads(tab.run("__import__('json').dumps(next(tour, None))")):
        sight, faults = found
        for fault in faults:
            print(f"{tour}-{sight}: {fault}")
        tab.page.evaluate("koax.runCommands()")
        picture = tab.page.screenshot(type="jpeg", quality=95)
        yield f"{tour}-{sight}-browser", pygame.image.load(io.BytesIO(picture))


def tours_and_their_needs():
    """A zip of the tests and the examples, with `unittest`, which the site leaves out."""
    result = io.BytesIO()
    (package,) = (BUILD_HOME / "cache" / "downloads").glob("pyodide-*.tgz")
    with ZipFile(result, "w") as archive, tarfile.open(package) as pyodide:
        for path in (*files_in(ROOT / "tests"), *files_in(ROOT / "examples")):
            if "samples" not in path.parts:
                archive.write(path, path.relative_to(ROOT))
        with ZipFile(pyodide.extractfile("package/python_stdlib.zip")) as stdlib:
            for name in stdlib.namelist():
                if name.startswith("unittest/"):
                    archive.writestr(name, stdlib.read(name))
    return result.getvalue()


if __name__ == "__main__":
    typer.run(main)
