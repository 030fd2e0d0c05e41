import math
from collections import Counter
from itertools import combinations

import pygame
import pytest
from pygame.transform import average_color

from koax.client.app.mod_art import ModPictures
from koax.client.kit import Picture, Rect, Scene, theme
from koax.client.platform.desktop.graphics import PygameGraphics
from koax.client.platform.desktop.svg import ResvgRenderer
from koax.client.ui.animation.rig import gild
from koax.client.ui.graphics.art import ArtLibrary
from koax.client.ui.graphics.cache import SurfaceCache
from koax.content import load_content
from tests.content.modding import problems
from tests.platforms import posix_only

RED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
<path d="M0 0h2v1h-2z" fill="red"/>{}</svg>"""


class Gallery(Scene):
    def build(self):
        yield Picture(Rect(100, 100, 100, 100), "icons", "coin")


def mod_with(folder, svg):
    (folder / "art" / "icons").mkdir(parents=True)
    (folder / "art" / "icons" / "coin.svg").write_text(svg)
    return folder


def middle(player):
    player.look()
    return player.app.canvas.surface.get_at((150, 150))[:3]


def test_a_mod_replaces_art(launch, tmp_path):
    player = launch(Gallery)
    assert middle(player) != (255, 0, 0)
    player.app.use_mods([mod_with(tmp_path / "mod", RED.format(""))])
    assert middle(player) == (255, 0, 0)


@pytest.mark.parametrize(
    "svg",
    [RED.format('<image href="other.png"/>'), "<svg", RED.replace("0 0 2 1", '0 0 1 1" width="0')],
)
def test_a_bad_picture_is_named_and_the_games_own_stands_in(launch, tmp_path, svg):
    player = launch(Gallery)
    own = middle(player)
    player.app.use_mods([mod_with(tmp_path / "mod", svg)])
    assert middle(player) == own
    player.settle()
    assert player.sees("mod/art/icons/coin.svg")


@posix_only
def test_a_picture_that_links_out_of_its_mod_is_refused(tmp_path):
    outside = mod_with(tmp_path / "outside", RED.format(""))
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod" / "art").symlink_to(outside / "art")
    library = ArtLibrary(ResvgRenderer(tmp_path), ModPictures, print)
    library.use_mods([tmp_path / "mod"])
    assert 'fill="red"' not in library.source("icons", "coin")
    assert "inside the mod's folder" in problems(tmp_path / "mod")[0].message


def test_missing_art_has_a_stand_in(tmp_path):
    library = ArtLibrary(ResvgRenderer(tmp_path), ModPictures, print)
    assert library.source("cards", "../icons/coin") == library.source("cards", "unknown")
    assert library.source("no_such_kind", "x") == library.source("icons", "unknown")


def test_renderings_are_kept_on_disk_mended_and_pruned(launch, tmp_path):
    launch(Scene)
    library, svg = ResvgRenderer(tmp_path / "cache"), RED.format("")
    assert library.render(svg, (40, 40)).size == (40, 20)
    (kept,) = (tmp_path / "cache").iterdir()
    pygame.image.save(pygame.Surface((3, 3)), kept)
    assert library.render(svg, (40, 40)).size == (3, 3)
    kept.write_bytes(b"cut short")
    assert library.render(svg, (40, 40)).size == (40, 20)
    library.prune(budget=0)
    assert not kept.exists()


def test_memory_is_bounded_and_the_least_recently_used_goes_first():
    cache, made = SurfaceCache(budget=100_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100)))
        assert cache.size <= 100_000
    assert made == ["a", "b", "c", "b"]


def test_still_scenery_is_painted_once_for_each_key(launch):
    class Board(Scene):
        color = "#ff0000"
        paintings = 0

        def draw(self, canvas):
            canvas.still(self.color, self.paint)

        def paint(self, canvas):
            self.paintings += 1
            canvas.box(Rect(100, 100, 100, 100), self.color)

    player = launch(Board)
    assert (middle(player), middle(player), player.scene.paintings) == ((255, 0, 0), (255, 0, 0), 1)
    player.scene.color = "#0000ff"
    assert middle(player) == (0, 0, 255)


def test_a_translucent_box_blends_with_what_is_beneath(launch):
    canvas = launch(Scene).app.canvas
    canvas.surface.fill("#0000ff")
    canvas.box(Rect(100, 100, 100, 100), "#ff0000", alpha=0.5, radius=8)
    assert canvas.surface.get_at((150, 150))[:3] == pytest.approx((128, 0, 127), abs=4)
    assert canvas.surface.get_at((100, 100))[:3] == (0, 0, 255)


@pytest.mark.parametrize("side", [-20, 0, 0.3, 2, 9])
def test_things_that_shrink_to_nothing_leave_the_rest_alone(launch, side):
    canvas, rect = launch(Scene).app.canvas, Rect(100, 100, side, side)
    canvas.surface.fill("#0000ff")
    canvas.art("cards", "fireball", rect, angle=30, zoom=0.05)
    canvas.art("figures", "hydra", rect, zoom=0.05)
    canvas.panel(rect)
    canvas.bar(rect, -1, trail=2)
    canvas.box(rect, "#ff0000", radius=8, width=3)
    canvas.ellipse(rect, "#ff0000")
    canvas.glow(rect.center, side, "#ff0000")
    canvas.text("Too much", rect)
    canvas.arrow([rect.topleft, rect.center], "#ff0000")
    assert canvas.surface.get_at((150, 150))[:3] == (0, 0, 255)


def test_a_grayed_picture_keeps_its_transparency():
    picture = pygame.Surface((16, 2), pygame.SRCALPHA)
    picture.fill((200, 100, 50, 30))
    gray = PygameGraphics().grayed(picture)
    assert {tuple(gray.get_at((x, 0))) for x in range(16)} == {(125, 125, 125, 30)}


def soft_pixels(player, area):
    """How many are neither of the two commonest colours, which are the ink and the ground."""
    player.look()
    canvas = player.app.canvas
    pixels = pygame.image.tobytes(canvas.surface.subsurface(canvas.area(area)), "RGBA")
    counts = Counter(memoryview(pixels).cast("I"))
    return sum(count for _, count in counts.most_common()[2:])


class EyeTest(Scene):
    DISC, LETTER = Rect(100, 100, 100, 100), Rect(300, 100, 100, 100)

    def draw(self, canvas):
        canvas.box(Rect(0, 0, 1280, 720), theme.BLACK)
        canvas.art("icons", "coin", self.DISC)
        canvas.text("O", self.LETTER, theme.Style("bold", 70))


@pytest.mark.parametrize("area", [EyeTest.DISC, EyeTest.LETTER], ids=["art", "text"])
def test_edges_stay_one_pixel_wide_on_a_dense_screen(launch, tmp_path, area):
    disc = RED.replace('<path d="M0 0h2v1h-2z"', '<circle cx="1" cy=".5" r=".4"').format("")
    mod, edges = mod_with(tmp_path / "mod", disc), []
    for zoom in (1, 3):
        player = launch(EyeTest, size=(1280 * zoom, 720 * zoom))
        player.app.settings.full_resolution = True
        player.app.apply_settings()
        player.app.use_mods([mod])
        edges.append(soft_pixels(player, area))
    # An edge is three times as long. Enlarged from a small picture, it would be wider too.
    assert 2 * edges[0] < edges[1] < 4 * edges[0]


def test_each_element_has_a_shape_and_a_name_of_its_own(launch):
    canvas, elements = launch(Scene).app.canvas, load_content().elements

    def black_lines(icon):
        paper = pygame.Surface((64, 64))
        paper.fill("white")
        paper.blit(canvas.picture("icons", icon, paper.size))
        return pygame.mask.from_threshold(paper, theme.BLACK, (30, 30, 30))

    for one, other in combinations(map(black_lines, [*elements, "unknown"]), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared < 0.5 * (one.count() + other.count() - shared)
    assert len({element.name for element in elements.values()}) == len(elements)


def test_an_elite_does_not_wear_the_colours_of_its_plain_kin(launch):
    canvas = launch(Scene).app.canvas
    elites = [enemy for enemy in load_content().enemies.values() if enemy.recoloured]
    assert elites
    for elite in elites:
        svg = canvas.library.source("figures", elite.art or elite.id)
        plain, gilded = (canvas.library.render(each, (200, 140)) for each in (svg, gild(svg)))
        colours = (average_color(each, consider_alpha=True)[:3] for each in (plain, gilded))
        assert math.dist(*colours) > 40, elite.id


def test_no_status_wears_the_sign_of_an_aura():
    content = load_content()
    assert [each.id for each in content.statuses.values() if each.icon in content.elements] == []
