"""What each ready card would do for reactions and the meter. The card bar shows it to players."""

from typing import NamedTuple

from koax.core.hunt.deeds import card_deed
from koax.core.hunt.definitions import GREAT_BEAST
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import Deed, Mechanic, Weakness
from koax.core.hunt.mechanics import mechanic_up, worth_now
from koax.core.hunt.teams import Team, reserve_of
from koax.core.rules.cards import Card
from koax.core.rules.effects import Imbue
from koax.core.rules.fighter import Fighter


class Advice(NamedTuple):
    slot: int
    card: Card
    deed: Deed
    worth: int
    """What it adds to the meter."""
    sets_up: Deed | None
    """The best reaction that a ready card would then have with the aura that it leaves."""

    @property
    def sets_back(self) -> bool:
        """It takes from the meter, and makes way for nothing better."""
        return self.worth < 0 and self.sets_up is None


def advise(
    hunt: Hunt, team: Team, hero: Fighter, target: Fighter, *, swaps: bool = True
) -> list[Advice]:
    """For each card of the hero that is ready, and to which the target is not immune."""
    found, follow_ups = [], None
    for slot, ready_at in enumerate(hero.ready_at):
        card = hunt.content.card_forms[hero.cards[slot]]
        if ready_at <= hunt.tick and card.element != target.innate:
            deed, sets_up = card_deed(hunt, team, hero, card.element, target), None
            if (
                deed.kind in ("hit", "last_resort")
                and not target.innate
                and card.element != target.aura
            ):
                if follow_ups is None:
                    follow_ups = _follow_ups(hunt, team, hero, swaps)
                sets_up = follow_ups.get(card.element)
            worth = worth_now(hunt, deed) if target.id == GREAT_BEAST else 0
            found.append(Advice(slot, card, deed, worth, sets_up))
    return found


def usable_weaknesses(hunt: Hunt, team: Team, mechanic: Mechanic) -> list[Weakness]:
    """Those that the team's living heroes have the cards for, in the order of the content."""
    heroes = [hero for each in team.members if (hero := hunt.fighters[each]).alive]
    held = {hunt.content.card_forms[card].element for hero in heroes for card in hero.cards}
    auras = held | {each.element for each in mechanic.raised if isinstance(each, Imbue)}
    if hunt.encounter.window is None and hunt.beast.innate:
        auras = {hunt.beast.innate}
    possible = [r for r in hunt.content.reactions.values() if r.aura in auras and r.hit in held]

    def is_usable(weakness: Weakness) -> bool:
        if weakness.on in ("swap", "relay") and len(heroes) < 2:
            return False
        if weakness.on in ("reaction", "relay"):
            return any(
                weakness.reaction in (None, each.id) and weakness.aura in (None, each.aura)
                for each in possible
            )
        return weakness.element in (None, *held)

    return [each for each in mechanic.weak_to if is_usable(each)]


def swap_is_needed_soon(hunt: Hunt) -> bool:
    """Whether the mechanic asks for a swap at its end, so that an idle one now may spoil it."""
    mechanic = mechanic_up(hunt)
    return mechanic is not None and any(
        each.on == "swap" and each.last for each in mechanic.weak_to
    )


def _follow_ups(hunt: Hunt, team: Team, hero: Fighter, swaps: bool) -> dict[str, Deed]:
    """By aura, the best reaction that this hero, or the one after, has a card ready for."""
    order = [hunt.fighters[team.active], *reserve_of(hunt, team)]
    after = order[([each.id for each in order].index(hero.id) + 1) % len(order)]
    cards, best = hunt.content.card_forms, dict[str, tuple[int, Deed]]()
    for follower in (after, hero) if swaps and after is not hero else (hero,):
        ready = [
            cards[card].element
            for card, ready_at in zip(follower.cards, follower.ready_at, strict=True)
            if ready_at <= hunt.tick
        ]
        for reaction in hunt.content.reactions.values():
            if reaction.hit in ready:
                deed = Deed(
                    "reaction" if follower is hero else "relay",
                    reaction.hit,
                    reaction.id,
                    reaction.aura,
                )
                worth = worth_now(hunt, deed)
                if reaction.aura not in best or worth > best[reaction.aura][0]:
                    best[reaction.aura] = worth, deed
    return {aura: deed for aura, (_worth, deed) in best.items()}
