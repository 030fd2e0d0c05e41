"""Puts the report on a mod into words: its manifest, its problems, and what it does to the game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from koax.client.screens.mods.reports import ModReport
from koax.client.ui.toolkit import Icon, Piece, Span, Text, theme
from koax.content.edits import Collision, Edit
from koax.content.manifest import Manifest
from koax.content.problems import printable
from koax.core.journey.content import Content
from koax.text.translation import N_, _, ngettext, translate_content

KINDS = {
    "tuning": ("settings", N_("Tuning")),
    "elements": ("fire", N_("Elements")),
    "reactions": ("blast", N_("Reactions")),
    "statuses": ("poison", N_("Statuses")),
    "cards": ("book", N_("Cards")),
    "classes": ("party", N_("Heroes")),
    "skills": ("tree", N_("Skills")),
    "equipment": ("hoard", N_("Equipment")),
    "relics": ("relic", N_("Relics")),
    "mana_dice": ("mana", N_("Mana dice")),
    "enemies": ("skull", N_("Enemies")),
    "hazards": ("water", N_("Hazards")),
    "goals": ("trophy", N_("Side goals")),
    "encounters": ("duel", N_("Fights")),
    "events": ("event", N_("Events")),
    "prizes": ("coin", N_("Prizes")),
    "maps": ("move", N_("Maps")),
    "endings": ("lily", N_("Endings")),
    "oaths": ("oath", N_("Oaths")),
    "difficulties": ("skull", N_("Difficulties")),
    "achievements": ("trophy", N_("Achievements")),
    "lines": ("mask", N_("Lines")),
    "chapters": ("book", N_("Chapters")),
    "unlocks": ("lock", N_("Unlocks")),
    "art": ("feather", N_("Pictures")),
}
MOST_LISTED = 40


def state_of(report: ModReport) -> list[Piece]:
    """A few words, for its row in the list."""
    if report.installed.used_instead:
        return [_("Another copy is used")]
    state: list[Piece] = [Span(_("On"), theme.GOOD, bold=True) if report.is_on else _("Off")]
    if report.missing or (report.is_on and report.needs_on):
        state += [" • ", Span(_("Needs another mod"), theme.BAD)]
    elif count := len(report.problems):
        words = ngettext("{count} problem", "{count} problems", count).format(count=count)
        state += [" • ", Span(words, theme.GOLD if report.content else theme.BAD)]
    elif count := len(report.collisions):
        words = ngettext("{count} collision", "{count} collisions", count).format(count=count)
        state += [" • ", Span(words, theme.GOLD)]
    return state


def report_lines(report: ModReport, titles: Mapping[str, str]) -> Iterator[Text]:
    """`titles` are those of all installed mods, by name."""
    yield from _manifest_lines(report.installed.mod.manifest)
    yield from _verdict(report)
    if not (content := report.content):
        return
    if report.collisions:
        yield _heading(_("It collides with other mods:"))
        yield from _listed([_collision(content, each, titles) for each in report.collisions])
    if added := Counter(edit.kind for edit in report.edits if edit.action == "adds"):
        yield _heading(_("It adds:"))
        counts: list[Piece] = []
        for place, (kind, (icon, title)) in enumerate(
            (each for each in KINDS.items() if each[0] in added), 1
        ):
            counts += [Icon(icon), f" {_(title)}: {added[kind]}", "      " if place % 4 else "\n"]
        yield counts[:-1]
    for action, heading in (("changes", _("It changes:")), ("replaces", _("It replaces:"))):
        if edits := [edit for edit in report.edits if edit.action == action]:
            yield _heading(heading)
            yield from _listed([_entry(content, edit) for edit in edits])


def _manifest_lines(manifest: Manifest) -> Iterator[Text]:
    version, author = manifest.version, manifest.author
    facts = [
        version and _("Version {version}").format(version=version),
        author and _("By {author}").format(author=author),
        manifest.requires and _("Needs {mods}").format(mods=_joined(manifest.requires)),
    ]
    if any(facts):
        yield [Span("  •  ".join(each for each in facts if each), theme.MUTED)]
    if manifest.description:
        yield manifest.description


def _verdict(report: ModReport) -> Iterator[Text]:
    if other := report.installed.used_instead:
        words = _("{this} is not used, since {other} is the same mod and is no older.")
        yield words.format(this=printable(report.installed.path.name), other=printable(other.name))
        return
    if report.missing:
        words = _("Add these mods first: {mods}").format(mods=_joined(report.missing))
        yield [Span(words, theme.BAD, bold=True)]
    elif not report.content:
        yield [Span(_("It cannot be played with until these are mended:"), theme.BAD, bold=True)]
    elif report.is_on and report.needs_on:
        words = _("Switch on: {mods}").format(mods=_joined([mod.title for mod in report.needs_on]))
        yield [Span(words, theme.BAD, bold=True)]
    elif report.problems:
        yield _heading(_("It can be played with, but it has problems:"))
    else:
        yield [Span(_("No problems."), theme.GOOD, bold=True)]
    yield from (f"• {problem}" for problem in report.problems)


def _heading(words: str) -> Text:
    return [Span(words, theme.GOLD, bold=True)]


def _joined(names: Sequence[str]) -> str:
    return printable(", ".join(names))


def _listed(lines: Sequence[Text]) -> Iterator[Text]:
    yield from lines[:MOST_LISTED]
    if len(lines) > MOST_LISTED:
        yield _("And {count} more.").format(count=len(lines) - MOST_LISTED)


def _entry(content: Content, touched: Edit | Collision) -> list[Piece]:
    """Its name, and the fields as a modder writes them."""
    icon, title = KINDS[touched.kind]
    entry = content.entries.get(touched.kind, {}).get(touched.id)
    name = translate_content(getattr(entry, "name", "")) or f"{_(title)}: {touched.id}"
    fields = f" ({', '.join(touched.fields)})" if touched.fields else ""
    return [Icon(icon), f" {name}", Span(fields, theme.MUTED)]


def _collision(content: Content, collision: Collision, titles: Mapping[str, str]) -> Text:
    words = _("“{winner}” overrides “{loser}”.")
    outcome = words.format(winner=titles[collision.winner], loser=titles[collision.loser])
    return [*_entry(content, collision), f": {outcome}"]
