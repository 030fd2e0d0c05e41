import pytest
from msgspec.structs import replace

from koax.client.app.launch import CannotPlay, watch
from koax.client.app.router import viewer_for
from koax.client.screens.replay.scene import ReplayScene
from koax.client.screens.result.scene import ResultScene
from koax.client.ui.graphics.text import plain
from koax.client.ui.input.actions import Action
from koax.core.duel.messages import Guard
from koax.core.journey.commands import Leave
from tests.client.past import recording
from tests.storage.playing import as_older


@pytest.fixture
def view(launch):
    def start(replay, text_size=100, **options):
        def viewer(app):
            app.settings.text_size = text_size
            app.apply_settings()
            return viewer_for(app, replay)

        return launch(viewer, **options)

    return start


def watch_to_the_end(player):
    """At the top speed. Returns the names of the scenes that were shown."""
    viewer, seen = player.scene, set()
    for _ in range(3):
        player.tap(Action.PAGE_NEXT)
    for _ in range(20_000):
        player.wait(0.1)
        seen.add(type(viewer.screen.scene).__name__)
        assert player.scene is viewer and viewer.screen.scene.lesson is None
        if not viewer.session.playing:
            return seen
    raise AssertionError("it never ends")


@pytest.mark.parametrize("fight", ["duel", "skirmish", "hunt"])
def test_a_fight_plays_itself_to_its_recorded_end_on_the_real_scene(view, fight):
    player = view(recording(fight))
    assert player.faults() == []
    assert watch_to_the_end(player) == {f"{fight.title()}Scene", "ResultScene"}
    assert player.scene.replay_timeline.game.checksum() == recording(fight).summary.checksum
    assert player.sees("The end of the replay")


@pytest.mark.parametrize(
    ("fate", "scenes"),
    [
        ("wiped", {"CharonScene", "MapScene", "WipeScene"}),
        pytest.param(
            "won", {"RewardScene", "RelicOfferScene", "VictoryScene"}, marks=pytest.mark.long
        ),
    ],
)
def test_no_notice_or_lesson_stops_a_journey(view, fate, scenes):
    player = view(recording(fate=fate))
    assert watch_to_the_end(player) >= scenes
    assert player.scene.replay_timeline.game.checksum() == recording(fate=fate).summary.checksum


def test_pause_step_speed_and_seek_by_each_device(view, device):
    player = view(recording("hunt"), device=device)
    game, viewer = player.scene.replay_timeline.game, player.scene
    player.choose("play")
    paused_at = game.tick
    player.wait(1)
    assert game.tick == paused_at > 0
    player.choose("step")
    assert game.tick == paused_at + 1
    player.choose("step_back")
    assert game.tick == paused_at
    player.choose("faster")
    player.choose("play")
    before = game.tick
    player.wait(1)
    assert game.tick - before == 40
    player.choose("play")
    before = game.tick
    if device == "mouse":
        player.click("thread")
        assert viewer.replay_timeline.share_at(viewer.replay_timeline.move) == pytest.approx(
            0.5, abs=0.01
        )
    else:
        player.navigate("thread")
        player.act(Action.RIGHT)
        assert game.tick > before + 1
    player.choose("later")
    assert isinstance(viewer.screen.scene, ResultScene)
    player.choose("earlier")
    assert game.tick == 0
    player.choose("back")
    assert not player.app.running


def test_a_pause_stops_an_animation_where_it_is(view):
    player = view(recording("duel"), device="keyboard")
    timeline = player.scene.screen.scene.timeline
    while not timeline.busy:
        player.wait(0.1)
    player.act(Action.PAUSE)
    player.wait(20)
    assert timeline.busy and player.scene.replay_timeline.move == 1


def test_seeking_back_finds_the_game_as_it_was(view):
    player = view(recording(fate="won"), text_size=130)
    replay_timeline = player.scene.replay_timeline
    player.choose("play")
    player.choose("later")
    first_fight = replay_timeline.game.checksum()
    player.choose("later")
    assert replay_timeline.game.battle and replay_timeline.game.checksum() != first_fight
    player.choose("earlier")
    assert replay_timeline.game.checksum() == first_fight
    assert player.faults() == []


def test_the_watcher_can_look_into_things_but_change_nothing(view):
    player = view(recording("duel"), device="gamepad")
    viewer = player.scene
    player.choose("look")
    checksum, first = viewer.replay_timeline.game.checksum(), viewer.screen.pointed.key
    assert player.sees(plain(viewer.screen.pointed.tip.body))
    player.act(Action.DOWN)
    player.act(Action.CARD_1)
    assert viewer.screen.pointed.key != first and viewer.focus_key == "look"
    player.act(Action.BACK)
    for aside in (Action.PARTY, Action.HISTORY, Action.CHART):
        player.act(aside)
        assert player.scene is not viewer
        player.act(Action.BACK)
    assert player.scene is viewer and viewer.replay_timeline.game.checksum() == checksum


def test_the_picture_follows_the_window_and_ends_above_the_bar(view):
    player = view(recording("duel"))
    player.resize((960, 540))
    bar_top = player.app.canvas.to_pixel(player.widget("thread").rect.topleft)[1]
    width, height = player.scene.screen.canvas.size
    assert width == 960 and 460 < height <= bar_top


def test_an_altered_replay_is_shown_as_far_as_it_holds(view):
    steps = recording("duel").steps()
    steps[2] = replace(steps[2], action=Guard(), checksum="0")
    player = view(recording("duel").with_steps(steps))
    assert isinstance(player.scene, ReplayScene) and player.sees("differs at command 3")
    watch_to_the_end(player)
    assert player.scene.replay_timeline.move == 2


@pytest.mark.parametrize("text_size", [100, 130])
def test_a_replay_from_other_rules_says_so_and_still_tells_its_story(view, text_size):
    replay = recording(fate="won")
    player = view(replace(replay, origin=replace(replay.origin, rules=999)), text_size)
    assert player.sees("version 999") and player.sees(str(replay.summary.statistics.damage_dealt))
    assert player.faults() == []
    player.choose("history")
    assert player.sees("Frog")


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_a_replay_that_a_mended_rule_stops_says_why_and_offers_its_result(view, language):
    steps = recording("duel").steps()
    steps[2] = replace(steps[2], action=Leave())
    player = view(as_older(recording("duel").with_steps(steps)), 130, language=language)
    assert player.sees("Leave(") and not player.sees("differs") and player.faults() == []
    player.choose("result")
    assert player.keys("history") and player.faults() == []
    player.choose("back")
    watch_to_the_end(player)
    assert player.scene.replay_timeline.move == 2


def test_a_file_that_is_no_replay_gets_a_message(launch, tmp_path):
    (tmp_path / "notes.koax").write_text("Buy flies.")
    with pytest.raises(CannotPlay, match="cannot be read"):
        watch(tmp_path / "notes.koax", "en")


def test_closing_the_viewer_frees_its_pictures(view):
    player = view(recording("duel"))
    cache = player.scene.screen.canvas.cache
    player.look()
    assert cache.size > 0
    player.choose("back")
    assert cache.size == 0
