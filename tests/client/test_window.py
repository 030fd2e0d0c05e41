import pygame
import pytest

from koax.client.kit import Scene
from koax.client.platform.desktop.window import first_size


class Counter(Scene):
    updates = draws = 0

    def update(self, seconds):
        self.updates += 1

    def draw(self, canvas):
        self.draws += 1


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1280, 720), (1152, 648)),
        ((1366, 768), (1228, 691)),
        ((1024, 1280), (921, 518)),
        ((1440, 900), (1280, 720)),
        ((1920, 1080), (1536, 864)),
        ((3840, 2160), (2560, 1440)),
    ],
)
def test_the_first_window_leaves_a_tenth_of_the_desktop(desktop, size):
    assert first_size(desktop, (1280, 720)) == size


@pytest.mark.parametrize("return_", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED])
def test_a_minimised_window_plays_on_and_draws_nothing(launch, return_):
    player = launch(Counter)
    scene = player.scene
    player.post(pygame.WINDOWMINIMIZED)
    scene.updates = scene.draws = 0
    player.app.step(0.03)
    assert (scene.updates, scene.draws) == (1, 0)
    player.post(return_)
    player.app.step(0.03)
    assert scene.draws == 1
