import pytest

from koax.bots import make_bot
from koax.client.kit import Action
from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.common.chapter_scene import ChapterScene
from koax.client.screens.duel.scene import DuelScene
from koax.core.journey.travel import ChoosingPath
from tests.client.playing import arrive, press, set_out

SMALL = (640, 360)


def on_the_map(player):
    player.app.settings.lessons_done += ["charon"]
    journey = set_out(player)
    arrive(player, ChoosingPath())
    return journey


def test_a_new_player_is_in_a_duel_after_two_presses(open_koax, device):
    player = open_koax(knows_the_story=False, device=device, size=SMALL)
    assert player.scene.focus_key == "begin"
    player.choose("begin")
    assert isinstance(player.scene, ChapterScene) and player.scene.focus_key == "ok"
    player.choose("ok")
    assert isinstance(player.scene, DuelScene)
    game = player.home.session.game
    assert game.setup.difficulty == min(game.content.difficulties.values(), key=lambda d: d.step).id


@pytest.mark.parametrize("wins", [True, False])
def test_the_journey_follows_the_practice_with_nothing_lost(open_koax, wins):
    player = open_koax(knows_the_story=False, size=SMALL)
    press(player, "begin", "ok")
    session, bot = player.home.session, make_bot("greedy")
    while not session.game.over:
        session.apply(bot.choose(session.game) if wins else session.game.legal()[-1])
    player.wait(1)
    assert session.game.won == wins and isinstance(player.scene, CharonScene)
    heroes = player.home.session.game.party.heroes
    assert all(hero.health == hero.max_health and not hero.wounds for hero in heroes)
    player.home.show_menu()
    assert player.keys("begin") == [] and player.scene.focus_key == "continue"


def test_a_chapter_is_told_once_and_can_be_read_again(open_koax):
    player = open_koax(knows_the_story=False, size=SMALL)
    player.choose("begin")
    player = open_koax(knows_the_story=False, size=SMALL)
    player.choose("codex")
    player.choose("tab:story")
    assert player.sees("King Stork ate Gran")
    player.choose("entry:the_answer")
    assert player.sees("Not told yet") and not player.sees("Koax, koax")
    set_out(player)
    assert not isinstance(player.scene, ChapterScene)


def test_a_remark_takes_no_focus_and_goes_by_itself_or_when_skipped(open_koax):
    player = open_koax(device="keyboard", size=SMALL)
    on_the_map(player)
    strip, unread = player.scene.remarks, player.home.session.narrator.unread
    spoken, focus = strip.showing, player.scene.focus_key
    assert player.sees(spoken.text) and player.faults() == []
    unread[:] = [spoken, spoken._replace(text="And another thing.")]
    player.act(Action.SKIP)
    assert player.sees("And another thing.") and player.scene.focus_key == focus
    player.wait(4)
    assert strip.showing is None


def test_what_was_said_is_remembered_after_a_restart(open_koax):
    greetings = []
    for _ in range(2):
        player = open_koax(size=SMALL)
        set_out(player)
        greetings.append(player.home.session.narrator.greeting())
        assert player.sees(greetings[-1])
    assert greetings[0].startswith("New here?") and greetings[1] not in ("", greetings[0])


def test_the_option_silences_everyone_and_uses_no_line_up(open_koax):
    player = open_koax(size=SMALL)
    player.choose("options")
    player.choose("remarks")
    on_the_map(player)
    assert player.scene.remarks.showing is None
    assert player.home.store.story.said == {}


def test_wounds_are_taught_once_when_the_first_comes(open_koax):
    player = open_koax(device="keyboard", size=SMALL)
    player.app.settings.lessons_done.remove("wounds")
    journey = on_the_map(player)
    assert player.scene.lesson is None
    journey.party.wound(1)
    player.settle()
    assert player.sees("Mage has taken a wound.") and player.sees("At 2 wounds the hero dies.")
    player.act(Action.CONFIRM)
    journey.party.wound(0)
    player.settle()
    assert player.scene.lesson is None
