"""What can be true wherever an effect runs or a modifier is read.

Both are given a `Cause`, and each place in the rules fills in only part of one. A `Situation` says
which part. A new moment or stat fails mypy until it is handled here.
"""

from collections.abc import Sequence
from typing import NamedTuple, assert_never, get_args

from koax.content.problems import quote
from koax.core.fields import FightKind
from koax.core.rules.cards import Attack, Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.elements import Reaction
from koax.core.rules.modifiers import SituationalStat
from koax.core.rules.triggers import Moment

Choices = frozenset[str] | None
"""What something can be. None allows anything."""
NOTHING: frozenset[str] = frozenset()
ALL_FIGHTS: frozenset[str] = frozenset(get_args(FightKind))


def only(*choices: str) -> frozenset[str]:
    return frozenset(choices)


class Situation(NamedTuple):
    words: str
    """Names the situation in a problem's message."""
    has_other: bool = True
    has_amount: bool = False
    has_stacks: bool = False
    has_ally: bool = False
    is_playing: bool = False
    """The attack can be a card that "self" plays."""
    is_clash: bool = False
    """There is no attack, but the slot of the card that "self" has played is known."""
    cards: Choices = NOTHING
    elements: Choices = only(NEUTRAL)
    reaches: Choices = NOTHING
    reactions: Choices = NOTHING
    statuses: Choices = NOTHING
    fights: frozenset[str] = ALL_FIGHTS
    dead: str | None = None
    """Which of "self", "other" and "ally" has died."""
    alive: str | None = None
    """Which of them cannot have."""
    of_enemies: bool = False

    @property
    def knows_slot(self) -> bool:
        return self.is_playing or self.is_clash


def _playing(words: str) -> Situation:
    return Situation(
        words, has_other=False, is_playing=True, cards=None, elements=None, reaches=None
    )


def _hitting(words: str) -> Situation:
    return _playing(words)._replace(has_other=True, has_amount=True, reactions=None)


def _anything(words: str) -> Situation:
    return _hitting(words)._replace(has_stacks=True, statuses=None)


EACH_TURN = Situation('in "each_turn"')
NEW_PHASE = Situation("as a phase begins", has_other=False, of_enemies=True)
MECHANIC = Situation("in a mechanic", has_amount=True, fights=only("hunt"))
FACE = Situation("on the face of a die", has_other=False, fights=only("skirmish"))
HAZARD = Situation("in a hazard", fights=only("skirmish"))
AIMED_USE = Situation('in a "use"', fights=only("skirmish"))
UNAIMED_USE = AIMED_USE._replace(words='in a "use" with no "reach"', has_other=False)


def at_moment(moment: Moment) -> Situation:  # noqa: C901 - a flat table
    """What the rules put in the `Cause` when they fire this moment."""
    words = f"on {quote(moment)}"
    match moment:
        case "enter" | "turn_start" | "turn_end" | "victory":
            return Situation(words, has_other=False)
        case "guard":
            return Situation(words, has_other=False, fights=only("duel", "skirmish"))
        case "swap":
            return Situation(words, has_other=False, fights=only("hunt"))
        case "clash_won" | "clash_lost":
            return Situation(words, is_clash=True, fights=only("duel"))
        case "play":
            return _playing(words)
        case "hit" | "react":
            return _hitting(words)
        case "hurt" | "block":
            return _hitting(words)._replace(is_playing=False)
        case "stun" | "wound":
            return Situation(words)
        case "status_gained" | "inflict":
            return Situation(words, has_stacks=True, statuses=None)
        case "spend":
            # It keeps the cause of whatever spent the stacks.
            return _anything(words)
        case "heal":
            return Situation(words, has_other=False, has_amount=True)
        case "kill":
            return Situation(words, dead="other")
        case "fall":
            return Situation(words, has_amount=True, elements=None)
        case "death":
            return Situation(words, dead="self")
        case _:
            assert_never(moment)


def in_modifier(stat: SituationalStat) -> Situation:
    """What is in the `Cause` whenever the rules read this stat."""
    words = f"in a modifier of {quote(stat)}"
    # These are read before a hit can set off a reaction or kill.
    before_hit = _hitting(words)._replace(reactions=NOTHING, alive="other")
    match stat:
        case "roll" | "cooldown" | "hits":
            return _playing(words)
        case "damage":
            return before_hit
        case "damage_taken" | "defence":
            return before_hit._replace(is_playing=False, alive=None)
        case "reaction_damage" | "lasting_auras":
            return before_hit._replace(reactions=None)
        case "effect_damage" | "healing" | "shielding" | "stacks" | "aura_ticks":
            return _anything(words)
        case _:
            assert_never(stat)


def in_reaction(reaction: Reaction) -> Situation:
    return _hitting("in this reaction")._replace(
        elements=only(reaction.hit), reactions=only(reaction.id)
    )


def of_attack(words: str, forms: Sequence[Attack]) -> Situation:
    """The hit of a weapon, or of a card in any of its forms."""
    is_card = isinstance(forms[0], Card)
    return _hitting(words)._replace(
        is_playing=is_card,
        cards=only(forms[0].base_id) if is_card else NOTHING,
        elements=frozenset(form.element for form in forms),
        reaches=frozenset("melee" if form.is_melee else "ranged" for form in forms),
    )
