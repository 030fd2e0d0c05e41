"""The codex's pages of cards, enemies, reactions, relics, equipment and statuses."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar, assert_never

from koax.client.screens.codex.page import CENTERED, ROOM, CodexPage
from koax.client.screens.common.encounters import encounters_in_order, encounters_met
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Icon,
    Label,
    Panel,
    Rect,
    Span,
    Text,
    Tip,
    Widget,
    around,
    inset,
    row,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.bosses import count_phases, phase_lines, rule_line
from koax.client.views.cards import CardSpot, card_tip, draw_card
from koax.client.views.items import item_tip
from koax.client.views.relics import relic_tip
from koax.client.views.tooltips import flavour, lines, terms
from koax.core.fields import FightKind
from koax.core.journey.unlocks import Unlock
from koax.core.rules.cards import WAYS
from koax.core.rules.powers import Enemy
from koax.text.cards import RARITY_NAMES, WAY_NAMES, describe_upgrade
from koax.text.fighters import describe_mind
from koax.text.hunt import mechanic_hints
from koax.text.names import fight_name, name_of
from koax.text.powers import describe_power, describe_reaction
from koax.text.translation import _


class Cards(CodexPage):
    kind, columns, row_height = "cards", 4, 130

    def draw_picture(self, entry: str, canvas: Canvas, rect: Rect) -> None:
        met, element = entry in self.met, self.content.cards[entry].element
        canvas.box(rect, theme.TERRACOTTA if met else theme.DARK_RED, radius=5)
        picture = self.content.cards[entry].picture
        canvas.art("cards", picture, inset(rect, 2), tint=self.shade(entry))
        if met:
            canvas.icon(element, (rect.x + 12, rect.y + 12), 24)

    def build_entry(self, entry: str) -> Iterator[Widget]:
        content, card = self.content, self.content.cards[entry]
        face = Rect(ROOM.topleft, (200, 280))
        yield Painting(face, lambda canvas, rect: draw_card(canvas, content, card, rect))
        rules = Rect(face.right + 18, ROOM.y, ROOM.w - face.w - 18, face.h)
        yield Label(rules, card_tip(content, card).body, theme.BODY.but(size=17))
        cells = row(Rect(ROOM.x, face.bottom + 14, ROOM.w, ROOM.h - face.h - 14), len(WAYS), 10)
        for way, cell in zip(WAYS, cells, strict=True):
            yield Panel(cell, finish="well")
            upgraded = content.card_forms[card.upgraded_id(way)]
            spot = Rect(cell.x + 10, cell.centery - 77, 110, 154)
            yield CardSpot(f"upgrade:{way}", spot, content, upgraded)
            heading: Text = [Icon("upgrade"), " ", Span(_(WAY_NAMES[way]), theme.GOLD, bold=True)]
            words = lines(heading, describe_upgrade(content, card, way))
            beside = Rect(spot.right + 10, cell.y + 8, cell.w - 138, cell.h - 16)
            yield Label(beside, words, theme.SMALL.but(size=16))


class Enemies(CodexPage):
    kind, columns, row_height = "enemies", 4, 130
    focus_on_confirm = "practise"

    def held_by(self, unlock: Unlock) -> Iterable[str]:
        return (self.content.encounters[boss].enemy_ids[0] for boss in unlock.bosses)

    def in_order(self) -> Iterable[str]:
        placed = [enemy for each in encounters_in_order(self.content) for enemy in each.enemy_ids]
        return dict.fromkeys([*placed, *self.content.enemies])

    def draw_picture(self, entry: str, canvas: Canvas, rect: Rect) -> None:
        enemy, met = self.content.enemies[entry], entry in self.met
        canvas.box(rect, theme.CLAY if met else theme.DARK_RED, radius=5)
        canvas.art("figures", enemy.art or entry, inset(rect, 2), tint=self.shade(entry), flip=True)
        if met and enemy.recoloured:
            canvas.icon("elite", (rect.x + 14, rect.y + 14), 24)

    def build_entry(self, entry: str) -> Iterator[Widget]:
        content, enemy = self.content, self.content.enemies[entry]
        tondo = Rect(ROOM.x, ROOM.y + 14, 230, 230)
        yield self.scene.puppet_on_disc(self.scene.puppet(enemy, 170), tondo)
        if enemy.phases:
            phases = count_phases(enemy)
            place, tip = Rect(ROOM.x, ROOM.bottom - 45, 120, 46), Tip(phases, phase_lines(enemy))
            yield Label(place, [Icon("boss"), " ", phases], theme.SMALL, key="phases", tip=tip)
        stats: list[Text] = [
            [Icon("health"), " ", _("Health"), f" {enemy.health}"],
            [Icon("defence"), " ", _("Defence"), f" {enemy.defence}"],
            [Icon("speed"), " ", _("Speed"), f" {enemy.speed}"],
        ]
        if enemy.innate:
            aura = _("Innate aura: {element}").format(
                element=name_of(content, "elements", enemy.innate)
            )
            stats.append([Icon(enemy.innate), " ", aura])
        nature: Text = describe_power(content, enemy)
        led = [each for each in content.encounters.values() if each.enemy_ids[0] == entry]
        if rules := [rule_line(each.rule) for each in led if each.rule]:
            nature = lines(*rules)
        words = lines(*stats, *self._behaviours(enemy), nature, flavour(enemy.flavour))
        beside = Rect(tondo.right + 18, ROOM.y, ROOM.w - tondo.w - 18, 256)
        yield Label(beside, words, theme.BODY.but(size=17))
        cells = row(Rect(ROOM.x, ROOM.y + 262, ROOM.w, 176), len(enemy.cards), 10, 126)
        for slot, (card, cell) in enumerate(zip(enemy.cards, cells, strict=True)):
            yield CardSpot(f"deck:{slot}", cell, content, content.card_forms[card])
        fights = [each for each in encounters_met(self.home, content) if entry in each.enemy_ids]
        yield Button(
            "practise",
            around((ROOM.centerx, ROOM.bottom - 22), 280, 46),
            _("Practice"),
            lambda: self.home.navigator.open_practice(self.home, content, fights[0].id),
            icon="duel",
            disabled=None if fights else _("No fight that you have met has it any more."),
        )

    def _behaviours(self, enemy: Enemy) -> Iterator[Text]:
        """How the enemy's AI behaves in each kind of fight in which it appears."""
        for kind in dict.fromkeys(
            e.kind for e in encounters_in_order(self.content) if enemy.id in e.enemy_ids
        ):
            heading, way = _behaviour_in(kind, enemy)
            if kind == "hunt":
                way = mechanic_hints(self.content, enemy.id) or way
            yield [Icon(kind), " ", Span(heading + ": ", theme.GOLD, bold=True), way]


