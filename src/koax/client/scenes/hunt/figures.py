"""The fighters on the floor, with the rings and signs that go with them."""

from koax.client.kit import Canvas, Point, Rect, around, theme
from koax.client.parts.fighters import draw_badges, draw_health_bar
from koax.client.parts.view import BattleView, FighterView
from koax.client.scenes.hunt.ground import ACROSS, DOWN, Motion
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.teams import Team, target_of
from koax.core.rules.units import MELEE_REACH

BEAST_HEIGHT, HERO_HEIGHT, YOUNG_HEIGHT = 200, 112, 64
TURNS_AT = 400
"""A figure turns round only for what is this far behind it, so that it does not flicker."""
WHILE_SAFE = 0.55


def pose(hunt: Hunt, view: BattleView, motion: Motion, *, still: bool) -> None:
    """Walk or stand; a running hero looks ahead, and everyone else at an opponent."""
    gazes = {}
    for team in hunt.teams:
        hero = hunt.fighters[team.active]
        running = team.dx and view[hero.id].puppet.move != "attack"
        gazes[hero.id] = team.dx * 2 * TURNS_AT if running else target_of(hunt, team).x - hero.x
    for prowler in hunt.prowlers:
        enemy = hunt.fighters[prowler.fighter]
        prey = min(hunt.hunters, key=enemy.distance_squared, default=enemy)
        gazes[enemy.id] = prey.x - enemy.x if hunt.tick >= prowler.rooted_until else 0
    for fighter, gaze in gazes.items():
        puppet = view[fighter].puppet
        puppet.play("walk" if motion.is_walking(fighter) and not still else "idle")
        if abs(gaze) > TURNS_AT:
            puppet.facing = 1 if gaze > 0 else -1


def draw_reach(canvas: Canvas, hunt: Hunt, feet: Point, girth: int, aura: str | None) -> None:
    """A ring in the colour of the target's aura, inside which melee reaches it."""
    reach = 2 * (MELEE_REACH + girth)
    colour = hunt.content.elements[aura].colour if aura else theme.CREAM
    canvas.ellipse(around(feet, reach * ACROSS, reach * DOWN), colour, alpha=0.9, width=3)


def draw_fighters(
    canvas: Canvas, hunt: Hunt, view: BattleView, motion: Motion, team: Team | None
) -> None:
    """From the back to the front, but the player's own hero last: nothing may hide it."""
    standing = [
        view[each.id]
        for each in hunt.fighters
        if each.on_field or not (each.alive or view[each.id].puppet.gone)
    ]
    own = team.active if team else None
    standing.sort(key=lambda shown: (shown.id == own, motion.feet(shown.id)[1]))
    for shown in standing:
        feet = motion.feet(shown.id)
        if shown.id == own:
            canvas.ellipse(around(feet, 62, 26), theme.GLOW, width=3)
        safe = hunt.tick < hunt.fighters[shown.id].safe_until and shown.alive
        shown.puppet.draw(canvas, feet, alpha=WHILE_SAFE if safe else 1)
    for shown in standing:
        if shown.alive:
            _draw_signs(canvas, view, shown, motion.feet(shown.id))
    if team and team.target is not None:
        x, y = motion.feet(team.target)
        top = y - view[team.target].puppet.height - 8 * canvas.pulse(0.8)
        canvas.arrow([(x, top - 58), (x, top - 30)], theme.GOLD, 6)


def draw_player_name(canvas: Canvas, name: str, shown: FighterView, motion: Motion) -> None:
    if shown.alive:
        x, y = motion.feet(shown.id)
        with canvas.layer():
            canvas.text(name, around((x, y + 16), 240, 26), theme.FIGURE.but(size=15))


def fighter_at(hunt: Hunt, view: BattleView, motion: Motion, point: Point) -> int | None:
    """The enemy under the pointer, a small one before the great beast."""
    enemies = [prowler.fighter for prowler in reversed(hunt.prowlers)]
    under = (
        each for each in enemies if view[each].puppet.rect(motion.feet(each)).collidepoint(point)
    )
    return next(under, None)


def _draw_signs(canvas: Canvas, view: BattleView, shown: FighterView, feet: Point) -> None:
    x, y = feet
    if shown.id == 0:
        draw_badges(canvas, view, shown, Rect(x - 90, y + 6, 180, 34), centered=True)
        return
    top = y - shown.puppet.height
    draw_health_bar(canvas, shown, around((x, top - 4), 44 if shown.is_enemy else 60, 8))
    draw_badges(canvas, view, shown, Rect(x - 60, top - 32, 120, 22), centered=True)
