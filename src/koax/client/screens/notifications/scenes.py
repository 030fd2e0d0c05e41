"""The scenes that announce a death, a revival, a new rank, a recruit or a map restart."""

from collections.abc import Iterator, Sequence

from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Panel,
    Point,
    Puppet,
    Rect,
    Scene,
    SceneStack,
    Text,
    Widget,
    ease_in_out,
    lerp,
    spread,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.hero_stats import RANK_COLORS
from koax.client.views.jetty import CHARON, DECK, JETTY
from koax.client.views.stone_floor import draw_stone_floor
from koax.core.party.hero import Hero
from koax.text.translation import _

ROAD = 580
WALK_SECONDS = 2.6


class NotificationScene(Scene):
    """A title, some words and the heroes that they are about. It can be left at any moment."""

    closes_on_back = True
    sound = "level_up"
    height: float = 200
    panel = Rect(230, 102, 820, 180)
    """Low enough for a toast to leave its title clear."""

    def __init__(self, app: SceneStack, title: str, words: Text, heroes: Sequence[Hero]) -> None:
        super().__init__(app)
        self._title, self._words, self.heroes = title, words, heroes
        self.puppets = [puppet_for(hero.definition, self.height) for hero in heroes]
        self.age = 0.0
        self._begun = False

    def begin(self) -> None:
        """Called when it first reaches the top of the stack: several may be pushed at once."""
        self.app.audio.play(self.sound)

    def build(self) -> Iterator[Widget]:
        panel = self.panel
        yield Panel(panel, self._title)
        words = Rect(panel.x + 36, panel.y + 70, panel.w - 72, panel.h - 88)
        yield Label(words, self._words, theme.BODY.but(align="center"))
        yield Button("ok", Rect(520, 630, 240, 52), _("Continue"), self.close)

    def update(self, seconds: float) -> None:
        if not self._begun:
            self._begun = True
            self.begin()
        self.age += seconds
        for puppet in self.puppets:
            puppet.update(seconds)


class FerryScene(NotificationScene):
    """Heroes pass between the jetty and the ferry, as ghosts while they are over the water."""

    background = "charon"
    aligned_background = True
    music = "charon"
    motes = theme.GLOW
    route: tuple[Point, Point]

    def __init__(self, app: SceneStack, title: str, words: Text, heroes: Sequence[Hero]) -> None:
        super().__init__(app, title, words, heroes)
        self._charon = Puppet("charon", 280, facing=-1)
        for puppet in self.puppets:
            puppet.ghost, puppet.facing = True, 1 if self.route[1] == DECK else -1

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._charon.update(seconds)

    def feet(self) -> list[Point]:
        x, y = lerp(*self.route, ease_in_out(min(1, self.age / WALK_SECONDS)))
        return [(each, y) for each in spread(self.heroes, x, 150, 90)]

    def draw(self, canvas: Canvas) -> None:
        self._charon.draw(canvas, CHARON, shadow=False)
        for puppet, feet in zip(self.puppets, self.feet(), strict=True):
            canvas.glow(puppet.rect(feet).center, 170, theme.GLOW, alpha=0.35)
            puppet.draw(canvas, feet, shadow=False)


class DeathScene(FerryScene):
    sound = "water"
    route = (JETTY, DECK)


class RevivalScene(FerryScene):
    sound = "water"
    route = (DECK, JETTY)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for puppet, feet in zip(self.puppets, self.feet(), strict=True):
            if puppet.ghost and self.age >= WALK_SECONDS:
                puppet.ghost = False
                puppet.play("cheer")
                self.effects.burst("heal", puppet.rect(feet).center, 260, 0.9)
                self.app.audio.play("heal")


class PermanentDeathScene(NotificationScene):
    background = "game_over"
    motes = theme.GLOW
    sound = "wound"
    height = 260

    def draw(self, canvas: Canvas) -> None:
        gone = ease_in_out(min(1, self.age / 5))
        for puppet, x in zip(self.puppets, spread(self.heroes, 640, 500, 220), strict=True):
            puppet.ghost = True
            puppet.draw(canvas, (x, 590 - 60 * gone), alpha=1 - 0.6 * gone)


class CelebrationScene(NotificationScene):
    """Shows each hero cheering in a ring of its rank's colour."""

    motes = theme.GOLD
    height = 210
    panel = Rect(190, 396, 900, 226)

    def _centers(self) -> list[Point]:
        return [(x, 240) for x in spread(self.heroes, 640, 930, 290)]

    def begin(self) -> None:
        super().begin()
        for hero, puppet, center in zip(self.heroes, self.puppets, self._centers(), strict=True):
            puppet.play("cheer")
            self.effects.sparks(center, RANK_COLORS[hero.rank], 40, 620)

    def draw(self, canvas: Canvas) -> None:
        for hero, puppet, (x, y) in zip(self.heroes, self.puppets, self._centers(), strict=True):
            color = RANK_COLORS[hero.rank]
            canvas.glow((x, y), 230, color, alpha=0.5 + 0.3 * canvas.pulse(2))
            canvas.circle((x, y), 138, color)
            canvas.tondo((x, y), 131)
            puppet.draw(canvas, (x, y + 98), shadow=False)


class RestartScene(NotificationScene):
    """Shows the party walking in after the map has restarted."""

    sound = "croak"
    height = 250
    motes = theme.GOLD

    def draw(self, canvas: Canvas) -> None:
        draw_stone_floor(canvas, ROAD)
        arrived = min(1, self.age / WALK_SECONDS)
        line = spread(self.heroes, 340 + 300 * arrived, 600, 200)
        for puppet, x in zip(self.puppets, line, strict=True):
            puppet.play("walk" if arrived < 1 else "idle")
            puppet.draw(canvas, (x, ROAD))
