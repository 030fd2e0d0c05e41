"""On every screen, text fits its box in whole words, nothing overlaps and all can be reached."""

import pkgutil
from importlib import import_module
from itertools import product

import pytest

import koax.client
from koax.client.ui.scene import Scene
from koax.content import load_content
from koax.text.translation import LANGUAGES
from tests.gallery.studio import SIZES, Take, faults_at_rest, studio
from tests.gallery.tours import TOURS

TIGHTEST = Take("pt_BR", SIZES[0], text_size=130, awkward=True)
EVERY_TAKE = [
    *(Take(*each) for each in product(LANGUAGES, SIZES, (100, 130))),
    TIGHTEST._replace(language="en"),
]


def walk(tour, take, **details):
    """The faults at each sight that has any, and the classes of the scenes that were seen."""
    faults, seen = {}, set()
    with studio(take) as player:
        for sight in TOURS[tour](player, take, **details):
            seen.add(type(player.scene))
            if found := faults_at_rest(player):
                faults[sight] = found
    return faults, seen


def kinds_of(scene):
    return {kind for child in scene.__subclasses__() for kind in (child, *kinds_of(child))}


def test_every_screen_fits_in_its_tightest_setting_and_none_is_left_out():
    for module in pkgutil.walk_packages(koax.client.__path__, "koax.client."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    walks = {tour: walk(tour, TIGHTEST) for tour in TOURS}
    assert {tour: faults for tour, (faults, _) in walks.items() if faults} == {}
    shown = {base for _, seen in walks.values() for kind in seen for base in kind.__mro__}
    assert {kind for kind in kinds_of(Scene) if kind.__module__.startswith("koax.")} <= shown


@pytest.mark.long
@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("take", EVERY_TAKE, ids=str)
def test_every_screen_fits_in_each_language_window_and_text_size(tour, take):
    assert walk(tour, take)[0] == {}


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("hero_class", load_content().classes)
def test_the_partys_screens_fit_every_class(hero_class, language):
    take = Take(language, text_size=130)
    assert walk("party", take, hero_class=hero_class, every_skill=True)[0] == {}


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_boss_fits_on_the_map_as_it_arrives_and_in_each_phase(language):
    fights = [each.id for each in load_content().encounters.values() if each.tier == "boss"]
    assert walk("bosses", Take(language, text_size=130), which=fights)[0] == {}
