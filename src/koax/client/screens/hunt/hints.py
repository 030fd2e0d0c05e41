"""What the card bar says of each card and weapon: whether it would hit, and what would react."""

from typing import NamedTuple

from msgspec.structs import replace

from koax.core.hunt.hunt import Hunt
from koax.core.hunt.preview import AttackPreview, preview_attack
from koax.core.hunt.teams import Team, reaches, target_of, weapon_for
from koax.core.preview.card_now import CardNow, card_now
from koax.core.preview.cards import acting_card
from koax.core.rules.cards import Card
from koax.core.rules.effects import Mana
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL
from koax.text.grammar import percent
from koax.text.names import name_of
from koax.text.translation import _


class Hint(NamedTuple):
    usable: bool = False
    obstacle: str = ""
    reaction: str = ""
    """Its name, with its chance if a low roll would do nothing."""
    now: CardNow | None = None


def card_in_hunt(hunt: Hunt, hero: Fighter, slot: int) -> Card:
    return acting_card(hunt.content, hero.cards, hero.heals_used, slot, idle=(Mana,))


class Hints:
    """Previews are kept until the fighters change, which is far less often than a frame."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int | None], tuple[object, AttackPreview, CardNow | None]] = {}

    def of(self, hunt: Hunt, team: Team, hero: Fighter, slot: int | None) -> Hint:
        """For the card in `slot`, or the weapon. A hero in reserve is taken to be swapped in."""
        if hunt.won is not None or not hero.alive or hero.stunned_until:
            return Hint()
        if slot is not None and hero.ready_at[slot] > hunt.tick:
            return Hint()
        target, cards = target_of(hunt, team), hunt.content.card_forms
        attack = weapon_for(hunt, hero, target)[1] if slot is None else cards[hero.cards[slot]]
        state = _cache_key(hunt, hero), _cache_key(hunt, target), attack, _window_is_open(hunt)
        kept = self._kept.get((hero.id, slot))
        if kept is None or kept[0] != state:
            now = None if slot is None else card_now(hunt, hero, slot, target)
            kept = self._kept[hero.id, slot] = state, preview_attack(hunt, team, hero, slot), now
        _state, preview, now = kept
        if not preview.hits:
            immune = attack.element == target.innate
            return Hint(obstacle=_("Immune") if immune else _("No effect"))
        place = hunt.fighters[team.active]
        near = reaches(hunt, replace(hero, x=place.x, y=place.y), attack, target)
        return Hint(near, "" if near else _("Too far"), _reaction(hunt, preview), now)


def _cache_key(hunt: Hunt, fighter: Fighter) -> object:
    """All of a fighter that decides what an attack does to it, or what its own attack does."""
    timers = hunt.tick < fighter.steady_until, hunt.tick < fighter.safe_until
    return replace(fighter, x=0, y=0, moved=fighter.moved // CELL), timers


def _window_is_open(hunt: Hunt) -> bool:
    window = hunt.encounter.window
    return window is not None and window.is_open(hunt.tick)


def _reaction(hunt: Hunt, preview: AttackPreview) -> str:
    if preview.reaction:
        name = name_of(hunt.content, "reactions", preview.reaction)
    elif preview.staggers:
        name = _("Stagger")
    else:
        return ""
    return name if preview.hits == 1 else f"{name} {percent(*preview.hits.as_integer_ratio())}%"
