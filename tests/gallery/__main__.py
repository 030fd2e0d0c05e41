"""Renders every screen into a folder, with contact sheets: `python -m tests.gallery FOLDER`."""

from itertools import product
from pathlib import Path
from typing import Annotated

import pygame
import typer

from koax.client.ui import theme
from koax.text.translation import LANGUAGES
from tests.gallery.studio import SIZES, Take, faults_at_rest, studio
from tests.gallery.tours import TOURS

COLUMNS, ROWS, WIDTH, CAPTION = 4, 5, 480, 22


def main(
    folder: Path,
    tour: Annotated[list[str], typer.Option()] = [*TOURS],  # noqa: B006
    language: Annotated[list[str], typer.Option()] = [*LANGUAGES],  # noqa: B006
    width: Annotated[list[int], typer.Option()] = [*dict(SIZES)],  # noqa: B006
    text_size: int = 100,
):
    """Each option narrows it down, and may be repeated. Faults of layout are printed."""
    for size, code in product([size for size in SIZES if size[0] in width], language):
        take, thumbnails = Take(code, size, text_size), {}
        (folder / str(take)).mkdir(parents=True, exist_ok=True)
        for name in tour:
            with studio(take) as player:
                for sight in TOURS[name](player, take):
                    label = f"{name}-{sight}"
                    for fault in faults_at_rest(player):
                        print(f"{take}/{label}: {fault}")
                    player.app.draw()  # As a player sees it: the audit bypasses what is cached.
                    picture = player.app.canvas.surface
                    pygame.image.save(picture, folder / str(take) / f"{label}.jpg")
                    thumbnails[label] = pygame.transform.smoothscale_by(picture, WIDTH / size[0])
        labels, each = list(thumbnails), COLUMNS * ROWS
        for page, first in enumerate(range(0, len(labels), each), 1):
            sheet = contact_sheet({label: thumbnails[label] for label in labels[first:][:each]})
            pygame.image.save(sheet, folder / f"{take}-sheet-{page}.jpg")
        print(f"{take}: {len(labels)} screens")


def contact_sheet(thumbnails):
    font, pitch = pygame.Font(size=CAPTION), next(iter(thumbnails.values())).height + CAPTION
    sheet = pygame.Surface((COLUMNS * WIDTH, ROWS * pitch))
    for place, (label, picture) in enumerate(thumbnails.items()):
        x, y = place % COLUMNS * WIDTH, place // COLUMNS * pitch
        sheet.blit(font.render(label, True, theme.CREAM), (x + 4, y + 4))
        sheet.blit(picture, (x, y + CAPTION))
    return sheet


if __name__ == "__main__":
    typer.run(main)
