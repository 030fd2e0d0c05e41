import pytest

import koax
from koax import Commit, Setup
from koax.client.kit import Action
from koax.client.screens.skirmish.lesson_scene import SkirmishLessonScene
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.core.skirmish.events import RoundEnded, Sank
from tests.client.promises.evidence import before
from tests.support import only


@pytest.fixture
def pupil(open_koax):
    def start(device="mouse"):
        player = open_koax(device=device)
        player.home.start(Setup("reeds", fight="skirmish"))
        player.settle()
        assert isinstance(player.scene, SkirmishLessonScene)
        return player

    return start


def follow_advice(player, until=None):
    scene = player.scene
    for _step in range(20):
        if scene.lesson is None or (until and scene.advised == until):
            return
        assert player.faults() == []
        if scene.advised:
            player.choose(scene.advised)
        elif scene.lesson.step.until == "stepped":
            (player.hover if player.device == "mouse" else player.navigate)("queue:3")
            player.settle()
        elif player.device == "mouse":
            player.click_at(scene.lesson.bubble.center)
            player.settle()
        else:
            player.act(Action.CONFIRM)
    raise AssertionError(f"the lesson is stuck at {scene.lesson.step.text!r}")


def test_the_puzzle_is_solved_with_one_device_and_the_real_fight_is_untouched(pupil, device):
    player = pupil(device)
    real = player.home.session.game
    checksum, puzzle = real.checksum(), player.scene.battle
    follow_advice(player)
    assert puzzle.turn == 2
    assert type(player.scene) is SkirmishScene and player.scene.game is real
    assert real.checksum() == checksum and player.scene.lesson is None
    assert "skirmish" in player.app.settings.lessons_done


def test_the_advice_is_safe_and_does_what_it_says_whatever_the_dice_show(pupil):
    player = pupil()
    follow_advice(player, until="commit")
    game = player.scene.game
    frog, warrior, holder, brute, walker = range(5)
    preview = player.scene.focus_preview.preview
    assert not [
        harm for each in preview.median.actions for harm in each.harms if harm.fighter < holder
    ]
    for seed in range(60):
        events = before({RoundEnded}, game.fork(seed).apply(Commit()))
        hits = {(each.source, each.target) for each in only(events, koax.Damaged)}
        assert not {target for _source, target in hits} & {frog, warrior}
        assert [each.fighter for each in only(events, Sank)] == [holder]
        assert (brute, walker) in hits or any(e.fighter == walker for e in only(events, koax.Died))
    assert (brute, walker) in {(hit.source, hit.target) for hit in preview.hits}


def test_only_the_advised_press_counts(pupil):
    player = pupil()
    follow_advice(player, until="shove")
    scene = player.scene
    checksum = scene.game.checksum()
    for key in ("suggest", "guard", "commit", "hero:1", "card:0"):
        player.hover(key)
        player.tap(Action.CONFIRM)
        player.settle()
    player.act(Action.SWAP)
    assert player.sees("Follow the lesson")
    assert scene.game.checksum() == checksum and scene.editor.selected == 0
    assert scene.advised == "shove"


def test_skipping_it_opens_the_real_fight_and_pausing_it_offers_the_real_menu(pupil):
    player = pupil("keyboard")
    player.act(Action.PAUSE)
    assert player.keys("menu")
    player.choose("resume")
    player.skip_lesson()
    assert player.scene.game is player.home.session.game
