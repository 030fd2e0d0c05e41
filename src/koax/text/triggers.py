"""Rule text for triggers."""

from msgspec.structs import replace

from koax.core.party.content import PartyContent
from koax.core.rules.conditions import When
from koax.core.rules.powers import Trigger
from koax.core.rules.triggers import Moment
from koax.text.conditions import attacks_named, if_facts, stacks_of, with_attacks
from koax.text.effects import by_chance, effects_clause, gain_limits
from koax.text.grammar import either
from koax.text.names import name_of
from koax.text.translation import N_, _, ngettext

MOMENTS: dict[Moment, str] = {
    "turn_start": N_("at the start of each turn"),
    "turn_end": N_("at the end of each turn"),
    "hit": N_("on a hit"),
    "hurt": N_("when hit"),
    "block": N_("when hit on guard or shield"),
    "heal": N_("when healed"),
    "kill": N_("on a kill"),
    "death": N_("on death"),
    "victory": N_("on victory"),
}
"""They say no "you", since an enemy's nature is told in the same words as a hero's skill."""
DEEDS: dict[Moment, str] = {
    "turn_start": N_("starting a turn"),
    "turn_end": N_("ending a turn"),
    "hit": N_("hitting"),
    "hurt": N_("being hit"),
    "block": N_("being hit on guard or shield"),
    "heal": N_("being healed"),
    "kill": N_("killing"),
    "death": N_("dying"),
    "victory": N_("winning the fight"),
    "enter": N_("entering a fight"),
    "play": N_("playing a card"),
    "react": N_("setting off a reaction"),
    "stun": N_("stunning a foe"),
    "guard": N_("guarding"),
    "swap": N_("swapping in"),
    "clash_won": N_("winning a clash"),
    "clash_lost": N_("losing a clash"),
    "status_gained": N_("gaining {status}"),
    "inflict": N_("inflicting {status}"),
    "spend": N_("spending {status}"),
    "fall": N_("reaching 0 health"),
    "wound": N_("taking a wound"),
}
"""Every moment, in a form that lets several share one "on"."""
ALLY_MOMENTS: dict[Moment, str] = {
    "enter": N_("when an ally enters the fight"),
    "turn_start": N_("when an ally starts a turn"),
    "turn_end": N_("when an ally ends a turn"),
    "play": N_("when an ally plays a card"),
    "hit": N_("when an ally hits"),
    "hurt": N_("when an ally is hit"),
    "block": N_("when an ally is hit on guard or shield"),
    "react": N_("when an ally sets off a reaction"),
    "stun": N_("when an ally stuns a foe"),
    "heal": N_("when an ally is healed"),
    "guard": N_("when an ally guards"),
    "swap": N_("when an ally swaps in"),
    "clash_won": N_("when an ally wins a clash"),
    "clash_lost": N_("when an ally loses a clash"),
    "status_gained": N_("when an ally gains {status}"),
    "inflict": N_("when an ally inflicts {status}"),
    "spend": N_("when an ally spends {status}"),
    "kill": N_("when an ally kills"),
    "fall": N_("when an ally reaches 0 health"),
    "wound": N_("when an ally takes a wound"),
    "death": N_("when an ally dies"),
    "victory": N_("when an ally is victorious"),
}
PERIODS: dict[Moment, str] = {
    "turn_end": N_("every {count} turns"),
    "play": N_("every {count} cards played"),
    "hit": N_("every {count} hits"),
    "hurt": N_("every {count} hits taken"),
    "react": N_("every {count} reactions"),
    "kill": N_("every {count} kills"),
}
"""For a trigger with `every`."""


def trigger_clause(content: PartyContent, trigger: Trigger, *, is_one_time: bool) -> str:
    is_periodic = trigger.every > 1 and _is_only_on(trigger, *PERIODS)
    effects = by_chance(effects_clause(content, trigger.effects), trigger.chance)
    moment = _moment(content, trigger, is_periodic)
    clause = _("{moment}, {effects}").format(moment=moment, effects=effects)
    notes = []
    if trigger.every > 1 and not is_periodic:
        notes.append(_("one time in every {count}").format(count=trigger.every))
    if trigger.limit and not _is_only_on(trigger, "victory"):
        limit = ngettext("once a fight", "up to {count} times a fight", trigger.limit)
        notes.append(limit.format(count=trigger.limit))
    elif not (is_one_time or _is_only_on(trigger, "victory", "enter", "death")):
        notes += gain_limits(content, trigger.effects)
    return f"{clause} ({', '.join(notes)})" if notes else clause


def _is_only_on(trigger: Trigger, *moments: Moment) -> bool:
    return trigger.by == "self" and len(trigger.moments) == 1 and trigger.on in moments


def _moment(content: PartyContent, trigger: Trigger, is_periodic: bool) -> str:
    """When it goes off, with its condition."""
    when = trigger.when or When()
    if _is_only_on(trigger, "play") and (when.card or when.element or when.reach):
        cards = attacks_named(content, replace(when, cards_only=True), one=not is_periodic)
        played = _("every {count} {cards} played") if is_periodic else _("on playing {cards}")
        moment = played.format(count=trigger.every, cards=cards)
    elif is_periodic:
        period = _(PERIODS[trigger.on]).format(count=trigger.every)
        moment = with_attacks(content, period, when)
    else:
        moment, when = _folded(content, trigger, when) or _plain(content, trigger, when)
        moment = with_attacks(content, moment, when, one=True)
    return if_facts(content, moment, when, aside=True)


def _folded(content: PartyContent, trigger: Trigger, when: When) -> tuple[str, When] | None:
    """The moment and a part of its condition as one phrase, with what is left of the condition."""
    if when.reaction and trigger.moments == ("react",):
        by_ally = trigger.by == "ally"
        words = _("when an ally sets off {name}") if by_ally else _("on setting off {name}")
        name = name_of(content, "reactions", when.reaction)
        return words.format(name=name), replace(when, reaction=None)
    if _is_only_on(trigger, "status_gained") and when.status and when.status == when.of_status:
        stacks = stacks_of(content, when.status, when.stacks)
        if when.stacks == content.statuses[when.status].max_stacks > 1:
            rest = replace(when, status=None, of_status=None, stacks=1)
            return _("on reaching {stacks}").format(stacks=stacks), rest
    return None


def _plain(content: PartyContent, trigger: Trigger, when: When) -> tuple[str, When]:
    if _is_only_on(trigger, *MOMENTS):
        return _(MOMENTS[trigger.on]), when
    status = name_of(content, "statuses", when.of_status) if when.of_status else ""
    words = ALLY_MOMENTS if trigger.by == "ally" else DEEDS
    phrases = either(
        _(words[each]).format(
            status=status or (_("stacks of a status") if each == "spend" else _("a status"))
        )
        for each in trigger.moments
    )
    if any("{status}" in words[each] for each in trigger.moments):
        when = replace(when, of_status=None)
    return phrases if trigger.by == "ally" else _("on {deeds}").format(deeds=phrases), when
