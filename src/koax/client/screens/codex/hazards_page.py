"""The codex's page of a Skirmish's hazards."""

from collections.abc import Iterable, Iterator
from functools import partial

from koax.client.screens.codex.page import CENTERED, ROOM, CodexPage
from koax.client.screens.common.encounters import encounters_met
from koax.client.ui.toolkit import Canvas, Label, Rect, Widget, around, inset, theme
from koax.client.ui.widgets.painting import Painting
from koax.client.views.hazards import draw_hazard
from koax.client.views.tooltips import flavour, lines
from koax.core.skirmish.encounter import SkirmishEncounter
from koax.text.skirmish_rules import describe_hazard


class Hazards(CodexPage):
    kind, columns, row_height = "hazards", 4, 130

    def recorded(self) -> Iterable[str]:
        """Those of the fights met: on their ground, left by a blow, or made by an element."""
        content, found = self.content, set[str | None]()
        for encounter in encounters_met(self.home, content):
            if isinstance(encounter, SkirmishEncounter):
                found.update(each.hazard for each in encounter.features)
                cards = (
                    card for id in encounter.enemy_ids for card in content.enemies[id].all_cards
                )
                found.update(aim.leaves for each in cards if (aim := content.card_forms[each].aim))
        found.update([change.into for id in found if id for change in content.hazards[id].changes])
        return filter(None, found)

    def draw_picture(self, entry: str, canvas: Canvas, rect: Rect) -> None:
        slab = around(rect.center, min(rect.size))
        canvas.box(slab, theme.BLACK, radius=4)
        if entry in self.met:
            canvas.art("tiles", "acheron_floor_2", inset(slab, 2))
            draw_hazard(canvas, self.content.hazards[entry], inset(slab, 2))
        else:
            canvas.art("tiles", "acheron_floor_2", inset(slab, 2), tint=theme.DARK_RED)

    def build_entry(self, entry: str) -> Iterator[Widget]:
        hazard = self.content.hazards[entry]
        yield Painting(around((ROOM.centerx, ROOM.y + 104), 192), partial(self.draw_picture, entry))
        words = lines(*describe_hazard(self.content, hazard), flavour(hazard.flavour))
        room = Rect(ROOM.x, ROOM.y + 220, ROOM.w, ROOM.h - 220)
        yield Label(room, words, CENTERED.but(size=21, valign="top"))
