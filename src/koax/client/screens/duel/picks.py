"""Draws a pick as a card: one of the deck, Guard, or the turn lost to a stun."""

from msgspec.structs import replace

from koax.client.ui.toolkit import Canvas, Icon, Rect, Tip
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.card_now import now_lines
from koax.client.views.cards import Face, draw_card, wait_label
from koax.client.views.rarity import card_kind
from koax.client.views.tooltips import flavour, lines, terms
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, STUNNED
from koax.core.party.content import PartyContent
from koax.core.preview.card_now import Boost, card_now
from koax.core.rules.cards import Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.modifiers import NO_BONUS, Bonus
from koax.core.rules.units import NEVER
from koax.text.duel import card_in_duel, describe_duel_card, describe_guard
from koax.text.grammar import turns, turns_until
from koax.text.names import card_name
from koax.text.translation import _


def update_cards_now(view: BattleView, duel: Duel) -> None:
    """Between turns, note what both decks would do. The faces keep that while a turn plays."""
    if champion := duel.champion:
        for fighter, foe in ((champion, duel.enemy), (duel.enemy, champion)):
            cards_now = view[fighter.id].cards_now = {}
            for slot in range(len(fighter.cards)):
                now = card_now(duel, fighter, slot, foe)
                # Danger alone is the same on every card all fight, and the odds already count it.
                if all(each.origin == duel.tuning.menace for each in now.boosts):
                    now = now._replace(damage=NO_BONUS, boosts=())
                card = duel.content.card_forms[fighter.cards[slot]]
                # The face shows the value that clashes, so the rest is shown as a bonus.
                if more := duel.tuning.duel.excess(card) // now.hits:
                    now = now._replace(
                        damage=replace(now.damage, add=now.damage.add + more),
                        boosts=(Boost(card.id, Bonus(add=more)), *now.boosts),
                    )
                cards_now[slot] = now


def why_unready(view: BattleView, fighter: FighterView, pick: int) -> str | None:
    if pick >= GUARD or fighter.ready_at[pick] <= view.tick:
        return None
    if fighter.ready_at[pick] >= NEVER:
        return _("Spent: it can be played once a fight.")
    return _("Ready in {turns}.").format(
        turns=turns(turns_until(fighter.ready_at[pick], view.tick))
    )


def roll_bonus(fighter: FighterView, slot: int) -> int:
    now = fighter.cards_now.get(slot)
    return now.roll_bonus if now else 0


def as_it_clashes(content: PartyContent, card: Card) -> Card:
    """The card with only as much of its value as counts in a clash."""
    excess = content.tuning.duel.excess(card)
    return replace(card, value=card.value - excess) if excess else card


def draw_pick(
    canvas: Canvas,
    content: PartyContent,
    fighter: FighterView,
    pick: int,
    rect: Rect,
    wait: str = "",
) -> None:
    if pick < GUARD:
        now = fighter.cards_now.get(pick)
        if now and Face(canvas, rect).small:
            # A tag would hide the picture, and a card that may come shows its whole damage.
            now = now._replace(damage=NO_BONUS, condition_holds=None)
        draw_card(
            canvas,
            content,
            as_it_clashes(content, card_in_duel(content, fighter.cards, fighter.heals_used, pick)),
            rect,
            cooling=wait,
            now=now,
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
    wait = wait_label(fighter.ready_at[pick], view.tick) if pick < GUARD else ""
    draw_pick(canvas, view.battle.content, fighter, pick, rect, wait)
    if fighter.stunned and pick < GUARD and not wait:
        Face(canvas, rect).shade(0.6)


def pick_tip(duel: Duel, fighter: FighterView, slot: int) -> Tip:
    content = duel.content
    if slot < GUARD:
        card = card_in_duel(content, fighter.cards, fighter.heals_used, slot)
        if now := fighter.cards_now.get(slot):
            card = replace(card, cooldown=now.cooldown)
        rules = describe_duel_card(duel, card, roll_bonus(fighter, slot))
        body = lines(
            card_kind(content, card),
            rules,
            now_lines(content, card, now) if now else "",
            terms(content, [card]),
            flavour(card.flavour),
        )
        return Tip([Icon(card.element), " ", card_name(card, is_enemy=fighter.is_enemy)], body)
    return Tip(*_passing(content, STUNNED if fighter.stunned else GUARD))


def _passing(content: PartyContent, pick: int) -> tuple[str, str]:
    if pick == STUNNED:
        return _("Stunned"), _("The turn is lost, and any card lands in full.")
    return _("Guard"), describe_guard(content)
