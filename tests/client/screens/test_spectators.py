"""Someone who watches, or whose heroes are others, sees everything and changes nothing."""

import pytest

from koax.client.ui.dialogs import Dialog
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rewards import Find, Promotion
from koax.core.journey.shop import Shop, Ware
from koax.core.setup import HeroSetup
from tests.client.screens.party.situations import grow, load_up, on_the_map, play, set_out, wiped


def at_charon():
    game = set_out()
    grow(game, 0, 3, confirmed=True)
    grow(game, 1, 3)
    game.party.heroes[0].spare_cards = ("fireball",)
    return game


def facing(phase):
    game = on_the_map(set_out())
    grow(game, 0, 19)
    load_up(game, 0, *["umbrella"] * 4)
    game.journey.move_on(phase)
    return game


DECISIONS = {
    "level": (at_charon, ["level:1"]),
    "thread": (at_charon, ["threads:0", "skill:"]),
    "spare": (at_charon, ["spares:0", "slot:0"]),
    "leave": (at_charon, ["leave"]),
    "piece": (at_charon, ["bar:party", "equipment:0"]),
    "rename": (at_charon, ["bar:party", "rename"]),
    "rank skill": (lambda: facing(Promotion()), ["skill:"]),
    "find": (lambda: facing(Find("equipment", "katana")), ["take:"]),
    "room": (lambda: facing(Find("equipment", "katana")), ["room:"]),
    "relic": (lambda: facing(RelicOffer(("pot_lid",))), ["offer:"]),
    "no relic": (lambda: facing(RelicOffer(("pot_lid",))), ["leave"]),
    **{
        key: (lambda: facing(Shop((Ware("relics", "pot_lid"),))), [key])
        for key in ("ware:0", "healing", "upgrade", "reroll")
    },
    "wipe": (lambda: wiped(on_the_map(set_out())), ["go_on"]),
}
ROLES = {"You are only watching.": {"watching": True}, "Another player decides this.": {"seat": 1}}


@pytest.mark.parametrize("reason", ROLES)
@pytest.mark.parametrize("decision", DECISIONS)
def test_a_decision_of_another_is_shown_and_says_why_it_is_barred(launch, decision, reason):
    arrange, prefixes = DECISIONS[decision]
    game = arrange()
    before = game.checksum()
    player = play(launch, game, taught=False, **ROLES[reason])
    for prefix in prefixes:
        key = player.keys(prefix)[0]
        player.choose(key)
    assert player.widget(key).disabled == reason
    assert not isinstance(player.scene, Dialog)
    assert player.faults() == []
    assert game.checksum() == before


def test_a_guest_levels_up_a_hero_of_their_own(launch):
    game = set_out([HeroSetup("frog"), HeroSetup("mage", owner=1)])
    grow(game, 1, 3)
    player = play(launch, game, seat=1)
    player.choose("level:1")
    player.choose(player.keys("skill:")[0])
    player.choose("yes")
    assert len(game.party.heroes[1].skills) == 1


def test_a_table_of_eight_fits(launch):
    game = set_out([HeroSetup("frog", f"Frog {n}", owner=n // 2) for n in range(8)])
    player = play(launch, game, "gamepad", text_size=130)
    assert player.faults() == []
    for key in ("tree:7", "back", "bar:party", "equipment:0"):
        player.choose(key)
        assert player.faults() == []
