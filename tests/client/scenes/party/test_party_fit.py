"""Every screen of the party, for every class: text fits, nothing overlaps, all can be reached."""

import pytest

from koax.client.scenes.party.news import announce
from koax.content import load_content
from koax.core.journey.spoils import Find, Promotion
from tests.client.scenes.party.situations import grow, kill, load_up, play, set_out, wiped

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Jr W"


def tour(launch, hero_class, name=None, **options):
    """Walk through the screens, and yield the player at each."""
    game = set_out((hero_class, "mage", "warrior"))
    party, journey = game.party, game.journey
    party.add("Cressida", "witch", outfitted=True)
    if name:
        party.rename(0, name)
    hero, fate = party.heroes[0], game.content.fate_skills[hero_class]
    for skill in fate[:4] + fate[6:7]:
        hero.learn(game.content, skill.id)
    promotion = grow(game, 0, 45, confirmed=True)
    grow(game, 1, 4)
    load_up(game, 0, "fire_extinguisher", "molotov", "magnifying_glass")
    party.wound(0)
    hero.spare_cards = ("fireball", "ice_spikes", "trident", "hemlock", "discus")
    journey.add_boon("strong", 2)

    player = play(launch, game, **options)
    session = player.scene.session
    yield "charon", player
    for key in ("threads:0", "spares:0", "tree:0"):
        player.choose(key)
        yield key[:-2], player
        if key == "tree:0":
            for skill in player.keys("skill:"):
                player.hover(skill)
                yield "tree", player
        player.choose("back")
    player.choose("bar:party")
    yield "party", player
    player.choose("equipment:1")
    yield "item", player

    journey.move_on(Find("equipment", "garden_gnome"))
    session.show()
    yield "find", player
    player.choose("room:0")
    yield "room", player
    hero.rank_steps = hero.rank_steps[::-1]
    journey.move_on(Promotion())
    session.show()
    yield "promotion", player

    party.save_living()
    party.saves = party.saves[:3]
    announce(session, [*promotion, *kill(game, 1), *kill(game, 3), *party.revive_fallen()])
    for tiding in ("fall", "loss", "return", "rank"):
        player.wait(3)
        yield tiding, player
        player.choose("ok")

    wiped(game)
    session.show()
    yield "wipe", player
    player.choose("go_on")
    yield "keep", player
    player.choose(player.keys("keep:")[0])
    player.choose("yes")
    yield "restart", player
    player.choose("ok")
    player.choose("bar:history")
    player.choose("earlier")
    yield "history", player


def faults_of(screens):
    return {name: faults for name, player in screens if (faults := player.faults())}


@pytest.mark.parametrize("text_size", [100, 130])
@pytest.mark.parametrize("hero_class", load_content().classes)
def test_every_screen_fits(launch, hero_class, text_size):
    assert faults_of(tour(launch, hero_class, text_size=text_size)) == {}


def test_the_longest_name_fits(launch):
    assert faults_of(tour(launch, "frog", LONG_NAME, text_size=130)) == {}
