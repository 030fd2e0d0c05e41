"""What is heard in fights that a bot plays through the real screens."""

import pytest

from koax.bots import make_bot
from koax.client.platform.audio import ASSETS
from koax.client.ui.input.actions import Action
from koax.client.ui.theme import ELEMENT_COLORS
from koax.core.duel.messages import ChampionEntered, Clashed
from koax.core.hunt.messages import Swapped
from koax.core.rules.events import CardPlayed, Damaged, Died, Reacted
from koax.core.rules.fighter import Side
from koax.core.setup import HeroSetup, Setup
from koax.core.skirmish.events import AttackAimed, GuardChanged, ManaRolled

PARTIES = ("frog", "mage", "warrior"), ("archer", "bard", "witch")
EVERYWHERE = {"card", "hit", "guard", "reaction", "enemy_death", *ELEMENT_COLORS}
OWN = {"duel": {"clash_won", "clash_lost", "dice", "swap"}, "skirmish": {"dice"}, "hunt": {"swap"}}


def listen(player):
    heard = []
    player.app.audio.play = heard.append
    return heard


def due(battle, event):
    """The sounds that an event calls for."""
    match event:
        case CardPlayed(fighter) if battle.fighters[fighter].side is Side.HEROES:
            return {"card"}
        case Clashed(winner=winner, hero_roll=ours, enemy_roll=theirs):
            verdict = {Side.HEROES: "clash_won", Side.ENEMIES: "clash_lost", None: "guard"}[winner]
            return {verdict, "dice"} if ours or theirs else {verdict}
        case AttackAimed(element=element):
            return {element}
        case Damaged(amount=amount) if amount:
            return {"hit"}
        case Died(fighter) if battle.fighters[fighter].side is Side.ENEMIES:
            return {"enemy_death"}
        case GuardChanged(_, True):
            return {"guard"}
    sounds = {Reacted: "reaction", Swapped: "swap", ChampionEntered: "swap", ManaRolled: "dice"}
    return {sounds[type(event)]} if type(event) in sounds else set()


def play_out(player, heard):
    """Check each command's sounds, and return all that were heard."""
    scene, bot, all_heard = player.scene, make_bot("greedy"), set()
    scene.session.keeps_time = False
    while scene.fits():
        if not scene.real_time:
            scene.update(2)  # The last dice come to rest.
        heard.clear()
        scene.send(bot.choose(scene.game))
        events = list(scene.game.events)
        scene.timeline.update(60)
        sounds = {"hit" if name == "heavy_hit" else name for name in heard}
        for event in events:
            assert due(scene.battle, event) <= sounds, event
        all_heard |= sounds
    return all_heard


@pytest.mark.parametrize("fight", OWN)
def test_each_event_of_a_fight_is_heard_and_every_sound_comes_up(open_koax, fight):
    player = open_koax(size=(640, 360))
    player.app.settings.lessons_done = [fight]
    heard, all_heard, wanted = listen(player), set(), EVERYWHERE | OWN[fight]
    for seed in range(30):
        heroes = tuple(map(HeroSetup, PARTIES[seed % 2]))
        player.home.start(Setup(str(seed), heroes, fight, menace=seed // 2))
        all_heard |= play_out(player, heard)
        if wanted <= all_heard:
            break
    assert wanted <= all_heard <= {path.stem for path in ASSETS.glob("sounds/*.ogg")}


def test_moving_focus_confirming_and_going_back_are_heard(open_koax, device):
    player = open_koax(device=device)
    heard = listen(player)
    player.choose("options")
    player.act(Action.BACK)
    assert list(dict.fromkeys(heard)) == ["focus", "confirm", "back"]
