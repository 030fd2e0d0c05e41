"""Says why a hit did what it did: each step from the roll to the health that was lost."""

from koax.client.screens.duel.layout import HIT_ACCOUNT
from koax.client.ui.toolkit import Canvas, Span, Text, around, inset, theme
from koax.client.views.card_now import TIMES, describe_boosts
from koax.core.duel.hit_reasons import HitReasons
from koax.core.party.content import PartyContent
from koax.text.grammar import decimal, signed
from koax.text.translation import _

STYLE = theme.BODY.but(size=17, align="center")


def draw_hit_account(canvas: Canvas, account: Text) -> None:
    if account:
        width = min(HIT_ACCOUNT.w, canvas.measure(account, 10_000, STYLE)[0] + 32)
        rect = around(HIT_ACCOUNT.center, width, HIT_ACCOUNT.h)
        canvas.panel(rect, "plain")
        canvas.text(account, inset(rect, 12, 2), STYLE)


def describe_hit(content: PartyContent, reasons: HitReasons, lost: int) -> Text:
    """`lost` is what the card's hits took in all."""
    steps = [
        (True, _("Roll {roll}").format(roll=reasons.roll)),
        (reasons.excess, _("{more} more from the card").format(more=signed(reasons.excess))),
        (reasons.percent != 100, _("{factor} own element").format(factor=_factor(reasons.percent))),
        (reasons.further_dice, _("{more} extra dice").format(more=signed(reasons.further_dice))),
        (reasons.hits > 1, _("split in {count}").format(count=reasons.hits)),
        (reasons.boosts, describe_boosts(content, reasons.boosts)),
        (reasons.defence, _("{factor} defence").format(factor=_factor(_through(reasons.defence)))),
        (reasons.reaction, describe_boosts(content, reasons.reaction)),
        (reasons.guarded, _("{factor} Guard").format(factor=_factor(50))),
        (reasons.shield, _("{less} shield").format(less=signed(-reasons.shield))),
    ]
    told = ", ".join(words for applies, words in steps if applies)
    return [told, " \N{RIGHTWARDS ARROW} ", Span(str(lost), theme.GOLD, True)]


def _through(defence: int) -> int:
    return round(10_000 / (100 + defence))


def _factor(percent: int) -> str:
    return TIMES + decimal(percent / 100)
