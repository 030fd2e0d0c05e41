"""The phases after a wipe or the final victory, in which the player keeps a skill for good."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import UNSET

from koax.core.fields import EncounterId, EnemyId
from koax.core.journey.commands import KeepSkill, Restart
from koax.core.journey.events import JourneyWon, LegacyOffered, SkillKept
from koax.core.journey.phase import Phase
from koax.core.messages import Command, Reason, Rejected
from koax.core.party.party import KeptSkill

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey


def keepable_skills(journey: Journey) -> tuple[KeptSkill, ...]:
    """The skills that the party's heroes had acquired, unless this legacy has paid before."""
    if not journey.keeps_skills or journey.legacy in journey.paid_legacies:
        return ()
    party, skills = journey.party, journey.content.skills
    owned = (KeptSkill(hero.hero_class, skill) for hero in party.heroes for skill in hero.skills)
    return tuple(
        each
        for each in dict.fromkeys(owned)
        if each not in party.kept and not skills[each.skill].is_one_time
    )


class KeepingSkill(Phase, frozen=True):
    def open(self, journey: Journey) -> None:
        if offers := keepable_skills(journey):
            journey.events.append(LegacyOffered(journey.legacy, offers))

    def options(self, journey: Journey) -> list[Command]:
        return [KeepSkill(each.hero_class, each.skill) for each in keepable_skills(journey)]

    def keep(self, journey: Journey, command: KeepSkill) -> None:
        kept = KeptSkill(command.hero_class, command.skill)
        if kept not in keepable_skills(journey):
            raise Rejected(Reason.SKILL_NOT_OFFERED)
        journey.party.keep(kept)
        journey.events.append(SkillKept(journey.legacy, kept.hero_class, kept.skill))


class Wipe(KeepingSkill, frozen=True):
    encounter: EncounterId
    killer: EnemyId | None
    origin: str
    """The card, status or reaction that dealt the last blow, or the river."""
    enemies_left: int = 0
    health_left: int = 0
    """The percentage that the first of those enemies still had, rounded up."""

    def options(self, journey: Journey) -> list[Command]:
        return super().options(journey) or [Restart()]

    def handle(self, journey: Journey, command: Command) -> None:
        if isinstance(command, KeepSkill):
            self.keep(journey, command)
        elif not isinstance(command, Restart) or keepable_skills(journey):
            raise Rejected(Reason.WRONG_PHASE)
        if command.carried is not UNSET:
            journey.party.carry(command.carried)
        journey.legacy += 1
        journey.restart_map(command.at)


class Victory(KeepingSkill, frozen=True, tag="Triumph"):
    """The last boss has fallen. The journey is over once its skill is kept."""

    def open(self, journey: Journey) -> None:
        if journey.ending is None:
            earned = [
                each for each in journey.content.endings.values() if each.needs.holds(journey)
            ]
            journey.ending = max(earned, key=lambda ending: ending.merit).id
            journey.events.append(JourneyWon(journey.ending))
        super().open(journey)
        if not keepable_skills(journey):
            self._close(journey)

    def handle(self, journey: Journey, command: Command) -> None:
        if not isinstance(command, KeepSkill):
            raise Rejected(Reason.WRONG_PHASE)
        self.keep(journey, command)
        self._close(journey)

    def _close(self, journey: Journey) -> None:
        journey.legacy += 1
        journey.move_on(Ended())


class Ended(Phase, frozen=True):
    abandoned: bool = False

    def options(self, journey: Journey) -> list[Command]:
        return []

    def handle(self, journey: Journey, command: Command) -> None:
        raise Rejected(Reason.GAME_OVER)
