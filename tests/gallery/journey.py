"""Tours of the screens between fights, with a party that has been through something."""

from koax import HeroSetup
from koax.client.screens.notifications.notify import notify
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.marks import add_mark
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.travel import ChoosingPath, NextMap
from koax.core.journey.wipe_and_victory import Ended, Victory
from koax.text.powers import describe_power
from tests.client.playing import arrive, set_out
from tests.client.screens.party.situations import grow, kill, load_up, wiped
from tests.gallery.studio import play_unseen


def seasoned(player, take, hero_class="frog"):
    """Start a journey with four heroes. Returns the events of the first one's promotion."""
    heroes = HeroSetup(hero_class, take.typed(None, 40)), HeroSetup("mage"), HeroSetup("warrior")
    journey = set_out(player, take.typed("reeds", 80), heroes=heroes)
    game, party = player.home.session.game, journey.party
    party.add("Cressida", "witch", outfitted=True)
    hero, fate = party.heroes[0], game.content.fate_skills[hero_class]
    for skill in fate[:4] + fate[6:7]:
        hero.learn(game.content, skill.id)
    promotion = grow(game, 0, 45, confirmed=True)
    grow(game, 1, 4)
    load_up(game, 0, "fire_extinguisher", "molotov", "magnifying_glass")
    party.wound(0)
    hero.spare_cards = ("fireball", "ice_spikes", "trident", "hemlock", "discus")
    for relic in list(game.content.relics)[: 20 if take.awkward else 12]:
        party.add_relic(relic)
    hero.grow(hero.deck[0], 12)
    journey.add_boon("strong", 2)
    journey.coins = 12345 if take.awkward else 140
    player.home.session.show()
    player.settle()
    return promotion


def wordiest_relics(journey, rarities):
    """Different relics of these rarities that the party lacks."""
    content, chosen = journey.content, []
    for rarity in rarities:
        left = [
            relic
            for relic in content.relics.values()
            if relic.rarity == rarity and relic.id not in (*journey.party.relics, *chosen)
        ]
        chosen.append(max(left, key=lambda relic: len(describe_power(content, relic))).id)
    return tuple(chosen)


def road(player, take):
    seasoned(player, take)
    journey = player.home.session.game.journey

    def visit(*keys):
        for key, sight in zip(keys[::2], keys[1::2], strict=True):
            player.choose(key)
            yield sight

    play_unseen(player, lambda _: len(journey.path) > 4 and journey.phase == ChoosingPath())
    while player.keys("ok"):
        player.choose("ok")
    yield "map-1"
    cards = journey.content.cards.values()
    rare = next(card.id for card in cards if card.rarity == "rare" and card.hero_class)
    arrive(player, Reward((rare, "hemlock", "storm_cloud"), upgrade=True, coins=25))
    yield "reward"
    yield from visit("card:0", "replace", "slot:1:1", "replace-selected")
    player.choose("back")
    yield from visit("upgrade", "upgrade", "slot:0:0", "way")
    for rarities in (("common", "rare"), ("great",) * 3):
        arrive(player, RelicOffer(wordiest_relics(journey, rarities)))
        if "great" in rarities:
            journey.agenda += (NextMap(),)
            player.scene.refresh()
        yield f"relics-{rarities[-1]}"
    yield from visit("offer:0", "take-relic")
    yield from visit(player.keys("relic:")[0], "relic-list")
    journey.coins += 300
    arrive(player, Shop.stocked(journey))
    yield "shop"
    yield from visit("ware:3", "buy")
    player.choose("back")
    yield from visit("sell", "sell")
    player.choose("back")
    yield from visit("reroll", "reroll")
    arrive(player, AtMapEvent("heracles_inn"))
    yield "event"
    journey.flags = ("carried_mouse", "helped_prometheus", "initiated")
    for event in ("minos_court", "mouse_tribute"):
        arrive(player, AtMapEvent(event))
        yield event
    arrive(player, Rest("wrestle"))
    yield "rest"
    yield from visit("bar:pause", "pause", "save", "save")
    player.choose("back")
    yield from visit("abandon", "confirm")
    for depth in (3, 1, 2):
        journey.enter_map(depth)
        arrive(player, ChoosingPath())
        yield f"map-{depth + 1}"
    journey.ending = "home"
    arrive(player, Ended())
    yield "ended"
    arrive(player, Victory())
    yield "victory"
    arrive(player, Ended(abandoned=True))
    yield "abandoned"


def party(player, take, hero_class="frog", every_skill=False):
    promotion = seasoned(player, take, hero_class)
    session = player.home.session
    game, journey = session.game, session.game.journey
    add_mark(journey, game.party.heroes[2], "unpaid_fare")
    player.scene.refresh()
    yield "charon"
    for screen in ("threads", "spares", "tree"):
        if screen == "tree":
            game.party.heroes[0].deep_branch = game.party.heroes[0].definition.branches[0].id
        player.choose(f"{screen}:0")
        yield screen
        for skill in player.keys("skill:") if every_skill and screen == "tree" else ():
            player.hover(skill)
            yield skill
        if screen == "threads":
            player.choose(player.keys("skill:")[0])
            yield "learn"
            if player.keys("no"):
                player.choose("no")
        player.choose("back")
    player.choose("bar:party")
    yield "party"
    player.choose("equipment:1")
    yield "item"

    journey.move_on(Find("equipment", "garden_gnome"))
    session.show()
    yield "find"
    player.choose("room:0")
    yield "room"
    hero = game.party.heroes[0]
    hero.rank_steps = hero.rank_steps[::-1]
    journey.move_on(Promotion())
    session.show()
    yield "promotion"

    game.party.save_living()
    game.party.saves = game.party.saves[:3]
    notify(session, [*promotion, *kill(game, 1), *kill(game, 3), *game.party.revive_fallen()])
    for notification in ("fall", "loss", "return", "rank"):
        player.wait(3)
        yield notification
        player.choose("ok")

    wiped(game)
    session.show()
    yield "wipe"
    player.choose("go_on")
    yield "keep"
    player.choose(player.keys("keep:")[0])
    player.choose("yes")
    yield "restart"
    player.choose("ok")
    player.choose("bar:history")
    player.choose("earlier")
    yield "history"
