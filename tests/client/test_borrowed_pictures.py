"""A card, a piece or a mana die with an `art` is drawn with that picture."""

import pytest

from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.setup import HeroSetup, Setup
from tests.content.modding import EMBER, completeness_problems, entry, folder, mod, where

STICK = entry("stick", weapon={"die": "d6"})
PEBBLE = entry("pebble", faces=[{"mana": 1}, {"mana": 2}])
BORROWERS = {
    "cards": [EMBER | {"art": "hailstorm"}],
    "equipment": [STICK | {"art": "katana"}],
    "mana_dice": [PEBBLE | {"art": "clay_die"}],
}
HERO = HeroSetup("frog", deck=["ember_spit+s"] * 4, equipment="stick", mana_dice="pebble")


@pytest.mark.parametrize("fight", FIGHT_KINDS)
def test_a_fight_and_the_party_screen_draw_the_borrowed_pictures(open_koax, tmp_path, fight):
    player = open_koax(mods=[folder(tmp_path / "lent", {"lent.json": BORROWERS})])
    library, drawn = player.app.canvas.library, set()
    source = library.source
    library.source = lambda kind, name: drawn.add(name) or source(kind, name)
    player.home.start(Setup("reeds", (HERO,), fight))
    player.settle()
    player.skip_lesson()
    player.app.draw()
    player.home.navigator.open_party(player.home.session)
    player.app.draw()
    assert {"hailstorm", "katana", "clay_die"} <= drawn
    assert not {"ember_spit", "stick", "pebble"} & drawn


@pytest.mark.parametrize("kind", BORROWERS)
def test_the_check_offers_the_picture_that_was_meant(kind):
    (borrower,) = BORROWERS[kind]
    (problem,) = completeness_problems(mod(**{kind: [borrower | {"art": borrower["art"] + "s"}]}))
    assert where(problem) == (f"{kind}.{borrower['id']}", "art")
    assert f'did you mean "{borrower["art"]}"' in str(problem)
