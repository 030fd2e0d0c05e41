import pygame
import pytest

from koax.client.kit import Puppet, Rect, Scene, Tween, linear
from koax.client.ui.animation import Timeline, rig
from koax.client.ui.animation.moves import MOVES
from koax.client.ui.graphics.art import ASSETS


def picture(canvas, draw):
    canvas.surface.fill("black")
    draw(canvas)
    return pygame.image.tobytes(canvas.surface.subsurface(0, 0, 300, 300), "RGB")


def posed(canvas, puppet):
    return picture(canvas, lambda canvas: puppet.draw(canvas, (150, 250)))


@pytest.mark.parametrize("frame", [0.01, 0.7, None])
def test_every_step_runs_in_order_at_any_speed_or_skipped(frame):
    log = []
    timeline = Timeline(lambda: log.append("drained"))
    timeline.call(lambda: log.append("first")).wait(0.5)
    timeline.during(1, lambda progress: progress == 1 and log.append("arrived"))
    timeline.call(lambda: timeline.wait(1).call(lambda: log.append("added later")))
    while timeline.busy:
        timeline.update(frame) if frame else timeline.skip()
    assert log == ["first", "arrived", "added later", "drained"]


def test_a_tween_sets_off_from_where_it_is():
    tween = Tween(0, seconds=1, easing=linear)
    tween.to(10)
    tween.update(0.5)
    tween.to(0)
    tween.update(0.5)
    assert tween.value == 2.5


def test_the_animation_speed_setting_shortens_animations(launch):
    player = launch(Scene)
    player.app.settings.animation_speed = 400
    player.scene.timeline.wait(1)
    player.wait(0.2)
    assert player.scene.timeline.busy
    player.wait(0.1)
    assert not player.scene.timeline.busy


@pytest.mark.parametrize(("effect", "setting"), [("shake", "shake"), ("flash", "flashes")])
@pytest.mark.parametrize("allowed", [True, False])
def test_shake_and_flashes_obey_the_settings(launch, effect, setting, allowed):
    player = launch(Scene)
    setattr(player.app.settings, setting, allowed)
    calm = picture(player.app.canvas, lambda _: player.app.draw())
    getattr(player.scene.effects, effect)()
    assert (picture(player.app.canvas, lambda _: player.app.draw()) != calm) == allowed


def test_every_figure_is_cut_into_parts():
    for path in (ASSETS / "figures").glob("*.svg"):
        names = [part.name for part in rig.cut(path.read_text("utf-8"), False)]
        assert "body" in names and len(names) > 1, path.name


def test_a_figure_with_broken_joints_is_all_body():
    svg = '<svg viewBox="0 0 4 4"><g id="head" data-pivot="nan x"/></svg>'
    assert [part.name for part in rig.cut(svg, False)] == ["body"]


def test_each_move_and_look_is_different(launch):
    canvas = launch(Scene).app.canvas
    puppets = [Puppet("corpse_toad", 120) for _ in MOVES]
    for puppet, move in zip(puppets, MOVES, strict=True):
        puppet.update(puppet.play(move) * 0.45)
    looks = [{"facing": -1}, {"elite": True}, {"ghost": True}, {}, {}]
    puppets += [Puppet("corpse_toad", 120, **look) for look in looks]
    puppets[-1].aura = "#e8542c"
    assert len({posed(canvas, puppet) for puppet in puppets}) == len(puppets)


def test_a_move_returns_to_the_stance_but_death_is_final(launch):
    canvas, puppet = launch(Scene).app.canvas, Puppet("frog", 120)
    seconds = puppet.play("attack")
    puppet.play("walk")
    assert puppet.move == "attack"
    puppet.update(seconds)
    assert puppet.move == "walk"
    puppet.update(puppet.play("death"))
    puppet.play("hurt")
    assert puppet.gone and not any(posed(canvas, puppet))


def test_portraits_differ_even_for_a_figure_with_no_art(launch):
    canvas = launch(Scene).app.canvas
    portraits = {
        picture(
            canvas, lambda canvas, name=name: Puppet(name, 99).portrait(canvas, Rect(0, 0, 64, 64))
        )
        for name in ("frog", "mage", "nobody")
    }
    assert len(portraits) == 3
