"""The tray of the hero who is being planned: mana dice, hands, reserve, shove, guard and cards."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from koax.client.screens.skirmish.event_animation import ROLL_SECONDS
from koax.client.screens.skirmish.layout import TRAY
from koax.client.ui.toolkit import (
    CARDS,
    Action,
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Rect,
    Text,
    Tip,
    Widget,
    around,
    grid,
    inset,
    row,
    theme,
)
from koax.client.views.cards import CardSpot, card_tip, wait_label
from koax.client.views.items import draw_item, item_tip
from koax.core.party.hero import HANDS
from koax.core.preview.card_now import card_now
from koax.core.preview.cards import acting_card
from koax.core.rules.tuning import FISTS
from koax.core.rules.units import CELL
from koax.core.skirmish.actions import Brace, Cast, HeroAction, Regrip, Shove, UseItem, Wield
from koax.core.skirmish.plans import rejection_of
from koax.text.cards import describe_attack
from koax.text.names import origin_name
from koax.text.refusals import refusal
from koax.text.translation import _

if TYPE_CHECKING:
    from koax.client.screens.skirmish.scene import SkirmishScene

DICE = Rect(TRAY.x + 12, TRAY.y + 12, 160, 62)
MANA = Rect(DICE.x, DICE.bottom + 6, DICE.w, 32)
HELD = Rect(192, TRAY.y + 14, 138, 66)
RESERVE = Rect(336, TRAY.y + 24, 70, 72)
SHOVE = Rect(414, TRAY.y + 12, 62, 68)
GUARD = Rect(486, TRAY.y + 12, 62, 68)
HAND = Rect(560, TRAY.y + 3, 474, 112)
CAPTION = theme.SMALL.but(size=14, align="center")
TUMBLES = 12


class Tray:
    def __init__(self, scene: SkirmishScene) -> None:
        self.scene, self.content = scene, scene.content
        self.hero, self.budget = scene.cell_actions.hero, scene.cell_actions.plan.budget
        self._plan = scene.cell_actions.plan
        self._card_spots: list[CardSpot] = []
        self._target: int | None = None

    def aim(self, watched: int | None) -> None:
        """Have the cards tell what they would do, after the plan so far, to this enemy.

        For anyone else they keep to the last enemy, or at first to the nearest.
        """
        state, hero = self._plan.state, self._plan.hero
        enemies = {each.id: each for each in self._plan.enemies}
        if watched is None or watched not in enemies:
            nearest = min(enemies.values(), key=hero.distance_squared, default=None)
            watched = nearest.id if nearest and self._target is None else self._target
        if watched is None or watched == self._target:
            return
        self._target = watched
        for slot, spot in enumerate(self._card_spots):
            spot.now = card_now(state, hero, slot, enemies[watched])
            spot.tip = card_tip(self.content, spot.card, spot.now)

    def preload(self, canvas: Canvas) -> None:
        """The cards' faces as they are against each enemy."""
        spots = [each for each in self._cards() if isinstance(each, CardSpot)]
        for enemy in self._plan.enemies:
            self.aim(enemy.id)
            for spot in spots:
                spot.app = self.scene.app
                spot.draw(canvas)

    def widgets(self) -> Iterator[Widget]:
        yield from self._mana()
        yield from self._hands()
        yield from self._reserve()
        yield from self._shove()
        guard = _(
            "Halves damage until this hero’s next turn. A blow taken adds {bonus} to the next card."
        )
        yield Button(
            "guard",
            GUARD,
            "",
            partial(self.scene.editor.declare, (Brace(),)),
            icon="guard",
            tip=Tip(_("Guard"), guard.format(bonus=self.content.tuning.guard_bonus)),
            disabled=self._why_not(Brace()),
            # On a gamepad the same trigger plays the round.
            shortcut=None if self.scene.app.input.device == "gamepad" else Action.GUARD,
        )
        yield Label(Rect(GUARD.x - 4, GUARD.bottom + 13, GUARD.w + 8, 22), _("Guard"), CAPTION)
        yield from self._cards()

    def _shove(self) -> Iterator[Widget]:
        scene, shove = self.scene, Shove(None)
        if not scene.battle.shove_cells:
            return
        rule = _(
            "Once a turn, push a neighbour, friend or foe. Its blow moves with it, and a "
            "collision hurts. Pick the target, or an arrow to push from that side."
        )
        yield Button(
            "shove",
            SHOVE,
            "",
            partial(scene.arm, shove),
            icon="shove",
            selected=scene.cell_actions.is_shoving,
            tip=Tip(_("Shove"), rule),
            disabled=self._why_not(shove),
            # On a gamepad the same button skips a lesson.
            shortcut=None if scene.lesson and scene.app.input.device == "gamepad" else Action.SHOVE,
        )
        yield Label(Rect(SHOVE.x - 5, SHOVE.bottom + 13, SHOVE.w + 10, 22), _("Shove"), CAPTION)

    def _why_not(self, action: HeroAction) -> str | None:
        if barred := self.scene.editor.barred(self.hero):
            return barred
        if action in self.scene.cell_actions.plan.abilities:
            return None
        refused = rejection_of(self.scene.battle, self.hero, self.budget, action)
        return refusal(refused.reason) if refused else None

    def _mana(self) -> Iterator[Widget]:
        dice = self.scene.battle.hero_of(self.hero).mana_dice
        for index, (die, rect) in enumerate(
            zip(dice, row(DICE, len(dice), 6, DICE.h), strict=True)
        ):
            tip = item_tip(self.content, "mana_dice", die)
            yield Hotspot(f"die:{index}", rect, partial(self._draw_die, index, die), tip=tip)
        words = _("{left} of {mana} mana").format(left=self.budget.mana, mana=self.hero.mana)
        rule = _("The dice are rolled each round. Mana is kept, up to {most}.")
        rules = [rule.format(most=self.content.tuning.max_mana)]
        if bonus := self.hero.sheet.mana:
            rules.append(_("This hero gains {bonus} more than the dice show.").format(bonus=bonus))
        tip = Tip(_("Mana"), " ".join(rules))
        yield Label(
            MANA, [Icon("mana"), " ", words], theme.BODY.but(align="center"), key="mana", tip=tip
        )

    def _draw_die(self, index: int, die: str, canvas: Canvas, spot: Hotspot) -> None:
        animator, faces = self.scene.animator, self.content.mana_dice[die].faces
        left = animator.rolling / ROLL_SECONDS
        rect = spot.rect.move(0, -26 * left * abs(math.sin(left * 3 * math.pi)))
        canvas.art(
            "dice",
            self.content.mana_dice[die].picture,
            rect,
            angle=round(left * left * TUMBLES * 2) * 30,
        )
        roll = animator.rolls.get(self.hero.id)
        if roll and roll.dice[index : index + 1] == (die,):
            face = faces[(roll.faces[index] + math.ceil(left * TUMBLES)) % len(faces)]
            corner = spot.rect.right - 10, spot.rect.bottom - 12
            canvas.diamond(corner, 18, theme.CREAM)
            canvas.diamond(corner, 16, theme.MANA)
            canvas.text(str(face.mana), around(corner, 26), theme.FIGURE.but(size=17))

    def _hands(self) -> Iterator[Widget]:
        held = self.budget.equipment[:HANDS]
        for hand, rect in enumerate(row(HELD, HANDS, 8)):
            caption = Rect(rect.x - 2, rect.bottom + 6, rect.w + 4, 28)
            if hand < len(held):
                yield from self._piece(hand, held[hand], rect, caption)
            elif hand == len(held) and self.budget.weapons(self.content) == [None]:
                fists, bare = self.content.tuning.empty_hands, Wield(None)
                tip = Tip(origin_name(self.content, FISTS), describe_attack(self.content, fists))
                paint = partial(self._draw_piece, None, self.scene.cell_actions.armed == bare)
                arm = partial(self.scene.arm, bare)
                yield Hotspot(
                    f"hand:{hand}", rect, paint, arm, tip=tip, disabled=self._why_not(bare)
                )
                yield Label(caption, fists.die, CAPTION)

    def _piece(self, hand: int, piece: str, rect: Rect, caption: Rect) -> Iterator[Widget]:
        scene, entry = self.scene, self.content.equipment[piece]
        use = UseItem(None, piece)
        ability = Wield(None, piece) if entry.weapon else use if entry.use else None
        paint = partial(
            self._draw_piece, piece, ability is not None and scene.cell_actions.armed == ability
        )
        spot = Hotspot(f"hand:{hand}", rect, paint, tip=item_tip(self.content, "equipment", piece))
        if scene.editor.lifted is not None:
            spot.on_press = partial(scene.editor.declare, (Regrip(hand, scene.editor.lifted),))
        elif ability:
            spot.on_press, spot.disabled = partial(scene.arm, ability), self._why_not(ability)
        yield spot
        if entry.use:
            arm, why_not = partial(scene.arm, use), self._why_not(use)
            yield Button(f"use:{hand}", caption, _("Use"), arm, style=CAPTION, disabled=why_not)
        elif weapon := entry.weapon:
            yield Label(caption, f"{weapon.value}+{weapon.die}".removeprefix("0+"), CAPTION)

    def _reserve(self) -> Iterator[Widget]:
        reserve = self.budget.equipment[HANDS:]
        cells = grid(RESERVE, 2, max(2, (len(reserve) + 1) // 2), 3)
        for place, (piece, rect) in enumerate(zip(reserve, cells, strict=False), HANDS):
            title, body = item_tip(self.content, "equipment", piece)
            how = _("In reserve. Pick it and then a hand to exchange them, for one action.")
            yield Hotspot(
                f"reserve:{place}",
                rect,
                partial(self._draw_piece, piece, self.scene.editor.lifted == place),
                partial(self.scene.editor.lift, place),
                tip=Tip(title, [how, "\n", *body]),
                disabled=self._why_not(Regrip(0, place)),
            )

    def _draw_piece(self, piece: str | None, picked: bool, canvas: Canvas, spot: Hotspot) -> None:
        if picked:
            canvas.circle(spot.rect.center, min(spot.rect.size) / 2 + 4, theme.GLOW)
        if piece:
            draw_item(canvas, self.content.equipment[piece], spot.rect, dim=bool(spot.disabled))
        else:
            canvas.tondo(spot.rect.center, min(spot.rect.size) / 2)
            canvas.art("cards", FISTS, inset(spot.rect, 8), gray=bool(spot.disabled))

    def _cards(self) -> Iterator[Widget]:
        scene, hero = self.scene, self.hero
        for slot, room in enumerate(row(HAND, len(hero.cards), 2)):
            card, cast = (
                acting_card(self.content, hero.cards, hero.heals_used, slot),
                Cast(None, slot),
            )
            card_spot = CardSpot(
                f"card:{slot}",
                Rect(room.topleft, (80, room.h)),
                self.content,
                card,
                partial(scene.arm, cast),
                cooling=wait_label(hero.ready_at[slot], scene.battle.tick),
                selected=scene.cell_actions.armed == cast,
                shortcut=CARDS[slot],
                disabled=self._why_not(cast),
            )
            self._card_spots.append(card_spot)
            yield card_spot
            cells = card.distance(hero.sheet.reach) // CELL
            marks: list[Text] = [[Icon("melee")] if card.is_melee else [Icon("ranged"), str(cells)]]
            marks += [[Icon("area"), str(card.area)]] if card.area else []
            for index, mark in enumerate(marks):
                spot = Rect(room.x + 83, room.y + 30 + 28 * index, 34, 24)
                yield Label(spot, mark, theme.SMALL)
