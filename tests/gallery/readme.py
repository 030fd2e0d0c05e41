"""Takes the manual's pictures: `python -m tests.gallery.readme docs/images`. It needs ffmpeg."""

import subprocess
from pathlib import Path

import pygame
import typer

from koax.bots import make_bot
from koax.client.app.benchmark.frames import press_as_the_bot
from koax.client.screens.hunt.lesson import completed_steps
from koax.core.rules.units import TICKS_PER_SECOND
from tests.gallery.fights import start
from tests.gallery.studio import Take, faults_at_rest, studio
from tests.gallery.tours import TOURS

STILL, FILM = (1600, 900), (880, 495)
FILMED_TICKS = range(372, 496)
"""Around the Salamander's first window."""
STILL_TICK = 403
SMALL = (960, 540)
SIGHTS = {
    "party": {"threads": "threads", "tree": "tree", "party": "party"},
    "records": {"journeys": "records", "replay": "replay"},
    "online": {"lobby": "lobby"},
}
"""By tour, the sights that the manual shows, and their files."""


def shoot(player, path):
    player.app.compositor.toasts.clear()
    player.screenshot(path)


def duel(player, take):
    game, bot = start(player, take, "cerberus_wit", ("mage",)), make_bot("greedy", 1)
    for _ in range(2):
        player.scene.send(bot.choose(game))
        player.settle()
    player.wait(2)
    player.hover(player.keys("card:", enabled=True)[1])


def skirmish(player, take):
    game = start(player, take, "boar_of_the_marsh", ("frog", "warrior", "mage"))
    bot, first = make_bot("search", 1), game.battle.heroes_of(0)[0].id
    while getattr(command := bot.choose(game), "fighter", None) == first:
        player.scene.send(command)
    player.choose(f"hero:{first}")
    player.hover("suggest")
    player.point_at((0, 0))
    player.wait(2)


def hunt(player, take):
    """The bot says what to do, and keys do it. Yields at each frame, with what has happened."""
    game = start(player, take, "salamander", ("mage", "warrior"))
    session, team, heard = player.home.session, game.battle.teams[0], []
    apply, player.device = session.apply, "keyboard"
    session.apply = lambda command: (events := apply(command), heard.append(events))[0]
    while game.tick < FILMED_TICKS.stop:
        press_as_the_bot(player, game.battle, team)
        player.step(1 / TICKS_PER_SECOND)
        if game.tick in FILMED_TICKS:
            yield [event for events in heard for event in events]
        heard.clear()


def film_hunt(folder):
    take, frames, shown = Take(size=STILL), [], set()
    with studio(take) as player:
        for events in hunt(player, take):
            player.app.compositor.toasts.clear()
            player.app.draw()
            frame = pygame.transform.smoothscale(player.app.canvas.surface, FILM)
            frames.append(pygame.image.tobytes(frame, "RGB"))
            shown.update(completed_steps(player.scene.team, events))
            if player.scene.game.tick == STILL_TICK:
                shoot(player, folder / "hunt.jpg")
    assert shown >= {"swapped", "reacted", "dodged"}, "film other ticks"
    source = f"-f rawvideo -pix_fmt rgb24 -s {FILM[0]}x{FILM[1]} -r {TICKS_PER_SECOND} -i -"
    encoding = f"ffmpeg -v error -y {source} -c:v libwebp_anim -quality 50 -loop 0"
    subprocess.run([*encoding.split(), folder / "hunt.webp"], input=b"".join(frames), check=True)


def shoot_sights(folder, tour, wanted):
    take, left = Take(size=SMALL), dict(wanted)
    with studio(take) as player:
        for sight in TOURS[tour](player, take):
            if name := left.pop(sight, None):
                faults_at_rest(player)
                shoot(player, folder / f"{name}.jpg")
    assert not left


def main(folder: Path):
    stills = ("duel", duel, "en"), ("duel.pt-BR", duel, "pt_BR"), ("skirmish", skirmish, "en")
    for name, stage, language in stills:
        take = Take(language, STILL)
        with studio(take) as player:
            stage(player, take)
            shoot(player, folder / f"{name}.jpg")
    for tour, wanted in SIGHTS.items():
        shoot_sights(folder, tour, wanted)
    film_hunt(folder)


if __name__ == "__main__":
    typer.run(main)
