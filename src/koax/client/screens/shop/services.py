"""The shop's buttons for healing, an upgrade and new stock."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.common.deck_picker import UpgradeCardScene
from koax.client.screens.common.game_scene import GameScene
from koax.client.ui.toolkit import Button, Icon, Piece, Rect, Text, Tip, Widget, row, theme
from koax.client.views.tooltips import lines
from koax.core.journey.commands import BuyHealing, BuyUpgrade, Reroll
from koax.core.journey.journey import Journey
from koax.core.journey.shop import Service, Shop, shop_healing
from koax.core.messages import Command, Reason
from koax.text.grammar import coins
from koax.text.refusals import refusal
from koax.text.translation import _


def too_dear(journey: Journey, price: int) -> str | None:
    short = price - journey.coins
    return _("Too dear by {coins}.").format(coins=short) if short > 0 else None


def ask_to_pay(scene: GameScene, title: str, goods: Text, price: int, command: Command) -> None:
    scene.app.confirm(title, lines(goods, _cost(price)), partial(scene.send, command), yes=_("Buy"))


def service_buttons(scene: GameScene, shop: Shop, area: Rect) -> Iterator[Widget]:
    """None, if the rules give shops no services."""
    journey = scene.journey
    if (services := journey.content.tuning.shop) is None:
        return

    def button(
        service: Service, cell: Rect, icon: str, tip: Tip, then: Callable[[], object]
    ) -> Widget:
        price = shop.service_price(journey, service)
        tag: list[Piece] = [] if price is None else [" ", Icon("coin"), f" {price}"]
        barred = scene.session.barred() or _why_not(shop, journey, service)
        words, style = [str(tip.title), *tag], theme.NAME.but(size=17)
        return Button(service, cell, words, then, icon=icon, tip=tip, style=style, disabled=barred)

    def ask(service: Service, title: str, goods: Text, command: Command) -> Callable[[], None]:
        price = shop.service_price(journey, service) or 0
        return partial(ask_to_pay, scene, title, goods, price, command)

    def pick_a_card() -> None:
        cost = _cost(shop.service_price(journey, "upgrade") or 0)
        scene.app.push(
            UpgradeCardScene(
                scene.app, journey.party, lambda *at: scene.send(BuyUpgrade(*at)), cost
            )
        )

    first, second, third = row(area, 3, 10)
    share = _("Each hero regains {percent}% of full health.")
    gains: list[Text] = [
        [journey.party.heroes[hero].name, " ", Icon("health"), f" +{gain}"]
        for hero, gain in shop_healing(journey).items()
        if gain
    ]
    healing = lines(share.format(percent=services.healing_percent), *gains)
    heal = ask("healing", _("Heal the party?"), healing, BuyHealing())
    yield button("healing", first, "health", Tip(_("Healing"), healing), heal)
    upgrade = Tip(_("Upgrade"), _("Make a card stronger, or different"))
    yield button("upgrade", second, "upgrade", upgrade, pick_a_card)
    restock = _("The pedlar lays out other wares in place of these. Each time costs more.")
    reroll = ask("reroll", _("See other wares?"), restock, Reroll())
    yield button("reroll", third, "swap", Tip(_("New stock"), restock), reroll)


def _cost(price: int) -> str:
    return _("It costs {coins}.").format(coins=coins(price))


def _why_not(shop: Shop, journey: Journey, service: Service) -> str | None:
    match shop.refusal(journey, service):
        case None:
            return None
        case Reason.NOT_OFFERED:
            return _("Only once a visit.")
        case Reason.FULLY_UPGRADED:
            return _("Every card is upgraded.")
        case Reason.TOO_FEW_COINS:
            return too_dear(journey, shop.service_price(journey, service) or 0)
        case reason:
            return refusal(reason)
