"""Starting points for the random input tests: each menu, fight and phase of a journey."""

from typing import get_args

from koax.bots import make_bot
from koax.client.screens.notifications.notify import notify
from koax.client.screens.records.replay_summary import ReplaySummaryScene
from koax.core.fight_kinds import AnyBattle
from koax.core.journey.fighting import Fighting
from koax.core.journey.journey import AnyPhase
from koax.core.journey.rewards import Find, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.travel import NextMap
from koax.core.journey.wipe_and_victory import Ended, Victory, Wipe
from koax.core.setup import Setup
from tests.client.past import recording
from tests.client.playing import set_out
from tests.client.screens.party.situations import grow, kill, load_up, wiped

MENUS = ("new", "load", "records", "codex", "practice", "mods", "import", "options")
FIGHTS = ("duel", "skirmish", "hunt")
PHASES = tuple(
    kind for kind in get_args(AnyBattle | AnyPhase) if kind not in (Ended, Fighting, NextMap)
)
SUBSCREENS = {
    "oaths": ("new", "oaths"),
    "survey": ("paused hunt", "survey"),
    "sell": (Shop, "sell"),
    "upgrade": (Reward, "upgrade"),
    "relics": (None, "relic:pot_lid"),
    "threads": (None, "threads:0"),
    "spares": (None, "spares:0"),
}
"""Screens one press beyond another start, which random input would seldom open."""
RARE_SCREENS = ("full pack", "notifications", "keep", "unplayable")
STARTS = (*PHASES, *FIGHTS, *MENUS, *SUBSCREENS, "restart", *RARE_SCREENS)


def go_to(player, start, random):
    if start in MENUS:
        player.choose(start)
    elif start in FIGHTS:
        player.home.start(Setup(str(random.random()), fight=start))
    elif start in PHASES:
        while not _travel(player.home, str(random.random()), start, random.randrange(3)):
            pass
        player.home.session.show()
    elif start == "paused hunt":
        go_to(player, "hunt", random)
        player.scene.pause()
    elif start == "restart":
        go_to(player, "keep", random)
        if offers := player.keys("keep:"):  # An earlier monkey may have kept them all.
            player.choose(offers[0])
            player.choose("yes")
    elif start in SUBSCREENS:
        before, key = SUBSCREENS[start]
        if before:
            go_to(player, before, random)
        else:
            _veterans(player)
        player.settle()
        player.skip_lesson()
        player.choose(key)
    else:
        _stage(player, start)


def _travel(home, seed, phase, passing):
    """A bot plays unseen, past some phases of that kind. False if the journey has no more."""
    home.start(Setup(seed))
    game, bot, before = home.session.game, make_bot("greedy", seed), None
    while True:
        now = type(game.journey.battle or game.journey.phase)
        if now is phase and before is not phase:
            if not passing or phase in (Wipe, Victory):
                return True
            passing -= 1
        if game.over or game.wipes or game.won:
            return False
        before = now
        home.session.playthrough.recorder.apply(bot.choose(game))


def _veterans(player):
    """A party at Charon whose first hero has all that can be gained. Returns its promotion."""
    set_out(player)
    game = player.home.session.game
    hero = game.party.heroes[0]
    hero.learn(game.content, game.content.fate_skills[hero.hero_class][0].id)
    hero.spare_cards = ("fireball", "trident")
    game.party.add_relic("pot_lid")
    promotion = grow(game, 0, 45, confirmed=True)
    while hero.has_room("equipment"):
        load_up(game, 0, "molotov")
    player.home.session.show()
    return promotion


def _stage(player, screen):
    promotion, session = _veterans(player), player.home.session
    game = session.game
    if screen == "unplayable":
        player.app.push(
            ReplaySummaryScene(
                player.app, player.home.navigator, recording("duel"), "It has other rules."
            )
        )
    elif screen == "notifications":
        game.party.save_living()
        recruit = len(game.party.heroes)
        game.party.add("Cressida", "witch", outfitted=True)
        deaths = [*kill(game, 1), *kill(game, recruit)]
        notify(session, [*promotion, *deaths, *game.party.revive_fallen()])
    else:
        if screen == "keep":
            wiped(game)
        else:
            game.journey.move_on(Find("equipment", "garden_gnome"))
        session.show()
        player.settle()
        player.choose("go_on" if screen == "keep" else "room:0")
