"""Shows a past game's result, party and statistics, without playing its replay."""

from collections.abc import Iterator
from typing import NamedTuple

from koax.client.screens.common.navigation import Navigator
from koax.client.screens.common.tabbed_scene import NOTE, TabbedScene
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Label,
    Rect,
    SceneStack,
    Widget,
    inset,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.bosses import chief_of
from koax.client.views.short_text import clock, shortened
from koax.client.views.statistics import journey_stats, tiles
from koax.core.journey.content import Content
from koax.core.party.history import HeroAdded, HeroDied, HeroRevived
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.rules.powers import Enemy
from koax.core.setup import Setup
from koax.storage.replay_file import Summary
from koax.text.grammar import listed
from koax.text.names import fight_name, name_of
from koax.text.progress import difficulty_label
from koax.text.translation import _, translate_content

MOST_SHOWN = 5


class Member(NamedTuple):
    hero_class: str
    name: str
    alive: bool


class GameSummary(NamedTuple):
    content: Content
    setup: Setup
    summary: Summary
    seconds: float = 0

    @property
    def result(self) -> tuple[str, str, theme.Color]:
        """The result's label, icon and colour."""
        if self.summary.won:
            return _("Victory"), "trophy", theme.GOLD
        if not self.summary.over:
            return _("Unfinished"), "move", theme.BONE
        return _("Defeat") if self.setup.fight else _("Abandoned"), "skull", theme.BAD

    @property
    def title(self) -> str:
        fight, ending = self.setup.fight, self.summary.ending
        if fight is None:
            return name_of(self.content, "endings", ending) if ending else _("A journey")
        if fight in FIGHT_KINDS:
            return fight_name(fight)
        return shortened(name_of(self.content, "encounters", fight), 40)

    @property
    def difficulty(self) -> str:
        """Empty for a single fight."""
        name = self.setup.difficulty or self.content.standard_difficulty
        if self.setup.fight or name is None:
            return ""
        known = self.content.difficulties.get(name)
        return difficulty_label(known) if known else shortened(name, 12)

    @property
    def members(self) -> list[Member]:
        """The heroes of the last party, read from its history."""
        found: dict[int, Member] = {}
        for entry in self.summary.histories[-1] if self.summary.histories else ():
            if isinstance(entry, HeroAdded):
                found[entry.hero] = Member(entry.hero_class, entry.name, alive=True)
            elif isinstance(entry, HeroDied | HeroRevived) and entry.hero in found:
                found[entry.hero] = found[entry.hero]._replace(alive=isinstance(entry, HeroRevived))
        return list(found.values())[:MOST_SHOWN]

    def build(self, scene: TabbedScene, area: Rect) -> Iterator[Widget]:
        """`area` must be at least about 700 by 490 units."""
        word, _icon, ink = self.result
        heading = Rect(area.x, area.y, area.w, 38)
        yield Label(heading, f"{word} • {self.title}", theme.HEADING.but(color=ink))
        totals = self.summary.statistics
        lineup = Rect(area.x, area.y + 44, area.w, 214 if totals else 300)
        yield Painting(lineup, lambda canvas, rect: self._draw_lineup(scene, canvas, rect))
        words = Rect(area.x, lineup.bottom + 6, area.w, 84 if totals else 56)
        yield Label(words, self._description(), theme.BODY.but(size=16, align="center"))
        stats = Rect(area.x, words.bottom + 6, area.w, 112 if totals else 54)
        if totals:
            yield from tiles(journey_stats(totals, self.summary.wipes, self.seconds), stats, 4)
        elif self.seconds:
            time = [("calendar", _("Time"), clock(self.seconds))]
            yield from tiles(time, inset(stats, area.w / 2 - 100, 0), 1)
        seed = _("Seed: {seed}").format(seed=shortened(self.setup.seed, 32))
        footer = " • ".join(filter(None, [self.difficulty, seed]))
        yield Label(Rect(area.x, stats.bottom + 4, area.w, 24), footer, NOTE.but(align="center"))

    def history_button(self, app: SceneStack, navigator: Navigator, cell: Rect) -> Widget:
        histories = [each for each in self.summary.histories if each]
        return Button(
            "history",
            cell,
            _("History"),
            lambda: navigator.open_histories(app, self.content, histories),
            icon="history",
            style=theme.NAME.but(size=16),
            disabled=None if histories else _("It has no history."),
        )

    def _description(self) -> str:
        content = self.content
        if ending := content.endings.get(self.summary.ending or ""):
            return translate_content(ending.text)
        if oaths := [name_of(content, "oaths", each) for each in self.setup.oaths[:8]]:
            return _("Sworn: {oaths}.").format(oaths=listed(oaths))
        encounter = content.encounters.get(self.setup.fight or "")
        return translate_content(encounter.flavour) if encounter else ""

    def _enemy(self) -> Enemy | None:
        encounter = self.content.encounters.get(self.setup.fight or "")
        return chief_of(self.content, encounter) if encounter else None

    def _draw_lineup(self, scene: TabbedScene, canvas: Canvas, rect: Rect) -> None:
        """Draw the party in a row, and the enemy if it was a single fight."""
        canvas.panel(rect, "clay")
        canvas.meander(Rect(rect.x + 10, rect.y + 8, rect.w - 20, 16))
        ground = Rect(rect.x + 8, rect.bottom - 36, rect.w - 16, 28)
        canvas.box(ground, theme.BLACK, radius=4)
        cast = [
            (self.content.classes.get(each.hero_class), shortened(each.name, 12), not each.alive)
            for each in self.members
        ]
        enemy = self._enemy()
        others = [(enemy, translate_content(enemy.name), self.summary.won)] if enemy else []
        cells = row(ground, len(cast) + len(others), 0, 200)
        height = min(rect.h - 64, cells[0].w * 1.1) if cells else 0
        for (creature, name, dead), cell in zip([*cast, *others], cells, strict=True):
            if creature:
                scene.puppet(creature, height, ghost=dead).draw(canvas, cell.midtop)
            canvas.text(name, inset(cell, 4, 0), theme.NAME.but(size=15, align="center"))
