"""Draws a Hunt's fighters, with their rings, health bars and badges."""

from koax.client.screens.hunt.arena import ACROSS, DOWN, FLOOR, HIGHEST_SIGN, Motion
from koax.client.screens.hunt.attack_warnings import is_marked
from koax.client.ui.toolkit import Canvas, Point, Rect, Vector, around, theme
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.fighters import draw_badges, draw_health_bar
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.movement import HERO_GIRTH
from koax.core.hunt.teams import Team, target_of
from koax.core.rules.tuning import Tier
from koax.core.rules.units import TICKS_PER_SECOND
from koax.text.grammar import seconds
from koax.text.translation import _

BEAST_HEIGHTS: dict[Tier, int] = {"fight": 160, "elite": 176, "boss": 190}
HERO_HEIGHT, YOUNG_HEIGHT = 104, 64
TURNS_AT = 400
"""A figure turns round only for what is this far behind it, so that it does not flicker."""
AFTERIMAGES = ((34, 0.4), (68, 0.2))
"""How far behind a dashing hero, and how solid."""
SEEN_THROUGH = 0.6
BUBBLE, HALO = 64, 84
ALARM = theme.Style("bold", 22, theme.BLACK, "center")


def pose(hunt: Hunt, view: BattleView, motion: Motion, *, still: bool) -> None:
    """Walk or stand; a running hero looks ahead, and everyone else at an opponent."""
    gazes = {}
    for team in hunt.teams:
        hero = hunt.fighters[team.active]
        running = team.dx and view[hero.id].puppet.move != "attack"
        gazes[hero.id] = team.dx * 2 * TURNS_AT if running else target_of(hunt, team).x - hero.x
    for beast_state in hunt.beast_states:
        enemy = hunt.fighters[beast_state.fighter]
        target = min(hunt.active_heroes, key=enemy.distance_squared, default=enemy)
        gazes[enemy.id] = target.x - enemy.x if hunt.tick >= beast_state.rooted_until else 0
    for fighter, gaze in gazes.items():
        puppet = view[fighter].puppet
        puppet.play("walk" if motion.is_walking(fighter) and not still else "idle")
        if abs(gaze) > TURNS_AT:
            puppet.facing = 1 if gaze > 0 else -1


def draw_ring(canvas: Canvas, hunt: Hunt, feet: Point, radius: int, aura: str | None) -> None:
    """A ring on the floor, in the colour of an aura."""
    colour = hunt.content.elements[aura].colour if aura else theme.CREAM
    with canvas.clipped(FLOOR):
        ring = around(feet, 2 * radius * ACROSS, 2 * radius * DOWN)
        canvas.ellipse(ring, colour, alpha=0.9 if aura else 0.5, width=4 if aura else 2)


def draw_target(canvas: Canvas, hunt: Hunt, team: Team, motion: Motion) -> None:
    """Its body's edge."""
    target = target_of(hunt, team)
    draw_ring(canvas, hunt, motion.feet(target.id), hunt.girth_of(target) + HERO_GIRTH, target.aura)


def draw_fighters(
    canvas: Canvas, hunt: Hunt, view: BattleView, motion: Motion, team: Team | None
) -> None:
    """From the back to the front, all but the hero of `team`, whom `draw_own_hero` draws.

    The beast fades while that hero is behind it. Otherwise the hero would seem to stand on it.
    """
    own = team.active if team else None
    standing = [
        view[each.id]
        for each in hunt.fighters
        if each.id != own and (each.on_field or not (each.alive or view[each.id].puppet.gone))
    ]
    standing.sort(key=lambda shown: motion.feet(shown.id)[1])
    for dashing in hunt.teams:
        if dashing.is_dashing(hunt.tick - 1) and (dashing.dash_x or dashing.dash_y):
            back = Vector(-dashing.dash_x * ACROSS, -dashing.dash_y * DOWN).normalize()
            for far, alpha in AFTERIMAGES:
                place = back * far + motion.feet(dashing.active)
                view[dashing.active].puppet.draw(canvas, place, alpha=alpha, shadow=False)
    for shown in standing:
        in_the_way = shown.id == 0 and own is not None and is_behind_beast(view, own, motion)
        shown.puppet.draw(canvas, motion.feet(shown.id), alpha=SEEN_THROUGH if in_the_way else 1)
        _draw_safety(canvas, hunt, shown, motion.feet(shown.id))
    for shown in standing:
        if shown.alive and shown.id != 0:
            # A small enemy's aura shows in its outline, and its badges would only hide the floor.
            feet = motion.feet(shown.id)
            _draw_health_and_badges(canvas, view, shown, feet, with_badges=not shown.is_enemy)
    if team and len(hunt.beast_states) > 1:
        target = target_of(hunt, team).id
        x, y = motion.feet(target)
        top = y - view[target].puppet.height - 8 * canvas.pulse(0.8)
        ink = theme.CREAM if team.target is None else theme.GOLD
        canvas.arrow([(x, top - 42), (x, top - 14)], ink, 6)


