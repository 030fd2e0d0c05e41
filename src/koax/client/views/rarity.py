"""Shows how rare an offer is: its colour and its name, and a fanfare for a rare one."""

from collections.abc import Iterable

from koax.client.ui.toolkit import Canvas, Piece, Point, Scene, Span, around, theme
from koax.core.party.content import PartyContent
from koax.core.rules.cards import Card
from koax.text.cards import RARITY_NAMES
from koax.text.names import name_of
from koax.text.translation import _

RARITY_COLORS = {
    "common": theme.BONE,
    "uncommon": "#8fd0f0",
    "rare": theme.GOLD,
    "great": "#d9b3ff",
}


def rarity_name(rarity: str) -> Span:
    return Span(_(RARITY_NAMES[rarity]), RARITY_COLORS[rarity], bold=True)


def card_kind(content: PartyContent, card: Card) -> list[Piece]:
    """Its rarity, and the class that it belongs to, if any."""
    if card.hero_class is None:
        return [rarity_name(card.rarity)]
    owner = _("{hero_class} card").format(hero_class=name_of(content, "classes", card.hero_class))
    return [rarity_name(card.rarity), " • ", owner]


def draw_rays(canvas: Canvas, center: Point, size: float, rarity: str) -> None:
    """Draw a sunburst, to go behind something rare."""
    canvas.glow(center, size * 0.55, RARITY_COLORS[rarity], alpha=0.5 + 0.3 * canvas.pulse(2))
    canvas.art("effects", "rays", around(center, size), alpha=0.6 + 0.35 * canvas.pulse(2))


def play_fanfare(scene: Scene, places: Iterable[Point], rarity: str) -> None:
    """Announce the rare things at these places, if there are any. Input is not held up."""
    if not (places := list(places)):
        return
    scene.app.audio.play("level_up")
    scene.app.audio.play("clash_won")
    scene.effects.flash(RARITY_COLORS[rarity])
    for place in places:
        scene.effects.sparks(place, RARITY_COLORS[rarity], 44, 620, gravity=300)
