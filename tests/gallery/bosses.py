"""A tour of the bosses: each on the map, as it arrives, and as each later phase begins."""

from koax import Setup
from koax.bots import make_bot
from koax.client.screens.entrance.scene import EntranceScene
from koax.content import load_content
from koax.core.journey.travel import ChoosingPath
from koax.core.rules.enemy_phases import health_at_phase

ONE_OF_EACH_KIND = ("socrates", "philocleon", "argus")


def begin_next_phase(player):
    """Bring the boss to the brink, and let a bot play until the screen shows the new phase."""
    scene, bot = player.scene, make_bot("greedy", 1)
    player.settle()
    boss = next(each for each in scene.battle.fighters if each.sheet.phases)
    boss.health, boss.phase_hold = health_at_phase(boss, boss.phase + 1) + 1, 0
    before = boss.phase
    while scene.view[boss.id].phase == before:
        assert scene.fits()
        if scene.real_time or not scene.timeline.busy:
            scene.send(bot.choose(scene.game))
        player.step(0.01 if scene.real_time else 0.2)
    player.wait(0.6)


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
