"""Says what a beast's mechanic asks of this team, in words and in icons."""

from typing import assert_never

from koax.client.ui.toolkit import Icon, Piece, Span, Text, Tip, theme
from koax.client.views.tooltips import lines
from koax.core.hunt.advice import usable_weaknesses
from koax.core.hunt.deeds import is_hard_pressed
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import Mechanic, Weakness
from koax.core.hunt.mechanics import mechanic_up
from koax.core.hunt.teams import Team
from koax.text.grammar import seconds
from koax.text.hunt import describe_mechanic
from koax.text.translation import _, translate_content

ARROW = "→"


def headline(hunt: Hunt, team: Team, mechanic: Mechanic) -> str:
    """Its own hint, unless the team lacks what that asks for."""
    usable = usable_weaknesses(hunt, team, mechanic)
    if usable[:1] == list(mechanic.weak_to[:1]):
        return translate_content(mechanic.hint)
    if usable and usable[0].on in ("dash", "dodge"):
        timed = _("Dash as the ring closes on you")
        return timed if usable[0].last else _("Dash through its attacks")
    return _("Keep hitting it") if is_hard_pressed(hunt, team) else _("Set off any reactions")


def fizzle_cost(hunt: Hunt) -> str:
    """What a fizzle takes off the clock of the mechanic that is up."""
    mechanic = mechanic_up(hunt)
    ticks = mechanic.fizzle_ticks if mechanic else 0
    return f" \N{MINUS SIGN}{seconds(ticks)}" if ticks else ""


def recipe(hunt: Hunt, team: Team, mechanic: Mechanic) -> list[Piece]:
    """The quickest answer that the team has, as icons."""
    if usable := usable_weaknesses(hunt, team, mechanic):
        icons = _icons(hunt, usable[0])
        # One icon leaves room for a reaction that would do as well.
        other = next((each for each in usable[1:] if each.reaction), None)
        return [*icons, "/", *_icons(hunt, other)[::2]] if other and len(icons) == 1 else icons
    return [Icon("attack" if is_hard_pressed(hunt, team) else "chart")]


def mechanic_tip(hunt: Hunt, mechanic: Mechanic) -> Tip:
    hint: Text = [Span(translate_content(mechanic.hint), theme.GOLD, True)]
    rules = describe_mechanic(hunt.content, mechanic, hunt.encounter.fury_percent)
    return Tip(translate_content(mechanic.name), lines(hint, *rules))


def _icons(hunt: Hunt, weakness: Weakness) -> list[Piece]:
    reactions = hunt.content.reactions
    match weakness.on:
        case "reaction" | "relay":
            between: Piece = Icon("swap") if weakness.on == "relay" else ARROW
            if not (weakness.reaction or weakness.aura):
                return [Icon("swap" if weakness.on == "relay" else "chart")]
            fitting = [
                each
                for each in reactions.values()
                if weakness.reaction in (None, each.id) and weakness.aura in (None, each.aura)
            ]
            return [Icon(fitting[0].aura), between, *(Icon(each.hit) for each in fitting)]
        case "hit":
            return [Icon(weakness.element or "attack")]
        case "swap":
            return [Icon("swap")]
        case "dash" | "dodge":
            return [Icon("dash")]
        case "kill":
            return [Icon("skull")]
        case _:
            assert_never(weakness.on)
