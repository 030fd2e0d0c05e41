"""A tour of the bosses: each on the map, as it arrives, and as its last phase begins."""

from koax import Setup
from koax.client.screens.entrance.scene import EntranceScene
from koax.content import load_content
from koax.core.journey.travel import ChoosingPath
from koax.core.rules.enemy_phases import health_at_phase
from koax.core.rules.health import lose_health
from koax.core.rules.triggers import run_queue

ONE_OF_EACH_KIND = ("socrates", "philocleon", "argus")


def begin_next_phase(player):
    battle = player.scene.battle
    boss = next(each for each in battle.fighters if each.sheet.phases)
    battle.events, boss.phase_hold = [], 0
    damage = boss.health - health_at_phase(boss, boss.phase + 1)
    lose_health(battle, boss, damage, source=None, origin="")
    run_queue(battle)
    player.scene.show(battle.events)
    player.wait(2)


def bosses(player, take, which=ONE_OF_EACH_KIND):
    content = load_content()
    for boss in which:
        depth = content.crossing.index(content.maps[content.encounters[boss].map])
        if boss in content.boss_ids:
            player.home.start(Setup("reeds", bosses=(boss,)))
            journey = player.home.session.game.journey
            journey.enter_map(depth)
            journey.move_on(ChoosingPath())
            player.home.session.show()
            player.settle()
            yield f"{boss}-map"
        player.home.start(Setup("reeds", fight=boss))
        player.wait(3)
        assert isinstance(player.scene, EntranceScene)
        yield f"{boss}-entrance"
        player.settle()
        for number in range(2, len(content.enemies[boss].phases) + 1):
            begin_next_phase(player)
            yield f"{boss}-phase-{number}"
