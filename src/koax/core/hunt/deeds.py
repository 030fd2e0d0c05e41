"""Tells plain hits, reactions, relays and fizzles apart.

A relay is a reaction on an aura that another hero left. A fizzle is a card that washes off an aura
with which a ready card would have reacted.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from koax.core.hunt.mechanic_definitions import Deed, DeedKind
from koax.core.hunt.mechanics import count_deed
from koax.core.hunt.messages import Relayed
from koax.core.hunt.teams import Team, reserve_of
from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.content import RulesContent
from koax.core.rules.events import AuraChanged, Damaged
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import run_queue

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt


def card_deed(hunt: Hunt, team: Team, hero: Fighter, element: str, target: Fighter) -> Deed:
    """What a card of this element would be if it landed now. The hero may be in reserve."""
    aura = target.aura
    if aura is None:
        return plain_hit(hunt, team, element)
    left_by = _left_by(hunt, target)
    if reaction := hunt.content.reaction_of.get((aura, element)):
        kind: DeedKind = "reaction" if left_by in (None, hero.id) else "relay"
        return Deed(kind, element, reaction.id, aura)
    washes_off = element not in (NEUTRAL, aura) and not target.innate
    # Another player's aura may come too suddenly to be blamed on this one.
    if washes_off and left_by in (None, *team.members) and _can_react(hunt, team, aura):
        return Deed("fizzle", element)
    return plain_hit(hunt, team, element)


def plain_hit(hunt: Hunt, team: Team, element: str = NEUTRAL) -> Deed:
    return Deed("last_resort" if hunt.mechanic and is_hard_pressed(hunt, team) else "hit", element)


def is_hard_pressed(hunt: Hunt, team: Team) -> bool:
    """Whether it is one hero alone, or has no two cards that react."""
    decks = [hero.cards for each in team.members if (hero := hunt.fighters[each]).alive]
    return len(decks) < 2 or not _have_a_reaction(hunt.content, tuple(decks))


@lru_cache(64)
def _have_a_reaction(content: RulesContent, decks: tuple[tuple[str, ...], ...]) -> bool:
    held = {content.card_forms[card].element for deck in decks for card in deck}
    return any(aura in held and hit in held for aura, hit in content.reaction_of)


def count_attack(hunt: Hunt, hero: Fighter, origin: str, deed: Deed) -> None:
    """Count an attack, if it has harmed the beast."""
    if hunt.mechanic:
        harm = (each for each in hunt.events if type(each) is Damaged and each.origin == origin)
        if any(each.target == hunt.beast.id for each in harm):
            count_deed(hunt, hero, deed)
            run_queue(hunt)


def count_reaction(hunt: Hunt, hit: Cause) -> None:
    """For a hero's hit that has set off a reaction on an enemy who still stands."""
    assert hit.other is not None and hit.reaction is not None
    is_relay = _left_by(hunt, hit.other) not in (None, hit.owner.id)
    if is_relay:
        hunt.events.append(Relayed(hit.owner.id, hit.other.id))
    # An attack is counted once it has landed, so that one of several hits counts only once.
    if hit.other is hunt.beast and hit.attack is None:
        aura = hunt.content.reactions[hit.reaction].aura
        deed = Deed("relay" if is_relay else "reaction", hit.element, hit.reaction, aura)
        count_deed(hunt, hit.owner, deed)


def note_auras(hunt: Hunt, actor: int | None) -> None:
    """Remember who left the auras of the latest command: a hero, or None for the clock."""
    for event in hunt.events:
        if type(event) is AuraChanged:
            for state in hunt.beast_states:
                if state.fighter == event.target:
                    state.aura_left_by = actor if event.aura else None


def _left_by(hunt: Hunt, enemy: Fighter) -> int | None:
    for state in hunt.beast_states:
        if state.fighter == enemy.id:
            return state.aura_left_by
    return None


def _can_react(hunt: Hunt, team: Team, aura: str) -> bool:
    """Whether any hero of the team has a card ready that reacts with an aura."""
    cards, reactions = hunt.content.card_forms, hunt.content.reaction_of
    return any(
        ready_at <= hunt.tick and (aura, cards[card].element) in reactions
        for hero in (hunt.fighters[team.active], *reserve_of(hunt, team))
        for card, ready_at in zip(hero.cards, hero.ready_at, strict=True)
    )
