"""What a fighter's aura, stun, shield and wounds mean, and how an enemy thinks."""

from collections.abc import Mapping

from koax.core.party.battle import PartyBattle
from koax.core.party.content import PartyContent
from koax.core.rules.powers import Enemy
from koax.core.rules.units import NEVER
from koax.text.grammar import listed, seconds, turns, turns_until
from koax.text.names import name_of
from koax.text.powers import describe_reaction
from koax.text.translation import N_, _

MINDS = {
    "simple": (N_("Simple"), N_("Picks at random, though it has its favourites.")),
    "wary": (N_("Wary"), N_("Counters the elements that you have ready and have played lately.")),
    "cunning": (
        N_("Cunning"),
        N_("Weighs both sides' ready cards, mixes its play, and punishes your habits."),
    ),
}


def describe_mind(enemy: Enemy) -> tuple[str, str]:
    """The name of its grade, and what that means."""
    grade, meaning = MINDS[enemy.mind]
    return _(grade), _(meaning)


def describe_aura(content: PartyContent, aura: str) -> str:
    """A line for each reaction that it lies open to."""
    lines = [
        _("A hit of {element} sets off {reaction}: {result}").format(
            element=name_of(content, "elements", reaction.hit),
            reaction=name_of(content, "reactions", reaction.id),
            result=describe_reaction(content, reaction),
        )
        for reaction in content.reactions.values()
        if reaction.aura == aura
    ]
    return "\n".join(lines) or _("Nothing reacts with it.")


def describe_advantage(
    content: PartyContent, element: str, advantage: Mapping[tuple[str, str], int] | None = None
) -> str:
    """Whom an element beats in a Duel, and who beats it. Empty if only rolls decide.

    `advantage` is a fight's own table, where that may not be the usual one.
    """
    table = advantage or content.advantage
    parts = []
    for edge, words in ((1, _("Beats {elements}.")), (-1, _("Loses to {elements}."))):
        others = [each for each in content.elements if table.get((element, each)) == edge]
        if others:
            names = listed(name_of(content, "elements", each) for each in others)
            parts.append(words.format(elements=names))
    return " ".join(parts)


def time_left(battle: PartyBattle, now: int, until: int) -> str:
    """In turns where there are turns, and otherwise in seconds. Empty for what never ends."""
    if until >= NEVER:
        return ""
    left = turns(turns_until(until, now)) if battle.TIMER_DELAY else seconds(until - now)
    return _("Lasts {time} more.").format(time=left)
