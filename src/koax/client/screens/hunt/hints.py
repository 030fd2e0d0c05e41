"""What the card bar says of each card and weapon: whether it would hit, and what would react."""

from typing import NamedTuple

from msgspec.structs import replace

from koax.client.screens.hunt.mechanic_words import fizzle_cost
from koax.core.hunt.advice import Advice, advise
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanics import worth_now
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

NOTABLE_WORTH = 15
"""A card that adds less to the meter is not pointed out."""


class Hint(NamedTuple):
    usable: bool = False
    obstacle: str = ""
    reaction: str = ""
    """Its name, with its chance if a low roll would do nothing."""
    now: CardNow | None = None
    worth: int = 0
    """What it adds to the meter of the beast's mechanic, if that is worth pointing out."""
    sets_up: str = ""
    """The reaction for the meter that it makes way for."""
    warning: str = ""
    """How it would set the meter back."""


def card_in_hunt(hunt: Hunt, hero: Fighter, slot: int) -> Card:
    return acting_card(hunt.content, hero.cards, hero.heals_used, slot, idle=(Mana,))


class Hints:
    """Previews are kept until the fighters change, which is far less often than a frame."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int | None], tuple[object, AttackPreview, CardNow | None]] = {}
        self._advice: dict[int, tuple[object, list[Advice]]] = {}

    def of(self, hunt: Hunt, team: Team, hero: Fighter, slot: int | None) -> Hint:
        """For the card in `slot`, or the weapon. A hero in reserve is taken to be swapped in."""
        if hunt.won is not None or not hero.alive or hero.stunned_until:
            return Hint()
        if slot is not None and hero.ready_at[slot] > hunt.tick:
            return Hint()
        target, cards = target_of(hunt, team), hunt.content.card_forms
        attack = weapon_for(hunt, hero, target)[1] if slot is None else cards[hero.cards[slot]]
        demands = _window_is_open(hunt), hunt.mechanic, hunt.meter
        state = _cache_key(hunt, hero), _cache_key(hunt, target), attack, demands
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
        hint = Hint(near, "" if near else _("Too far"), _reaction(hunt, preview), now)
        for advice in self._advise(hunt, team, hero, target) if hunt.mechanic else ():
            if advice.slot == slot and target is hunt.beast:
                return _with_advice(hunt, hint, advice)
        return hint

    def _advise(self, hunt: Hunt, team: Team, hero: Fighter, target: Fighter) -> list[Advice]:
        state = hunt.tick, team.active, team.card_at, target.id, target.aura, hunt.mechanic
        if hero.id not in self._advice or self._advice[hero.id][0] != state:
            self._advice[hero.id] = state, advise(hunt, team, hero, target)
        return self._advice[hero.id][1]


def _with_advice(hunt: Hunt, hint: Hint, advice: Advice) -> Hint:
    if advice.worth >= NOTABLE_WORTH:
        return hint._replace(worth=advice.worth)
    if advice.sets_back:
        return hint._replace(
            warning=_("Fizzles") + fizzle_cost(hunt)
            if advice.deed.kind == "fizzle"
            else _("Hold back")
        )
    if (later := advice.sets_up) and later.reaction and worth_now(hunt, later) >= NOTABLE_WORTH:
        return hint._replace(sets_up=name_of(hunt.content, "reactions", later.reaction))
    return hint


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
