"""What a profile has opened: its difficulties and unlocks, and how near the rest are."""

from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.content import Content
from koax.core.journey.difficulty import STANDARD, Difficulty
from koax.core.journey.unlocks import Unlock
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.setup import Ids, Setup
from koax.storage.achievement_awarding import profile_fact
from koax.storage.profile import Profile


class Tally(NamedTuple):
    reached: int
    needed: int

    @property
    def share(self) -> float:
        return self.reached / self.needed


class Progress(NamedTuple):
    profile: Profile
    content: Content
    everything_open: bool = False
    """The player's option. Deeds and wins are still counted under it."""

    def setup(self, setup: Setup) -> Setup:
        """A journey as this profile sets out on it. A given `difficulty` or `carried` stands."""
        profile, usual = self.profile, self.usual_difficulty
        return replace(
            setup,
            kept=profile.kept_in(self.content),
            carried=setup.carried or profile.carried or UNSET,
            difficulty=setup.difficulty or (usual.id if usual else UNSET),
            locked=tuple(each.id for each in self.locked) or UNSET,
            bosses=UNSET if self.everything_open else self._bosses_to_draw(),
            introductory=self._needs_introduction() or UNSET,
        )

    def _bosses_to_draw(self) -> Ids:
        """The usual ones on a first journey. Later, those that are new, where a map has any."""
        if self.profile.difficulty_step is None:
            return ()
        known = {*self.profile.met.encounters, *(b for each in self.locked for b in each.bosses)}
        return tuple(
            boss
            for each in self.content.crossing
            for boss in [boss for boss in each.bosses if boss not in known] or each.bosses
        )

    def _needs_introduction(self) -> bool:
        """Until the player has met every kind of fight."""
        encounters, met = self.content.encounters, self.profile.met.encounters
        return len({encounters[each].kind for each in met if each in encounters}) < len(FIGHT_KINDS)

    # The ladder

    @property
    def difficulties(self) -> list[Difficulty]:
        """Those that are open, from the gentlest."""
        hardest = self.profile.hardest_open(self.content)
        return [e for e in self.content.ladder if e.step <= hardest or self.everything_open]

    @property
    def usual_difficulty(self) -> Difficulty | None:
        """The one played last, or opened since. A new profile's is the gentlest."""
        step, difficulties = self.profile.difficulty_step, self.difficulties
        if step is None or not difficulties:
            return next(iter(difficulties), None)
        return min(difficulties, key=lambda each: abs(each.step - step))

    def has_won(self, difficulty: Difficulty) -> bool:
        return self.profile.hardest_won is not None and difficulty.step <= self.profile.hardest_won

    def difficulty_opened_in(self, game: str) -> Difficulty | None:
        hardest = self.profile.hardest_open(self.content)
        if self.profile.climbed_in != game or hardest in (STANDARD, self.profile.hardest_won):
            return None
        return next((each for each in self.content.ladder if each.step == hardest), None)

    # Unlocks

    def deed(self, unlock: Unlock) -> Achievement:
        return self.content.achievements[unlock.achievement]

    def is_earned(self, unlock: Unlock) -> bool:
        return unlock.achievement in self.profile.achievements

    @property
    def locked(self) -> list[Unlock]:
        unlocks = () if self.everything_open else self.content.unlocks.values()
        return [each for each in unlocks if each.entries and not self.is_earned(each)]

    def unlocked_in(self, game: str) -> list[Unlock]:
        earned_in = self.profile.earned_in
        unlocks = () if self.everything_open else self.content.unlocks.values()
        return [e for e in unlocks if e.entries and earned_in.get(e.achievement) == game]

    def nearest(self) -> list[Unlock]:
        """Locked ones: the next in the content's order, and then the most nearly earned.

        Of several that count the same thing, only the first is told.
        """

        def share(unlock: Unlock) -> float:
            tally = self.tally(self.deed(unlock))
            return tally.share if tally else 0

        locked, by_count = self.locked, dict[str, Unlock]()
        for unlock in locked[:1] + sorted(locked[1:], key=share, reverse=True):
            goal = self.deed(unlock).goal
            by_count.setdefault(goal.fact if goal else unlock.id, unlock)
        return list(by_count.values())

    def tally(self, achievement: Achievement) -> Tally | None:
        """The best so far, for an achievement that counts something."""
        goal = achievement.goal
        if goal is None or goal.least is None:
            return None
        total = profile_fact(self.profile, goal.fact)
        best = self.profile.bests.get(achievement.id, 0) if total is None else total
        return Tally(min(best, goal.least), goal.least)
