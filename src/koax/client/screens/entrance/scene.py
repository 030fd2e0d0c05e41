"""The screen on which a boss arrives, and its rule is announced, before its fight."""

from functools import partial

from koax.client.screens.common.game_scene import GameScene
from koax.client.screens.common.scenery import scenery_of
from koax.client.screens.common.session import Session
from koax.client.ui.graphics.text import plain
from koax.client.ui.toolkit import (
    STAGE,
    Canvas,
    Icon,
    Piece,
    Rect,
    around,
    ease_out,
    inset,
    overshoot,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.bosses import chief_of, count_phases, rule_heading, speech_lines
from koax.text.names import fight_name, name_of
from koax.text.translation import _, translate_content

FEET, BOSS_HEIGHT, HERO_HEIGHT = (900, 690), 540, 120
FOOTSTEPS, FOOTSTEP_SECONDS, REVEAL_SECONDS = 3, 0.42, 0.7
LETTERS_A_SECOND, LEAST_READING, MOST_READING = 22, 2, 9
"""The longest entrance must end well before a server stops waiting for a Hunt's players."""

KIND = Rect(56, 60, 560, 30)
NAME = Rect(56, 90, 560, 130)
RULE = Rect(56, 244, 500, 150)
SPEECH = Rect(56, 412, 500, 130)
PROMPT = Rect(960, 40, 290, 26)
TITLE = theme.TITLE.but(size=64, align="left", color=theme.GOLD)
OUTLINED = theme.NAME.but(size=21, outline=True)


def entrance_is_due(session: Session) -> bool:
    """Whether the game stands at the very start of a boss's fight, for the first time."""
    battle = session.game.battle
    if battle is None or battle.tick or battle.setup == session.introduced:
        return False
    return battle.content.encounters[battle.setup.encounter].tier == "boss"


class EntranceScene(GameScene):
    """It is all one timeline, so that any key skips it, and replays and servers wait for it."""

    music = "boss"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        battle = session.game.battle
        assert battle is not None
        session.introduced = battle.setup
        self.encounter = self.content.encounters[battle.setup.encounter]
        self.background = self.encounter.backdrop or f"{scenery_of(self.game, self.encounter)}_1"
        self._boss = chief_of(self.content, self.encounter)
        self._puppet = puppet_for(self._boss, BOSS_HEIGHT)
        self._heroes = [puppet_for(each.definition, HERO_HEIGHT) for each in battle.party.living]
        self._speech = speech_lines(session.say("boss_entrance"), theme.DARK_RED)
        self._walked = self._revealed = self._read = 0.0

    def fits(self) -> bool:
        return False

    def enter(self) -> None:
        for step in range(FOOTSTEPS):
            self.timeline.during(FOOTSTEP_SECONDS, partial(self._walk, step))
            self.timeline.call(self._stamp)
        rule = translate_content(self.encounter.rule.text) if self.encounter.rule else ""
        reading = (len(rule) + len(plain(self._speech))) / LETTERS_A_SECOND
        self.timeline.wait(0.25).call(self._roar).during(REVEAL_SECONDS, self._reveal)
        self.timeline.during(min(LEAST_READING + reading, MOST_READING), self._wait)
        self.timeline.call(self.session.show)

    def _walk(self, step: int, share: float) -> None:
        self._walked = (step + share**3) / FOOTSTEPS

    def _reveal(self, share: float) -> None:
        self._revealed = share

    def _wait(self, share: float) -> None:
        self._read = share

    def _stamp(self) -> None:
        if not self.timeline.skipping:
            self.app.audio.play("heavy_hit")
            self.effects.shake(6 + 12 * self._walked)

    def _roar(self) -> None:
        if not self.timeline.skipping:
            self.app.audio.play("big_hit")
            self.effects.flash()
            self.effects.shake(22)
            self.effects.sparks(self._puppet.rect(FEET).center, theme.GOLD, 70, 900, 300)
            self._puppet.play("guard")
            for hero in self._heroes:
                hero.play("hurt")

    def preload(self, canvas: Canvas) -> None:
        self._puppet.preload(canvas)

    def update(self, seconds: float) -> None:
        for puppet in (self._puppet, *self._heroes):
            puppet.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        lit = self._revealed > 0
        canvas.still(lit, self._draw_light if lit else self._draw_gloom)
        if lit:
            self._puppet.draw(canvas, FEET)
        else:
            x = FEET[0] + (1 - self._walked) * 700
            place = Rect(0, 0, BOSS_HEIGHT * 1.5, BOSS_HEIGHT).move(x - BOSS_HEIGHT * 0.75, 162)
            canvas.art("figures", self._puppet.figure, place, tint="#000000", flip=True)
        for place_in_line, hero in enumerate(self._heroes):
            pitch = min(95, 440 / len(self._heroes))
            hero.draw(canvas, (110 + pitch * place_in_line, 684))

    def _draw_gloom(self, canvas: Canvas) -> None:
        canvas.graphics.blend(canvas.surface, "#7c7478", "multiply")

    def _draw_light(self, canvas: Canvas) -> None:
        self._draw_gloom(canvas)
        heart = self._puppet.rect(FEET).center
        canvas.glow(heart, 480, theme.GOLD, alpha=0.55)
        canvas.art("effects", "rays", around(heart, 1000), alpha=0.5)

    def draw_over(self, canvas: Canvas) -> None:
        if not self._revealed:
            return
        shown, slide = ease_out(self._revealed), (overshoot(self._revealed) - 1) * STAGE.w / 2
        name = name_of(self.content, "encounters", self.encounter.id)
        canvas.text(self._kind(), KIND, OUTLINED, alpha=shown)
        canvas.text(name, NAME.move(slide, 0), TITLE)
        self._draw_rule(canvas, RULE.move(slide * 1.5, 0))
        if self._speech and self._revealed == 1:
            self._draw_speech(canvas)
        canvas.text(_("Any key to fight"), PROMPT, OUTLINED.but(size=16, align="right"))
        canvas.box(Rect(0, 691, STAGE.w * (1 - self._read), 3), theme.GOLD)

    def _kind(self) -> list[Piece]:
        kind, boss = self.encounter.kind, self._boss
        return [
            Icon(kind),
            " ",
            fight_name(kind),
            f"  ·  {count_phases(boss)}" if boss.phases else "",
        ]

    def _draw_rule(self, canvas: Canvas, panel: Rect) -> None:
        rule, room = self.encounter.rule, inset(panel, 30, 16)
        if rule:
            canvas.panel(panel)
            heading = Rect(room.topleft, (room.w, 36))
            words = theme.BODY.but(size=21, align="center")
            canvas.text(rule_heading(rule), heading, theme.HEADING)
            beneath = Rect(room.x, heading.bottom, room.w, room.h - heading.h)
            canvas.text(translate_content(rule.text), beneath, words)

    def _draw_speech(self, canvas: Canvas) -> None:
        x, y = SPEECH.right, SPEECH.centery
        canvas.box(inset(SPEECH, -3), theme.BLACK, radius=21)
        canvas.polygon([(x, y - 26), (x + 76, y - 52), (x, y + 10)], theme.BLACK)
        canvas.box(SPEECH, theme.CREAM, radius=18)
        canvas.polygon([(x - 2, y - 22), (x + 64, y - 45), (x - 2, y + 6)], theme.CREAM)
        words = theme.BODY.but(size=21, color=theme.BLACK, align="center")
        canvas.text(self._speech, inset(SPEECH, 20, 8), words)
