"""Words for what a card would do now: its bonus as a figure, and the lines of its tooltip."""

from koax.client.ui.toolkit import Icon, Piece, Span, Text, theme
from koax.client.views.tooltips import lines
from koax.core.party.content import PartyContent
from koax.core.preview.card_now import Boost, CardNow
from koax.core.rules.cards import Card
from koax.core.rules.modifiers import NO_BONUS, Bonus
from koax.text.grammar import decimal, signed, turns
from koax.text.names import origin_name
from koax.text.translation import _

TIMES = "\N{MULTIPLICATION SIGN}"
USUAL_ROLL = 11


def total_figure(bonus: Bonus) -> str:
    """As in "+4 x2.5": the addition, and then all that multiplies as one factor."""
    factor = round(max(0, bonus.percent) * bonus.multiply / 10_000, 2)
    shown = factor if factor < 2 and not bonus.add else round(factor, 1)
    parts = signed(bonus.add) if bonus.add else "", TIMES + decimal(shown) if shown != 1 else ""
    return " ".join(filter(None, parts))


def boost_figure(bonus: Bonus) -> str:
    """Percentages stay apart from factors, since those of several powers are added up."""
    parts = (
        signed(bonus.add) if bonus.add else "",
        signed(bonus.percent - 100) + "%" if bonus.percent != 100 else "",
        TIMES + decimal(bonus.multiply / 100) if bonus.multiply != 100 else "",
    )
    return " ".join(filter(None, parts))


def is_gain(bonus: Bonus) -> bool:
    return bonus.applied_to(USUAL_ROLL) >= USUAL_ROLL


def is_doubled(bonus: Bonus) -> bool:
    return bonus.applied_to(USUAL_ROLL) >= 2 * USUAL_ROLL


def describe_boosts(content: PartyContent, boosts: tuple[Boost, ...]) -> str:
    return ", ".join(f"{boost_figure(bonus)} {origin_name(content, id)}" for id, bonus in boosts)


def now_tag(now: CardNow) -> list[Piece]:
    """For a card's face: whether its condition holds, and its bonus to damage."""
    tag: list[Piece] = []
    if now.condition_holds is not None:
        tag.append(Icon("check" if now.condition_holds else "lock"))
    if figure := total_figure(now.damage):
        tag.append(Span(figure, theme.GOLD if is_gain(now.damage) else theme.BAD, True))
    return tag


def now_lines(content: PartyContent, card: Card, now: CardNow) -> list[Piece]:
    """Only what differs from the card as it is printed."""
    found: list[Text] = []
    if now.damage != NO_BONUS:
        words = _("Damage now: {bonus}").format(bonus=total_figure(now.damage) or TIMES + "1")
        found.append([Span(words, theme.GOLD, True), f" ({describe_boosts(content, now.boosts)})"])
    if now.condition_holds:
        found.append([Icon("check"), " ", _("Its condition holds.")])
    elif now.condition_holds is not None:
        found.append([Icon("lock"), " ", _("Its condition does not hold.")])
    if now.hits != card.hits:
        found.append(_("Hits now: {count}").format(count=now.hits))
    if now.cooldown != card.cooldown and not card.once:
        found.append(_("Cooldown now: {turns}").format(turns=turns(now.cooldown)))
    return lines(*found)
