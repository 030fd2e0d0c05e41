"""The words of each row of the turn list: whom a fighter will hit, or why it will hit nobody."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from koax.client.screens.skirmish.hits import Hit
from koax.client.screens.skirmish.picture import queue_numbers
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.ui.toolkit import Icon, Piece, Span, theme
from koax.client.views.fighters import FALL_ICONS
from koax.client.views.short_text import short_name, shortened
from koax.core.preview.results import Fall, falls
from koax.core.skirmish.events import TurnStarted
from koax.core.skirmish.intents import Advance, EnemyAttack
from koax.core.skirmish.plans import plan_of
from koax.text.names import fighter_name, origin_name
from koax.text.skirmish import action_name
from koax.text.translation import _, ngettext

END = -1
"""Stands for the end of the round, where a fighter's id would."""
NAME_SHOWN = 14
CROWD = 3
HURT = "#ffb3a1"

Words = list[Piece]
Fits = Callable[[Words], bool]
"""Whether a row has room for some words."""


class Row(NamedTuple):
    words: tuple[Piece, ...]
    hurts_hero: bool = False
    fells_hero: bool = False


class _Victim(NamedTuple):
    name: str
    number: int | None
    is_hero: bool
    lost: int
    fall: Fall | None

    def words(self, *, named: bool = False, with_loss: bool = True) -> Words:
        """An enemy goes by its number, since several have the same name."""
        label = self.name
        if self.number and not self.is_hero:
            label = f"{self.name} #{self.number}" if named else f"#{self.number}"
        if not self.lost:
            return [_unbroken(_("{name} unhurt").format(name=label), theme.MUTED)]
        loss = f" \N{MINUS SIGN}{self.lost}" if with_loss else ""
        fall = [Icon(FALL_ICONS[self.fall])] if self.fall else []
        return [_unbroken(label + loss, HURT if self.is_hero else theme.GOLD), *fall]


def rows_of(preview: RoundPreview, fits: Fits) -> dict[int, Row]:
    """By fighter, and `END`."""
    rows = {}
    for fighter in (*preview.skirmish.initiative, END):
        name = _("Round’s end") if fighter == END else _name(preview, fighter)
        hits = [
            hit
            for hit in preview.hits
            # A poison that a shield soaks up is not worth a line.
            if hit.source == fighter or (fighter == END and hit.source is None and hit.amount)
        ]
        if hits:
            rows[fighter] = _row_of_hits(preview, fighter, name, hits, fits)
        elif fighter == END:
            rows[fighter] = Row((Span(name, theme.MUTED),))
        else:
            rows[fighter] = _row_without_hits(preview, fighter, name, fits)
    return rows


def _row_without_hits(preview: RoundPreview, fighter: int, name: str, fits: Fits) -> Row:
    """The name gives way first, since the row has a portrait."""
    is_hero = preview.skirmish.fighters[fighter].hero is not None
    if is_hero and any(each.lapses for each in preview.actions[fighter]):
        why, ink = _("will find no target"), theme.GOLD
    else:
        why, ink = _why_no_hit(preview, fighter), theme.MUTED
    named: Words = [name, " ", Span(why, ink)]
    nameless: Iterator[Words] = ([Span(shortened(why, n), ink)] for n in range(len(why), 0, -1))
    words = next((each for each in chain([named], nameless) if fits(each)), named)
    return Row(tuple(words))


def _row_of_hits(
    preview: RoundPreview, fighter: int, name: str, hits: Sequence[Hit], fits: Fits
) -> Row:
    """The fullest wording that fits. The name can give way, since the row has a portrait."""
    is_idle = fighter != END and _has_no_plan(preview, fighter)
    victims, cause = _victims(preview, hits), _cause(preview, hits, is_idle)
    heads = [f"{name} {cause} ", f"{cause} "] if cause else [f"{name} ", ""]
    if fighter == END:  # It has no portrait.
        heads = [heads[0], f"{name} "]
    elif is_idle:
        idle = _("has no plan yet")
        heads = [f"{name} {idle} {cause} ", f"{name} {idle} ", f"{idle} "]
    # Of a crowd, the figures go before the name does.
    lists_with_name = 1 if len(victims) < CROWD else 3
    wordings: list[Words] = [
        [head, "→ ", *tail]
        for brevity, tail in enumerate(_lists_of(victims))
        for head in (heads if brevity >= lists_with_name else heads[:1])
    ]
    words = next(filter(fits, wordings), wordings[-1])
    heroes = [each for each in victims if each.is_hero]
    return Row(tuple(words), any(e.lost for e in heroes), any(e.fall for e in heroes))


