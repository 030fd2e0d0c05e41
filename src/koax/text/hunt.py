"""The words of a Hunt: lines for its log, and the rules of a beast's mechanic."""

from typing import assert_never

from koax.core.hunt import messages as told
from koax.core.hunt.encounter import HuntEncounter
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import Mechanic, Weakness
from koax.core.messages import Event
from koax.core.party.content import PartyContent
from koax.text.grammar import listed, seconds, sentences
from koax.text.log import describe_event
from koax.text.names import fighter_name, name_of
from koax.text.translation import _, translate_content


def describe_hunt_event(hunt: Hunt, event: Event) -> str | None:
    """None for an event that is not worth a line."""
    match event:
        case told.Swapped(entering=who, forced=True):
            words = _("{name} has to step in.")
        case told.Swapped(entering=who):
            words = _("{name} swaps in.")
        case told.WindowOpened(beast=who):
            words = _("{name} is wide open!")
        case told.WindowClosed(beast=who):
            words = _("{name} is on guard again.")
        case told.Staggered(beast=who):
            words = _("{name} staggers!")
        case told.Summoned(fighter=who):
            words = _("{name} joins the fight.")
        case told.BeastEnraged(beast=who):
            words = _("{name} is enraged!")
        case told.MechanicRaised() | told.MechanicBroken() | told.MechanicFailed():
            return _describe_mechanic_event(hunt, event)
        case _:
            return describe_event(hunt, event)
    return words.format(name=fighter_name(hunt, who))


def describe_mechanic(content: PartyContent, mechanic: Mechanic, fury_percent: int) -> list[str]:
    """A line for each of its rules."""
    worth = mechanic.worth
    ways = [(_weakness(content, each), each.worth) for each in mechanic.weak_to]
    has_relay = any(each.on == "relay" for each in mechanic.weak_to)
    ways += [
        (_("a reaction on another hero's aura"), 0 if has_relay else worth.relay),
        (_("any other reaction"), worth.reaction),
        (_("a plain hit"), worth.hit),
    ]
    fill = _("Fill the meter to 100 within {time} to break it: {ways}.")
    alone = _("A lone hero, or a team whose cards cannot react, gets {worth} for a plain hit.")
    fizzle = _(
        "A card fizzles if it washes off an aura that another could use: "
        "{worth} from the meter, and {time} from the clock."
    )
    price = _(
        "If time runs out, the meter is kept for next time, but the beast gains a Fury. "
        "Each adds {percent}% to its blows."
    )
    backlash = _("Your hero also loses {percent}% of full health for each Fury.")
    return [
        fill.format(
            time=seconds(mechanic.lasts),
            ways=listed(f"{way} {points:+}" for way, points in ways if points),
        ),
        alone.format(worth=f"{worth.last_resort:+}"),
        fizzle.format(worth=-worth.fizzle, time=seconds(mechanic.fizzle_ticks))
        if worth.fizzle < 0
        else "",
        price.format(percent=fury_percent),
        backlash.format(percent=mechanic.backlash) if mechanic.backlash else "",
    ]


def mechanic_hints(content: PartyContent, enemy: str) -> str:
    """How to answer an enemy, in the Hunts in which it is the great beast."""
    hunts = [each for each in content.encounters.values() if isinstance(each, HuntEncounter)]
    hints = (
        translate_content(mechanic.hint)
        for hunt in hunts
        if hunt.enemy_ids[0] == enemy
        for mechanic in hunt.mechanics
    )
    return sentences(dict.fromkeys(hints))


def _weakness(content: PartyContent, weakness: Weakness) -> str:
    match weakness.on:
        case "reaction" | "relay":
            words = _("any reaction")
            if weakness.reaction:
                words = name_of(content, "reactions", weakness.reaction)
            elif weakness.aura:
                aura = name_of(content, "elements", weakness.aura)
                words = _("a reaction on {element}").format(element=aura)
            if weakness.on == "relay":
                words = _("{reaction} on another hero's aura").format(reaction=words)
        case "hit":
            words = _("any hit")
            if weakness.element:
                element = name_of(content, "elements", weakness.element)
                words = _("a hit of {element}").format(element=element)
        case "swap":
            words = _("a swap")
        case "dash":
            words = _("a dash")
        case "dodge":
            words = _("a dash through an attack")
        case "kill":
            words = _("killing a small enemy")
        case _:
            assert_never(weakness.on)
    if weakness.last:
        return _("{deed} in the last {time}").format(deed=words, time=seconds(weakness.last))
    return words


def _describe_mechanic_event(
    hunt: Hunt, event: told.MechanicRaised | told.MechanicBroken | told.MechanicFailed
) -> str:
    names = {each.id: translate_content(each.name) for each in hunt.encounter.mechanics}
    if isinstance(event, told.MechanicBroken):
        words, who = _("{name} breaks {mechanic}!"), event.source
    elif isinstance(event, told.MechanicFailed):
        words, who = _("{mechanic} was not broken: {name} gains Fury."), event.beast
    else:
        words, who = _("{name} begins {mechanic}."), event.beast
    return words.format(name=fighter_name(hunt, who), mechanic=names.get(event.mechanic, ""))
