"""The party's history, an entry at a time."""

from typing import assert_never

from koax.core.party import history
from koax.core.party.content import PartyContent
from koax.core.party.history import Entry
from koax.text.names import name_of, rank_name
from koax.text.translation import _, ngettext


def describe_entry(content: PartyContent, entry: Entry) -> str:  # noqa: C901 - a flat table
    what = ""
    match entry:
        case history.PartyStarted(at=at):
            if at is None:
                return _("The party set out.")
            words = _("The party set out on {year}-{month:02}-{day:02} at {time}.")
            return words.format(year=at.year, month=at.month, day=at.day, time=f"{at:%H:%M}")
        case history.PartyRankChanged():
            return _("The party's rank is now {rank}.").format(rank=rank_name(entry.rank))
        case history.PartyEnded():
            return _("Every hero is dead. The party has ended.")
        case history.HeroAdded():
            what = name_of(content, "classes", entry.hero_class)
            named = entry.name != what
            words = (
                _("{hero} the {what} joined the party.") if named else _("{hero} joined the party.")
            )
        case history.EquipmentAcquired():
            words = _("{hero} picked up the {what}.")
            what = name_of(content, "equipment", entry.equipment)
        case history.EquipmentDiscarded():
            words = _("{hero} left the {what} behind.")
            what = name_of(content, "equipment", entry.equipment)
        case history.HeroWounded(wounds=wounds):
            words = ngettext("{hero} took a wound.", "{hero} now has {what} wounds.", wounds)
            what = str(wounds)
        case history.HeroDied(will_return=True):
            words = _("{hero} died, and waits for Charon's ferry.")
        case history.HeroDied():
            words = _("{hero} died.")
        case history.HeroRankChanged():
            words, what = _("{hero} reached the {what} rank."), rank_name(entry.rank)
        case history.SkillUnlocked():
            words, what = _("{hero} learned {what}."), name_of(content, "skills", entry.skill)
        case history.HeroRevived():
            words = _("Charon brought {hero} back.")
        case _:
            assert_never(entry)
    return words.format(hero=entry.name, what=what)
