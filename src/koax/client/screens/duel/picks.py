"""Draws a pick as a card: one of the deck, Guard, or the turn lost to a stun."""

from koax.client.ui.toolkit import Canvas, Icon, Rect, Tip
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.cards import Face, draw_card
from koax.client.views.tooltips import flavour, lines, terms
from koax.core.duel.messages import GUARD, STUNNED
from koax.core.journey.content import Content
from koax.core.party.content import PartyContent
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.units import TURN
from koax.text.duel import card_in_duel, describe_duel_card, describe_guard
from koax.text.names import card_name
from koax.text.translation import _


def turns_to_wait(view: BattleView, fighter: FighterView, pick: int) -> int:
    """The turns that a pick still sits out."""
    return max(0, -((view.tick - fighter.ready_at[pick]) // TURN)) if pick < GUARD else 0


def draw_pick(
    canvas: Canvas,
    content: PartyContent,
    fighter: FighterView,
    pick: int,
    rect: Rect,
    wait: int = 0,
) -> None:
    if pick < GUARD:
        draw_card(
            canvas,
            content,
            card_in_duel(content, fighter.cards, fighter.heals_used, pick),
            rect,
            cooling=str(wait) if wait else "",
            bonus=_bonus_of(content, fighter),
            on_grid=False,
        )
        return
    face, (title, rules) = Face(canvas, rect), _passing(content, pick)
    sign = "stun" if pick == STUNNED else "guard"

    def paint() -> None:
        face.frame(NEUTRAL, None if pick == STUNNED else "guard", title, sign)
        if face.small:
            face.band([Icon(sign)])
        else:
            face.rules(rules, top=120)

    face.keep((title, rules), paint)


def draw_slot(
    canvas: Canvas, view: BattleView, fighter: FighterView, slot: int, rect: Rect
) -> None:
    """A slot of a deck. A stunned fighter can only let the turn pass, in Guard's place."""
    pick = STUNNED if fighter.stunned and slot == GUARD else slot
    wait = turns_to_wait(view, fighter, pick)
    draw_pick(canvas, view.battle.content, fighter, pick, rect, wait)
    if fighter.stunned and pick < GUARD and not wait:
        Face(canvas, rect).shade(0.6)


def pick_tip(content: Content, fighter: FighterView, slot: int) -> Tip:
    if slot < GUARD:
        card = card_in_duel(content, fighter.cards, fighter.heals_used, slot)
        rules = describe_duel_card(content, card, _bonus_of(content, fighter))
        body = lines(rules, terms(content, card.effects), flavour(card.flavour))
        return Tip([Icon(card.element), " ", card_name(card)], body)
    return Tip(*_passing(content, STUNNED if fighter.stunned else GUARD))


def _bonus_of(content: PartyContent, fighter: FighterView) -> int:
    return content.tuning.roll_bonus(fighter.poised)


def _passing(content: PartyContent, pick: int) -> tuple[str, str]:
    if pick == STUNNED:
        return _("Stunned"), _("The turn is lost, and any card lands in full.")
    return _("Guard"), describe_guard(content)