def _lists_of(victims: Sequence[_Victim]) -> Iterator[Words]:
    """Ever shorter lists, of which none leaves out a victim or a fall."""
    yield _joined([each.words(named=True) for each in victims])
    yield _joined([each.words() for each in victims])
    yield _joined([each.words(with_loss=each.is_hero) for each in victims])
    heroes = [each for each in victims if each.is_hero]
    enemies = [each for each in victims if not each.is_hero]
    horde = _counted(enemies, ngettext("{count} enemy", "{count} enemies", len(enemies)))
    yield _joined([*(each.words() for each in heroes), horde])
    yield _joined([*(e._replace(name=shortened(e.name, 5)).words() for e in heroes), horde])
    party = _counted(heroes, ngettext("{count} hero", "{count} heroes", len(heroes)))
    yield _joined([party, horde])


def _counted(victims: Sequence[_Victim], words: str) -> Words:
    if len(victims) < 2:
        return victims[0].words() if victims else []
    ink = HURT if victims[0].is_hero else theme.GOLD
    fallen = [Icon(FALL_ICONS[each.fall]) for each in victims if each.fall]
    return [_unbroken(words.format(count=len(victims)), ink), *fallen]


def _victims(preview: RoundPreview, hits: Sequence[Hit]) -> list[_Victim]:
    after = preview.median.after
    numbers, fallen, found = queue_numbers(preview.skirmish), falls(after.events), []
    for target in dict.fromkeys(hit.target for hit in hits):
        taken = [hit for hit in hits if hit.target == target]
        fall = fallen.get(target) if any(hit.fells for hit in taken) else None
        is_hero, lost = after.fighters[target].hero is not None, sum(hit.amount for hit in taken)
        found.append(_Victim(_name(preview, target), numbers.get(target), is_hero, lost, fall))
    return sorted(found, key=lambda each: not each.is_hero)


def _cause(preview: RoundPreview, hits: Sequence[Hit], is_idle: bool) -> str:
    """What does the damage, if it is not the fighter's own actions."""
    if any(hit.is_burst for hit in hits):
        return _("bursts")
    if not is_idle and any(hit.in_turn for hit in hits):
        return ""
    content = preview.skirmish.content
    names = dict.fromkeys(origin_name(content, hit.origin) for hit in hits if hit.origin)
    return f"({shortened(', '.join(names), NAME_SHOWN + 4)})" if names else ""


def _why_no_hit(preview: RoundPreview, fighter: int) -> str:
    skirmish, actions, after = preview.skirmish, preview.actions[fighter], preview.median.after
    actor, intent = skirmish.fighters[fighter], preview.intents.get(fighter)
    if not actions and not after.fighters[fighter].alive:
        if TurnStarted(fighter) not in after.events:
            return _("dies first")
        if actor.hero is None:
            return _("dies")
    if _has_no_plan(preview, fighter):
        return _("has no plan yet")
    if actor.hero is None and intent is None:
        return _("waits")
    if not actions:
        return _("is stunned") if after.contested else _("is not needed")
    if isinstance(intent, Advance):
        return _("closes in")
    if isinstance(intent, EnemyAttack) and (actions[0].lapses or preview.threats[fighter].cells):
        return _("hits the lantern") if skirmish.lantern in actions[0].cells else _("hits nobody")
    names = dict.fromkeys(action_name(skirmish, actor, each.action) for each in actions)
    return f"({', '.join(names)})"


def _has_no_plan(preview: RoundPreview, fighter: int) -> bool:
    actor = preview.skirmish.fighters[fighter]
    return not (actor.hero is None or plan_of(preview.skirmish, actor) or actor.stunned_until)


def _name(preview: RoundPreview, fighter: int) -> str:
    return short_name(fighter_name(preview.median.after, fighter), NAME_SHOWN)


def _unbroken(words: str, ink: theme.Color) -> Span:
    return Span(words.replace(" ", "\N{NO-BREAK SPACE}"), ink, True)


def _joined(parts: Sequence[Words]) -> Words:
    return [piece for part in parts if part for piece in (", ", *part)][1:]
