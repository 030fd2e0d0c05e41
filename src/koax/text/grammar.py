"""Joins clauses into sentences, and formats numbers, in ways that can be translated."""

from collections.abc import Iterable

from koax.core.rules.units import TICKS_PER_SECOND, TURN
from koax.text.translation import _, ngettext


def capitalised(clause: str) -> str:
    return clause[:1].upper() + clause[1:]


def sentence(clause: str) -> str:
    return _("{clause}.").format(clause=capitalised(clause)) if clause else ""


def sentences(clauses: Iterable[str]) -> str:
    return paragraph(map(sentence, clauses))


def paragraph(parts: Iterable[str]) -> str:
    return " ".join(part for part in parts if part)


def listed(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *others, last = [item for item in items if item] or [""]
    return _("{some} and {last}").format(some=", ".join(others), last=last) if others else last


def either(items: Iterable[str]) -> str:
    """As in "a, b or c"."""
    *others, last = [item for item in items if item] or [""]
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}\N{EN DASH}{most}"


def percent(ways: int, outcomes: int) -> int:
    """Rounded, but never to 0 for what can happen, nor to 100 for what can fail."""
    share = round(100 * ways / outcomes)
    return min(99, max(1, share)) if 0 < ways < outcomes else share


def turns(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def turns_until(tick: int, now: int) -> int:
    """Rounded up."""
    return -((now - tick) // TURN)


def cells(count: int) -> str:
    return ngettext("{count} cell", "{count} cells", count).format(count=count)


def coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count).format(count=count)


def decimal(number: float) -> str:
    whole, _point, fraction = f"{number:g}".partition(".")
    return _("{whole}.{fraction}").format(whole=whole, fraction=fraction) if fraction else whole


def seconds(ticks: int) -> str:
    return _("{seconds} s").format(seconds=decimal(round(ticks / TICKS_PER_SECOND, 1)))