def _behaviour_in(kind: FightKind, enemy: Enemy) -> tuple[str, str]:
    """A heading, and one sentence."""
    grade, in_a_duel = describe_mind(enemy)
    nearest, weakest = _("Goes for the nearest hero."), _("Goes for the weakest hero in reach.")
    match kind:
        case "duel":
            return grade, in_a_duel
        case "skirmish":
            return grade, nearest if enemy.mind == "simple" else weakest
        case "hunt":
            return fight_name("hunt"), _("Fights in real time, and marks its blows first.")
        case _:
            assert_never(kind)


class Reactions(CodexPage):
    kind, columns, row_height = "reactions", 3, 176

    def draw_picture(self, entry: str, canvas: Canvas, rect: Rect) -> None:
        side = min(rect.size)
        if entry in self.met:
            canvas.tondo(rect.center, side / 2)
        canvas.circle(
            rect.center, side * 0.38, theme.BLACK if entry in self.met else theme.DARK_RED
        )
        canvas.art("icons", entry, around(rect.center, side * 0.6), tint=self.shade(entry))

    def build_entry(self, entry: str) -> Iterator[Widget]:
        content, reaction = self.content, self.content.reactions[entry]
        yield Painting(around((ROOM.centerx, ROOM.y + 120), 230), partial(self.draw_picture, entry))
        first, then = (name_of(content, "elements", each) for each in (reaction.aura, reaction.hit))
        recipe: Text = [Icon(reaction.aura), f" {first}  →  ", Icon(reaction.hit), f" {then}"]
        yield Label(Rect(ROOM.x, ROOM.y + 248, ROOM.w, 48), recipe, theme.HEADING.but(size=30))
        rules = describe_reaction(content, reaction)
        words = lines(rules, terms(content, reaction.effects), flavour(reaction.flavour))
        yield Label(
            Rect(ROOM.x, ROOM.y + 314, ROOM.w, 174), words, CENTERED.but(size=22, valign="top")
        )


class PowerPage(CodexPage):
    """A picture over rule text: a relic, a piece of equipment or a status."""

    columns, row_height = 4, 130
    art: ClassVar[str]

    def picture_of(self, entry: str) -> str:
        return entry

    def describe(self, entry: str) -> Text:
        raise NotImplementedError

    def draw_picture(self, entry: str, canvas: Canvas, rect: Rect) -> None:
        side = min(rect.size)
        if entry in self.met:
            canvas.tondo(rect.center, side / 2)
        else:
            canvas.circle(rect.center, side / 2, theme.DARK_RED)
        picture = around(rect.center, side * 0.7)
        canvas.art(self.art, self.picture_of(entry), picture, tint=self.shade(entry))

    def build_entry(self, entry: str) -> Iterator[Widget]:
        yield Painting(around((ROOM.centerx, ROOM.y + 112), 214), partial(self.draw_picture, entry))
        words = Rect(ROOM.x, ROOM.y + 236, ROOM.w, ROOM.h - 236)
        yield Label(words, self.describe(entry), CENTERED.but(size=21, valign="top"))


class Relics(PowerPage):
    kind = art = "relics"

    def in_order(self) -> Iterable[str]:
        relics, rarities = self.content.relics, list(RARITY_NAMES)
        return sorted(relics, key=lambda each: rarities.index(relics[each].rarity))

    def picture_of(self, entry: str) -> str:
        return self.content.relics[entry].art or entry

    def describe(self, entry: str) -> Text:
        return relic_tip(self.content, self.content.relics[entry]).body


class Equipment(PowerPage):
    kind = art = "equipment"

    def picture_of(self, entry: str) -> str:
        return self.content.equipment[entry].picture

    def describe(self, entry: str) -> Text:
        return item_tip(self.content, "equipment", entry).body


class Statuses(PowerPage):
    kind, art = "statuses", "icons"

    def picture_of(self, entry: str) -> str:
        return self.content.statuses[entry].icon or entry

    def describe(self, entry: str) -> Text:
        content, status = self.content, self.content.statuses[entry]
        nature: Text = [Span(_("Ailment"), theme.BAD, bold=True)] if status.harmful else ""
        return lines(nature, describe_power(content, status), flavour(status.flavour))
