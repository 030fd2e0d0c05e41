"""The heroes' panels: health, mana, and the actions that each has declared."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from koax.client.screens.skirmish.fighters import draw_fall, gauge_of
from koax.client.screens.skirmish.layout import HERO_PANELS, QUICK_PICK
from koax.client.screens.skirmish.round_preview import FighterPreview
from koax.client.ui.toolkit import Canvas, Hotspot, Icon, Rect, Tip, around, inset, theme
from koax.client.views.battle_view import FighterView
from koax.client.views.fighters import Badge, draw_badge, draw_health_bar, draw_wounds
from koax.client.views.fitting import name_to_fit
from koax.core.party.hero import HANDS
from koax.core.rules.fighter import Fighter
from koax.core.rules.tuning import FISTS
from koax.core.skirmish import actions as do
from koax.core.skirmish.plans import budget_of, plan_of
from koax.core.skirmish.skirmish import Skirmish
from koax.text.skirmish import action_name
from koax.text.translation import _

TALLEST, ROOMY, GAP = 112, 86, 6
ACTION_ICONS = ("move", "shove", "guard", "search", "rearrange")


class HeroPanel:
    """One of `count`. With more than five heroes there is no room for names."""

    def __init__(self, index: int, count: int) -> None:
        height = min(TALLEST, (HERO_PANELS.h + GAP) // count - GAP)
        self.rect = Rect(
            HERO_PANELS.x, HERO_PANELS.y + index * (height + GAP), HERO_PANELS.w, height
        )
        self.roomy = height >= ROOMY
        slot = height * 0.36 if self.roomy else 22
        # With no name to show, the portrait takes the whole height, beside the slots.
        side = height - slot - 16 if self.roomy else min(height - 12, 42)
        self.face = Rect(self.rect.x + 8, self.rect.y + 6, side, side)
        left = self.rect.x + 10 if self.roomy else self.face.right + 6
        self.slots = Rect(left, self.rect.bottom - slot - 6, self.rect.right - 10 - left, slot)
        self.head = Rect(self.rect.topleft, (self.rect.w, self.slots.y - self.rect.y - 2))

    def draw_selection(self, canvas: Canvas) -> None:
        canvas.box(inset(self.rect, -1), theme.GOLD, radius=6, width=3)

    def draw(
        self,
        canvas: Canvas,
        shown: FighterView,
        outcome: FighterPreview | None,
        own: Badge | None,
        mana: int,
    ) -> None:
        """`own` is the badge of the class's status, and `mana` what the plan leaves."""
        state = mana, shown.wounds, gauge_of(shown), outcome
        key = "plate", shown.name, shown.sheet.creature.id, state
        canvas.sprite(key, self.rect, partial(self._paint, canvas, shown, outcome, mana))
        if own and shown.alive:
            side = 28 if self.roomy else 20
            draw_badge(canvas, own, Rect(self.head.x - 4, self.head.y - 1, side, side))

    def _paint(
        self, canvas: Canvas, shown: FighterView, outcome: FighterPreview | None, mana: int
    ) -> None:
        face = self.face
        shown.puppet.portrait(canvas, face, gray=not shown.alive)
        left, width = face.right + 6, self.head.right - face.right - 16
        bar = Rect(left, self.head.bottom - 22, width - 42, 20)
        if self.roomy:
            name = Rect(left, self.head.y + 4, width - 18, bar.y - self.head.y - 4)
            style = theme.NAME.but(size=17)
            canvas.text(name_to_fit(canvas, shown.name, name.w, style), name, style)
        draw_health_bar(canvas, shown, bar, loss=max(0, outcome.loss) if outcome else 0)
        beside = Rect(bar.right + 2, bar.y, 44, bar.h)
        canvas.text([Icon("mana"), str(mana)], beside, theme.FIGURE.but(size=15))
        draw_wounds(canvas, face, shown.wounds if shown.alive else 0)
        if outcome and (outcome.fall or outcome.unknown):
            draw_fall(canvas, outcome, face.move(-8, 12).topright, 26)

    def preload(self, canvas: Canvas, skirmish: Skirmish, fighter: Fighter) -> None:
        """The pictures of all that the hero may declare, for a slot and for a quick pick."""
        held = skirmish.hero_of(fighter).equipment[:HANDS]
        casts = [do.Cast(None, slot) for slot in range(len(fighter.cards))]
        pictures = [picture_of(skirmish, fighter, each) for each in casts]
        pictures += [("equipment", skirmish.content.equipment[piece].picture) for piece in held]
        pictures += [("icons", sign) for sign in ACTION_ICONS]
        for spot in islice(self.action_spots(skirmish, fighter, lambda *_: None, None), 1):
            for picture in pictures:
                draw_action(picture, canvas, spot)
                draw_action(picture, canvas, Hotspot("", around((0, 0), QUICK_PICK)))

    def action_spots(
        self,
        skirmish: Skirmish,
        fighter: Fighter,
        cancel: Callable[[int, int], object],
        barred: str | None,
    ) -> Iterator[Hotspot]:
        """The declared actions, which a press cancels, and then the unused ones."""
        plan, budget = plan_of(skirmish, fighter), budget_of(skirmish, fighter)
        unused = ["action"] * budget.actions + ["free_action"] * budget.free_actions
        pitch = min(self.slots.h + 4, self.slots.w / max(1, len(plan) + len(unused)))
        side = min(self.slots.h, pitch - 2)
        for index in range(len(plan) + len(unused)):
            rect = around((self.slots.x + pitch * (index + 0.5), self.slots.centery), side)
            if index >= len(plan):
                sign = "stun" if fighter.stunned_until else unused[index - len(plan)]
                yield _EmptySlot("", rect, partial(_draw_empty_slot, sign))
                continue
            action = plan[index]
            yield Hotspot(
                f"action:{fighter.id}:{index}",
                rect,
                partial(draw_action, picture_of(skirmish, fighter, action)),
                partial(cancel, fighter.id, index),
                tip=Tip(action_name(skirmish, fighter, action), _("Press to cancel it.")),
                disabled=barred,
            )


class _EmptySlot(Hotspot):
    @property
    def focusable(self) -> bool:
        return False


def picture_of(skirmish: Skirmish, fighter: Fighter, action: do.HeroAction) -> tuple[str, str]:
    match action:
        case do.Cast(slot=slot):
            return "cards", skirmish.content.card_forms[fighter.cards[slot]].picture
        case do.Wield(weapon=piece) | do.UseItem(item=piece):
            held = skirmish.content.equipment.get(piece or "")
            return ("equipment", held.picture) if held else ("cards", FISTS)
        case do.Walk():
            return "icons", "move"
        case do.Shove():
            return "icons", "shove"
        case do.Brace():
            return "icons", "guard"
        case do.Search():
            return "icons", "search"
        case do.Regrip():
            return "icons", "rearrange"


def draw_action(picture: tuple[str, str], canvas: Canvas, spot: Hotspot) -> None:
    canvas.box(inset(spot.rect, -1), theme.BLACK, radius=6)
    canvas.box(spot.rect, theme.TERRACOTTA, radius=5)
    canvas.art(*picture, inset(spot.rect, 0 if picture[0] == "cards" else 2))


def _draw_empty_slot(sign: str, canvas: Canvas, spot: Hotspot) -> None:
    canvas.box(spot.rect, theme.UMBER, radius=5)
    canvas.icon(sign, spot.rect.center, spot.rect.w * 0.6, alpha=0.55)
