"""The result screen of a single fight, or of an abandoned journey."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from koax.client.screens.common.game_scene import GameScene
from koax.client.screens.common.seeds import fresh_seed
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Panel,
    Rect,
    Tip,
    Widget,
    inset,
    row,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.short_text import shortened
from koax.client.views.statistics import statistics_panel
from koax.core.journey.statistics import turns_played
from koax.text.grammar import turns
from koax.text.names import name_of
from koax.text.translation import _

PLAQUE = Rect(270, 400, 740, 196)
GROUND = Rect(290, 384, 700, 0)
HERO_HEIGHT = 240
JOURNEY_PLAQUE, JOURNEY_HERO_HEIGHT = PLAQUE.move(0, -66), 200
"""Higher, to leave room for what the journey has unlocked."""


class ResultScene(GameScene):
    motes = theme.GOLD

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._won = self.game.won and self.game.journey is None
        self.background = "acheron_1" if self._won else "game_over"
        self.music = "victory" if self._won else "game_over"
        heroes = self.game.party.heroes
        self._plaque = JOURNEY_PLAQUE if self.game.journey else PLAQUE
        height = JOURNEY_HERO_HEIGHT if self.game.journey else HERO_HEIGHT
        self.first_focus = "menu" if self.game.journey else None
        self._puppets = [puppet_for(hero.definition, height) for hero in heroes]
        for hero, puppet in zip(heroes, self._puppets, strict=True):
            puppet.ghost = not hero.alive
            puppet.play("cheer" if self._won and hero.alive else "idle")

    def fits(self) -> bool:
        return self.game.over

    def build(self) -> Iterator[Widget]:
        game, home = self.game, self.session.home
        verdict = _("Victory!") if self._won else _("Defeat")
        title = _("The journey is abandoned") if game.journey else verdict
        yield Label(Rect(140, 56, 1000, 70), title, theme.TITLE.but(size=54))
        yield Panel(self._plaque)
        if game.journey:
            yield from statistics_panel(game, self.session.seconds, inset(self._plaque, 36, 20))
            yield from self.build_progress()
        else:
            yield from self._build_fight()
        again = home and game.journey is None and not self.session.watching
        cells = iter(row(Rect(140, 622, 1000, 56), 3 if again else 1, 16, 280))
        if again:
            tip = Tip(_("Again"), _("The same kind of fight, with other rolls."))
            callback = partial(self._again, fresh_seed())
            yield Button("again", next(cells), _("Again"), callback, icon="swap", tip=tip)
            callback = partial(self._again, game.setup.seed)
            yield Button("same", next(cells), _("Same seed"), callback, icon="regrowth")
        words = _("Main menu") if home or self.session.shared else _("Close")
        yield Button("menu", next(cells), words, self.session.leave, icon="lily")

    def _build_fight(self) -> Iterator[Widget]:
        game, room = self.game, inset(PLAQUE, 40, 24)
        assert game.battle is not None
        name = name_of(self.content, "encounters", game.battle.setup.encounter)
        yield Label(Rect(room.topleft, (room.w, 50)), name, theme.HEADING.but(size=32))
        facts = _("It took {turns}. Heroes standing: {living} of {all}.").format(
            turns=turns(turns_played(game.battle, game.events)),
            living=len(game.party.living),
            all=len(game.party.heroes),
        )
        yield Label(Rect(room.x, room.y + 58, room.w, 48), facts, theme.BODY.but(align="center"))
        seed = _("Seed: {seed}").format(seed=shortened(game.setup.seed, 32))
        yield Label(Rect(room.x, room.y + 114, room.w, 30), seed, theme.FLAVOR)

    def _again(self, seed: str) -> None:
        self.session.play_again(replace(self.game.setup, seed=seed))

    def update(self, seconds: float) -> None:
        for puppet in self._puppets:
            puppet.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        cells = row(GROUND, len(self._puppets), 0, 200)
        for puppet, cell in zip(self._puppets, cells, strict=True):
            puppet.draw(canvas, (cell.centerx, self._plaque.y + 4))
