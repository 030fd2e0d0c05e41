"""Tours of the three fights, which the game's own bot plays, and of the lessons."""

from koax import HeroSetup, Setup
from koax.bots import make_bot
from koax.client.ui.input.actions import Action
from koax.content import load_content
from koax.core.skirmish.board import cell_of
from tests.gallery.journey import seasoned
from tests.gallery.studio import LESSONS, play_unseen

FOUR = ("frog", "mage", "warrior", "archer")


def start(player, take, fight, classes=FOUR, seed="reeds"):
    heroes = HeroSetup(classes[0], take.typed(None, 40)), *map(HeroSetup, classes[1:])
    player.home.start(Setup(seed, heroes, fight))
    player.settle()
    return player.home.session.game


def duel(player, take):
    start(player, take, "bronze_bull")
    yield "traits"
    game, bot = start(player, take, "king_stork"), make_bot("greedy", 1)
    yield "champion"
    player.scene.send(bot.choose(game))
    player.settle()
    yield "first-turn"
    player.choose(player.keys("friend", enabled=True)[0])
    yield "friend"
    for _ in range(2):
        player.scene.send(bot.choose(game))
        player.settle()
    player.choose("odds")
    yield "odds"
    player.scene.send(bot.choose(game))
    player.wait(1.0)
    yield "clash"
    player.settle()
    for key in ("past", "chart"):
        player.choose(key)
        yield key
        player.act(Action.BACK)
    play_unseen(player, lambda game: game.over)
    yield "result"


def skirmish(player, take):
    game = start(player, take, "funeral_games")
    yield "start"
    player.choose("place")
    yield "placing"
    player.choose("shove")
    yield "shove"
    player.choose("commit")
    yield "idle-heroes"
    player.choose("no")
    player.choose("suggest")
    player.hover(f"cell:{cell_of(game.battle.fighters[-1])}")
    yield "plans"
    player.hover(player.keys("queue:")[1])
    yield "one-turn"
    player.tap(Action.COMMIT)
    player.wait(2)
    yield "round"
    start(player, take, "cerberus_howl", (*FOUR, "bard", "witch", "frog", "mage"))
    player.choose("suggest")
    yield "crowd"


def hunt(player, take):
    for beast in ("hydra", "cerberus_maw", "salamander"):
        start(player, take, beast, ("mage", "warrior"))
        play_unseen(player, lambda game: game.tick > 150 and game.battle.threats)
        player.tap(Action.STRIKE)
        player.wait(0.3)
        yield beast
    start(player, take, "rime_hedgehog", ("mage", "warrior", "frog"))
    player.wait(0.5)
    yield "countdown"
    play_unseen(player, lambda game: game.battle.mechanic and game.tick % 20 == 10)
    player.tap(Action.STRIKE)
    player.wait(0.1)
    yield "mechanic"
    player.act(Action.PAUSE)
    yield "pause"
    player.choose("survey")
    player.navigate("window")
    player.wait(0.5)
    yield "survey"


def builds(player, take):
    """A late party, with relics and a whole branch, while its chain goes off."""
    content = load_content()
    branch = content.classes["mage"].branches[1].id
    skills = tuple(each.id for each in content.fate_skills["mage"] if each.branch == branch)
    heroes, relics = (HeroSetup("mage", skills=skills),), tuple(content.relics)[::4]
    for fight in ("king_stork", "funeral_games", "hydra"):
        player.home.start(Setup("reeds", heroes, fight, relics=relics))
        player.settle()
        yield fight
        scene, bot = player.scene, make_bot("greedy", 1)
        for _ in range(300):
            if scene.feedback.chain.links or not scene.fits():
                break
            if not scene.timeline.busy:
                scene.send(bot.choose(scene.game))
            player.step(0.1)
        yield f"{fight}-chain"


def lessons(player, take):
    player.app.settings.lessons_done.clear()
    for name in LESSONS:
        if name == "charon":
            seasoned(player, take._replace(awkward=False))
        else:
            start(player, take, name, ("mage", "warrior"))
        scene, number = player.scene, 1
        while lesson := scene.lesson:
            yield f"{name}-{number}"
            number += 1
            if lesson.step.until == "chose":
                player.choose("champion:0")
            elif getattr(scene, "advised", None):
                player.choose(scene.advised)
            elif lesson.step.until == "levelled":
                player.choose(lesson.step.at)
            elif lesson.step.until:
                scene.did(lesson.step.until)
            else:
                player.tap(Action.CONFIRM)
            player.settle()
    player.wait(0.5)
    yield "hunt-speed"
