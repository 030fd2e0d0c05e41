import pygame
import pytest

from koax.client.kit import Button, Rect, Scene
from koax.client.platform.desktop.window import drawn_size, first_size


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
        ((3200, 1800), (2560, 1440)),
        ((3840, 2160), (3456, 1944)),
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


def test_only_very_large_windows_are_drawn_smaller():
    for size in ((2560, 1440), (3024, 1964), (5120, 1440)):
        assert drawn_size(size) == size
    assert drawn_size((3840, 2160)) == (1920, 1080)


class Corner(Scene):
    paints_background = True
    presses = 0

    def build(self):
        yield Button("corner", Rect(1200, 640, 40, 40), "", self.count)

    def count(self):
        self.presses += 1

    def draw(self, canvas):
        canvas.box(Rect(1100, 600, 10, 10), "#ff0000")


def test_a_scaled_window_is_filled_and_its_pointer_is_right(launch):
    player = launch(Corner, size=(3840, 2160))
    for presses, drawn in enumerate([(1920, 1080), (3840, 2160)], 1):
        player.app.draw()
        assert player.app.canvas.size == drawn
        assert player.app.window.native.get_surface().get_at((3315, 1815))[:3] == (255, 0, 0)
        player.post(pygame.MOUSEBUTTONDOWN, pos=(3660, 1980), button=pygame.BUTTON_LEFT)
        assert player.scene.presses == presses
        player.app.settings.full_resolution = True
        player.app.apply_settings()
        player.settle()
