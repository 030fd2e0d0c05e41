"""Rule text for an amount that scales, as a phrase that follows its clause."""

from collections.abc import Callable
from typing import assert_never

from koax.core.party.content import PartyContent
from koax.core.rules.scaling import Per
from koax.text.names import name_of
from koax.text.translation import _, ngettext


def scaled(
    content: PartyContent,
    clause: str,
    per: Per | None,
    total: Callable[[int], str],
    *,
    for_bearer: bool = False,
    says_whose: bool = False,
) -> str:
    """As in "+2 damage per Poison on the foe (up to +10)".

    `total` words the amount when it counts so many times. `for_bearer` is as in `effects_clause`.
    `says_whose` is for stacks of its owner's that a reader might take for the foe's.
    """
    if per is None:
        return clause
    status = name_of(content, "statuses", per.status) if per.status else ""
    element = name_of(content, "elements", per.element) if per.element else ""
    counted = _counted(per, for_bearer, says_whose)
    thing = counted.format(count=per.every, status=status, element=element)
    clause = _("{clause} per {thing}").format(clause=clause, thing=thing)
    if per.most:
        clause = _("{clause} (up to {most})").format(clause=clause, most=total(per.most))
    return clause


def _counted(per: Per, for_bearer: bool, says_whose: bool) -> str:  # noqa: C901 - a flat table
    count = per.every
    match per.count:
        case "other_stacks" if not for_bearer:
            return ngettext("{status} on the foe", "{count} {status} on the foe", count)
        case "stacks" if for_bearer:
            return ngettext("{status} on its giver", "{count} {status} on its giver", count)
        case "stacks" if says_whose:
            return ngettext("stack of own {status}", "{count} stacks of own {status}", count)
        case "stacks" | "other_stacks":
            return ngettext("stack of {status}", "{count} stacks of {status}", count)
        case "spent":
            return ngettext("stack spent", "{count} stacks spent", count)
        case "other_statuses":
            return ngettext("ailment of the foe", "{count} ailments of the foe", count)
        case "allies":
            return ngettext("ally on the field", "{count} allies on the field", count)
        case "shield":
            return ngettext("point of shield", "{count} shield", count)
        case "missing_health":
            return ngettext("point of missing health", "{count} missing health", count)
        case "wounds":
            return ngettext("wound", "{count} wounds", count)
        case "coins":
            return ngettext("coin held", "{count} coins held", count)
        case "cards":
            return ngettext("{element} card held", "{count} {element} cards held", count)
        case "elements":
            return ngettext("element in the deck", "{count} elements in the deck", count)
        case "cells_moved":
            return ngettext("cell just walked", "{count} cells just walked", count)
        case "growth":
            return ngettext("growth", "{count} growth", count)
        case _:
            assert_never(per.count)