def draw_own_hero(canvas: Canvas, hunt: Hunt, view: BattleView, motion: Motion, team: Team) -> None:
    """It is drawn over the enemies, the bursts and the figures, since nothing may hide it."""
    shown, feet = view[team.active], motion.feet(team.active)
    canvas.glow((feet[0], feet[1] - HERO_HEIGHT / 2), HALO, theme.CREAM, alpha=0.7)
    _draw_footing(canvas, shown, feet, marked=is_marked(hunt, hunt.fighters[shown.id]))
    shown.puppet.draw(canvas, feet)
    _draw_safety(canvas, hunt, shown, feet)
    # Only this point can be hit, however far the figure leans over a mark.
    canvas.circle(feet, 5, theme.BLACK)
    canvas.circle(feet, 3.5, theme.CREAM)
    _draw_health_and_badges(canvas, view, shown, feet, with_badges=False)


def _draw_safety(canvas: Canvas, hunt: Hunt, shown: FighterView, feet: Point) -> None:
    """A bubble, with the seconds left, round a hero whom nothing can harm."""
    left = hunt.fighters[shown.id].safe_until - hunt.tick
    if left <= 0 or not shown.alive or shown.is_enemy:
        return
    center = feet[0], feet[1] - HERO_HEIGHT / 2 + 4
    canvas.circle(center, BUBBLE, theme.CREAM, alpha=0.2)
    canvas.circle(center, BUBBLE, theme.CREAM, width=3)
    words = _("Safe for {time}").format(time=seconds(left + -left % TICKS_PER_SECOND))
    with canvas.layer():
        canvas.text(words, around((feet[0], feet[1] + 28), 200, 26), theme.FIGURE.but(size=17))


def is_behind_beast(view: BattleView, hero: int, motion: Motion) -> bool:
    feet, beast, place = motion.feet(hero), view[0].puppet, motion.feet(0)
    return feet[1] < place[1] and beast.rect(place).collidepoint(feet)


def _draw_footing(canvas: Canvas, hero: FighterView, feet: Point, *, marked: bool) -> None:
    """Only feet count, so the player's own are ringed, with an alarm when they are on a mark."""
    ring = around(feet, 48, 20)
    canvas.ellipse(ring.inflate(4, 4), theme.BLACK, width=7)
    canvas.ellipse(ring, theme.GOLD if marked else theme.GLOW, width=3)
    if marked:
        sign = feet[0], feet[1] - hero.puppet.height - 30
        if sign[1] < HIGHEST_SIGN:
            sign = feet[0] + 58, HIGHEST_SIGN + 24
        canvas.diamond(sign, 21, theme.BLACK)
        canvas.diamond(sign, 17, theme.GOLD)
        with canvas.layer():
            canvas.text("!", around(sign, 40), ALARM)


def room_taken(hero: FighterView, feet: Point) -> Rect:
    """A hero's figure, and the health bar and the alarm over it."""
    return hero.puppet.rect(feet).inflate(0, 50).move(0, -25)


def draw_player_name(canvas: Canvas, name: str, shown: FighterView, motion: Motion) -> None:
    if shown.alive:
        x, y = motion.feet(shown.id)
        with canvas.layer():
            canvas.text(name, around((x, y + 16), 240, 26), theme.FIGURE.but(size=15))


def fighter_at(hunt: Hunt, view: BattleView, motion: Motion, point: Point) -> int | None:
    """The enemy under the pointer, a small one before the great beast."""
    enemies = [beast_state.fighter for beast_state in reversed(hunt.beast_states)]
    under = (
        each for each in enemies if view[each].puppet.rect(motion.feet(each)).collidepoint(point)
    )
    return next(under, None)


def _draw_health_and_badges(
    canvas: Canvas, view: BattleView, shown: FighterView, feet: Point, *, with_badges: bool
) -> None:
    x, top = feet[0], feet[1] - shown.puppet.height
    draw_health_bar(canvas, shown, around((x, top - 4), 44 if shown.is_enemy else 60, 8))
    if with_badges:
        draw_badges(canvas, view, shown, Rect(x - 60, top - 32, 120, 22), centered=True)
