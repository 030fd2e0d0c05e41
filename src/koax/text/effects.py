"""Rule text for each effect: one clause for its owner, one for the foe, and one for a group."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from koax.core.party.content import PartyContent
from koax.core.rules import effects as do
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import AnyEffect
from koax.core.rules.scaling import Per
from koax.core.rules.targets import Who
from koax.core.rules.units import CELL, MELEE_REACH
from koax.text.conditions import limited, stacks_of
from koax.text.grammar import cells, coins, decimal, listed, sentences, signed, turns
from koax.text.names import name_of
from koax.text.scaling import scaled
from koax.text.translation import N_, _, ngettext

GROUPS: dict[Who, tuple[str, str | None]] = {
    "ally": (N_("that ally"), None),
    "allies": (N_("all allies"), None),
    "enemies": (N_("all foes"), None),
    "near_self": (N_("adjacent foes"), N_("foes within {distance} cells")),
    "around_self": (N_("everyone adjacent"), N_("everyone within {distance} cells")),
    "near_other": (
        N_("the foe and its neighbours"),
        N_("the foe and any within {distance} cells"),
    ),
    "chain": (N_("2 foes next to it"), N_("2 more foes within {distance} cells")),
}
"""At the reach of melee, and at any other radius."""
ALL_HEALTH = 999
"""Content deals this much piercing damage to mean all that there is."""


class Wording(NamedTuple):
    own: str
    foe: str
    group: str
    what: str = ""


def describe_effects(content: PartyContent, effects: Iterable[AnyEffect]) -> str:
    """A sentence for each, or for each run of gifts to the same fighters."""
    return sentences(_clause(content, run, False) for run in _runs(content, effects))


def effects_clause(
    content: PartyContent, effects: Iterable[AnyEffect], *, for_bearer: bool = False
) -> str:
    """One clause for them all.

    With `for_bearer` it is a status's pulse, told to the bearer, who is "other" to it.
    """
    runs = _runs(content, effects)
    clauses = [_clause(content, run, for_bearer) for run in runs]
    if len(runs) > 1 and (any(len(run) > 1 for run in runs) or ", " in clauses[-2]):
        # The comma sets this "and" apart from the parts of a clause.
        return _("{some}, and {last}").format(some=", ".join(clauses[:-1]), last=clauses[-1])
    return listed(clauses)


def _runs(content: PartyContent, effects: Iterable[AnyEffect]) -> list[list[AnyEffect]]:
    """Group the neighbours that one verb can tell, as in "gain 1 Fervour and 2 shield"."""
    runs: list[list[AnyEffect]] = []
    for effect in effects:
        last = runs[-1][-1] if runs else None
        if (
            last
            and _is_plain_gift(last)
            and _is_plain_gift(effect)
            and _pattern(content, last, False) == _pattern(content, effect, False)
        ):
            runs[-1].append(effect)
        else:
            runs.append([effect])
    return runs


def _is_plain_gift(effect: AnyEffect) -> bool:
    if effect.when or effect.chance < 100:
        return False
    if isinstance(effect, do.Inflict | do.Shield):
        return effect.per is None
    return isinstance(effect, do.Mana | do.Imbue)


def _pattern(content: PartyContent, effect: AnyEffect, for_bearer: bool) -> tuple[str, str]:
    """The words for its recipients, and what goes in their `{who}`."""
    own, foe, group, _what = _wording(content, effect)
    if effect.to in GROUPS:
        near, far = GROUPS[effect.to]
        if not far or effect.radius == MELEE_REACH:
            return group, _(near)
        # Otherwise the distance would run into the amount.
        group = _("give {what} to {who}") if group == _("give {who} {what}") else group
        return group, _(far).format(distance=decimal(effect.radius / CELL))
    if for_bearer and effect.to == "self":
        return group, _("whoever caused it")
    return own if for_bearer or effect.to == "self" else foe, ""


def _clause(content: PartyContent, run: Sequence[AnyEffect], for_bearer: bool) -> str:
    effect = run[0]
    pattern, who = _pattern(content, effect, for_bearer)
    if isinstance(effect, do.Inflict) and effect.per and not _doubles(effect):
        # The time comes last, or it would seem to be what scales.
        clause = pattern.format(what=_wording(content, effect).what, who=who)
        clause = _scaled(content, clause, effect, for_bearer)
        if effect.turns:
            clause = _("{clause}, for {turns}").format(clause=clause, turns=turns(effect.turns))
    elif isinstance(effect, do.Damage):
        # The scale stays with the amount, or it would seem to count those who are hit.
        what = _scaled(content, _gifts(content, run), effect, for_bearer)
        clause = pattern.format(what=what, who=who)
    else:
        clause = pattern.format(what=_gifts(content, run), who=who)
        if isinstance(effect, do.Measured):
            clause = _scaled(content, clause, effect, for_bearer)
    names_foe = isinstance(effect, do.Stun) and effect.to == "other" and not for_bearer
    return limited(content, by_chance(clause, effect.chance), effect.when, names_foe=names_foe)


def _scaled(
    content: PartyContent, clause: str, effect: do.Inflict | do.Measured, for_bearer: bool
) -> str:
    per = effect.per
    amount = effect.stacks if isinstance(effect, do.Inflict) else effect.amount
    counted = content.statuses.get(per.status or "") if per else None
    is_given = isinstance(effect, do.Inflict) and per is not None and per.status == effect.status
    may_be_theirs = effect.to != "self" and (is_given or bool(counted and counted.harmful))
    return scaled(
        content,
        clause,
        per,
        lambda times: str(amount * times),
        for_bearer=for_bearer,
        says_whose=may_be_theirs,
    )


def _gifts(content: PartyContent, run: Sequence[AnyEffect]) -> str:
    """Those that last some time come first, so that the time does not seem to cover the rest."""
    by_time: dict[str, list[str]] = {}
    for effect in run:
        by_time.setdefault(_time(content, effect), []).append(_wording(content, effect).what)
    timeless = by_time.pop("", [])
    timed = (
        _("{status} for {turns}").format(status=listed(whats), turns=time)
        for time, whats in by_time.items()
    )
    return listed([*timed, *timeless])


def _time(content: PartyContent, effect: AnyEffect) -> str:
    """How long it lasts. Stacks are understood to last the fight."""
    if not isinstance(effect, do.Inflict) or _doubles(effect):
        return ""
    if effect.turns:
        return turns(effect.turns)
    return "" if content.statuses[effect.status].max_stacks > 1 else _("the whole fight")


def by_chance(clause: str, chance: int) -> str:
    words = _("{chance}% chance: {clause}")
    return clause if chance == 100 else words.format(chance=chance, clause=clause)


def gain_limits(content: PartyContent, effects: Sequence[AnyEffect]) -> list[str]:
    """A clause for each limit that the tuning sets on what these effects heal or find."""
    clauses, tuning = [], content.tuning
    if tuning.heals_per_source and any(isinstance(each, do.Heal) for each in effects):
        clauses.append(heal_limit(tuning.heals_per_source))
    if (count := tuning.loots_per_source) and any(
        isinstance(each, do.Loot) and each.coins > 0 for each in effects
    ):
        words = ngettext("pays once a fight", "pays at most {count} times a fight", count)
        clauses.append(words.format(count=count))
    if (count := tuning.growths_per_source) and any(isinstance(each, do.Grow) for each in effects):
        words = ngettext("grows once a fight", "grows at most {count} times a fight", count)
        clauses.append(words.format(count=count))
    return clauses


def heal_limit(count: int) -> str:
    words = ngettext("heals once a fight", "heals at most {count} times a fight", count)
    return words.format(count=count)


def _wording(content: PartyContent, effect: AnyEffect) -> Wording:  # noqa: C901 - a flat table
    match effect:
        case do.Damage() if is_lethal(effect):
            foe, group = _("bring the foe to 0 health"), _("bring {who} to 0 health")
            return Wording(_("drop to 0 health"), foe, group)
        case do.Damage():
            what = _damage(content, effect)
            return Wording(_("take {what}"), _("deal {what}"), _("deal {what} to {who}"), what)
        case do.Heal():
            foe, group = _("heal the foe by {what}"), _("heal {who} by {what}")
            return Wording(_("heal {what}"), foe, group, _size(effect))
        case do.Shield():
            what = _("a shield of {size}") if effect.percent else _("{size} shield")
            return _gift(what.format(size=_size(effect)))
        case do.Shatter():
            group = _("break the shields of {who}")
            return Wording(_("lose all shield"), _("break the foe's shield"), group)
        case do.Stun():
            return Wording(_("become stunned"), _("stun the foe"), _("stun {who}"))
        case do.Inflict():
            return _inflict(content, effect)
        case do.Spend() if content.statuses[effect.status].max_stacks == 1:
            foe, group = _("end the foe's {what}"), _("remove {what} from {who}")
            return Wording(
                _("lose {what}"), foe, group, name_of(content, "statuses", effect.status)
            )
        case do.Spend():
            what = _("all {status}").format(status=name_of(content, "statuses", effect.status))
            what = stacks_of(content, effect.status, effect.stacks) if effect.stacks else what
            foe, group = _("use up {what} on the foe"), _("remove {what} from {who}")
            return Wording(_("spend {what}"), foe, group, what)
        case do.Grow():
            own, foe = _("the card grows by {what}"), _("the card grows by {what} for the foe")
            return Wording(own, foe, _("the card grows by {what} for {who}"), str(effect.amount))
        case do.Cleanse(of="harmful"):
            return Wording(_("cleanse self"), _("cleanse the foe"), _("cleanse {who}"))
        case do.Cleanse():
            own, foe = _("lose all helpful statuses"), _("end the foe's helpful statuses")
            return Wording(own, foe, _("end the helpful statuses of {who}"))
        case do.Imbue():
            element = name_of(content, "elements", effect.element)
            return _gift(_("an aura of {element}").format(element=element))
        case do.Push():
            foe, group = _("push the foe {what}"), _("push {who} {what}")
            if effect.cells < 0:
                foe, group = _("pull the foe {what}"), _("pull {who} {what}")
            return Wording(_("stand still"), foe, group, cells(abs(effect.cells)))
        case do.Cooldown():
            return _cooldown(effect)
        case do.Mana():
            return _mana(effect)
        case do.Loot():
            # Whoever does it, hero or enemy, it is the party's reward that changes.
            less, more = _("take {what} from the reward"), _("add {what} to the reward")
            clause = less if effect.coins < 0 else more
            group = clause + _(", once each for {who}")
            return Wording(clause, clause, group, coins(abs(effect.coins)))
        case _:
            assert_never(effect)


def is_lethal(effect: AnyEffect) -> bool:
    return (
        isinstance(effect, do.Damage)
        and effect.piercing
        and effect.amount >= ALL_HEALTH
        and effect.per is None
    )


def _inflict(content: PartyContent, effect: do.Inflict) -> Wording:
    what = name_of(content, "statuses", effect.status)
    if _doubles(effect):
        giver = _("double the {what} of {who}")
        return Wording(_("double own {what}"), _("double the foe's {what}"), giver, what)
    stacking = content.statuses[effect.status].max_stacks > 1
    what = stacks_of(content, effect.status, effect.stacks) if stacking else what
    return Wording(_("gain {what}"), _("inflict {what}"), _("give {who} {what}"), what)


def _doubles(effect: AnyEffect) -> bool:
    if (
        not isinstance(effect, do.Inflict)
        or effect.stacks > 1
        or effect.to not in ("self", "other")
    ):
        return False
    return effect.per == Per(
        count="stacks" if effect.to == "self" else "other_stacks", status=effect.status
    )


def _size(effect: do.Measured) -> str:
    if not effect.percent:
        return str(effect.amount)
    share = _("{percent}% of the hit").format(percent=effect.percent)
    if effect.percent > 100:
        share = _("{factor} times the hit").format(factor=decimal(effect.percent / 100))
    return f"{share} {signed(effect.amount)}" if effect.amount else share


def _damage(content: PartyContent, effect: do.Damage) -> str:
    if effect.piercing:
        fixed, share = _("{size} piercing damage"), _("{size} as piercing damage")
    elif effect.element == NEUTRAL:
        fixed, share = _("{size} damage"), _("{size} as damage")
    else:
        fixed, share = _("{size} {element} damage"), _("{size} as {element} damage")
    element = name_of(content, "elements", effect.element)
    return (share if effect.percent else fixed).format(size=_size(effect), element=element)


def _cooldown(effect: do.Cooldown) -> Wording:
    what = turns(abs(effect.turns))
    if effect.played:
        sooner, later = _("that card is ready {what} sooner"), _("that card sits out {what} longer")
        clause = sooner if effect.turns < 0 else later
        return Wording(clause, clause, clause, what)
    if effect.turns < 0:
        own, foe = _("cut own cooldowns by {what}"), _("cut the foe's cooldowns by {what}")
        return Wording(own, foe, _("cut the cooldowns of {who} by {what}"), what)
    own, foe = _("add {what} to own cooldowns"), _("add {what} to the foe's cooldowns")
    return Wording(own, foe, _("add {what} to the cooldowns of {who}"), what)


def _mana(effect: do.Mana) -> Wording:
    what = _("{amount} mana").format(amount=abs(effect.amount))
    if effect.amount < 0:
        return Wording(_("lose {what}"), _("drain {what}"), _("drain {what} from {who}"), what)
    return _gift(what)


def _gift(what: str) -> Wording:
    return Wording(_("gain {what}"), _("give the foe {what}"), _("give {who} {what}"), what)
