"""Takes the manual's pictures: `python -m tests.gallery.readme docs/images`. It needs ffmpeg."""

import subprocess
from pathlib import Path

import pygame
import typer

from koax.bots import make_bot
from koax.client.app.benchmark.frames import press_as_the_bot
from koax.client.screens.hunt.lesson import completed_steps
from koax.client.ui.toolkit import Rect, theme
from koax.client.views.cards import draw_card
from koax.core.journey.travel import ChoosingPath
from koax.core.rules.units import TICKS_PER_SECOND
from tests.client.playing import arrive, set_out
from tests.gallery.fights import start
from tests.gallery.menus import EXAMPLE_MOD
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
    "ladder": {"ladder": "ladder", "route": "route"},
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
    player.hover(player.keys("card:", enabled=True)[0])


def skirmish(player, take):
    game = start(player, take, "boar_of_the_marsh", ("frog", "warrior", "mage"))
    bot, first = make_bot("search", 1), game.battle.heroes_of(0)[0].id
    while getattr(command := bot.choose(game), "fighter", None) == first:
        player.scene.send(command)
    player.choose(f"hero:{first}")
    player.hover("suggest")
    player.point_at((0, 0))
    player.wait(2)


def last_map(player, take):
    set_out(player).enter_map(2)
    arrive(player, ChoosingPath())
    while player.keys("ok"):
        player.choose("ok")
    player.wait(10)  # A hero's remark passes.


def cards(player):
    canvas, content = player.app.canvas, player.home.content()
    canvas.box(strip := Rect(0, 0, 600, 280), theme.BLACK)
    for place, card in enumerate(("fireball", "mud_splash+ds", "shield_bash")):
        draw_card(canvas, content, content.card_forms[card], Rect(15 + 195 * place, 14, 180, 252))
    return strip


def snail_post(player):
    canvas = player.app.canvas
    player.app.use_mods([EXAMPLE_MOD])
    canvas.box(strip := Rect(0, 0, 1000, 210), theme.TERRACOTTA)
    figures = [("figures", each) for each in ("courier", "dead_letter", "postmaster")]
    for place, art in enumerate([*figures, ("cards", "express_delivery"), ("events", "last_post")]):
        canvas.art(*art, Rect(5 + 200 * place, 5, 190, 200))
    return strip


def shoot_strip(folder, paint):
    """For what no screen shows side by side. At this size a logical unit is one pixel."""
    with studio(Take()) as player:
        strip = paint(player)
        picture = player.app.canvas.surface.subsurface(strip)
        pygame.image.save(picture, folder / f"{paint.__name__}.jpg")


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
    stills = (
        ("duel", duel, Take(size=STILL)),
        ("duel.pt-BR", duel, Take("pt_BR", STILL)),
        ("skirmish", skirmish, Take(size=STILL)),
        ("map", last_map, Take(size=SMALL)),
    )
    for name, stage, take in stills:
        with studio(take) as player:
            stage(player, take)
            shoot(player, folder / f"{name}.jpg")
    for paint in (cards, snail_post):
        shoot_strip(folder, paint)
    for tour, wanted in SIGHTS.items():
        shoot_sights(folder, tour, wanted)
    film_hunt(folder)


if __name__ == "__main__":
    typer.run(main)
