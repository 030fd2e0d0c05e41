"""The preview of a round, arranged by fighter for the screen to draw."""

from functools import cached_property
from typing import NamedTuple

from koax.client.screens.skirmish.hits import Hit, hits_in
from koax.core.preview import results
from koax.core.skirmish.board import Cells
from koax.core.skirmish.intents import Intent
from koax.core.skirmish.outcomes import OutcomeSearch
from koax.core.skirmish.plans import budget_of
from koax.core.skirmish.preview import ActionPreview, preview
from koax.core.skirmish.skirmish import Skirmish

WORK_PER_FRAME = 150
"""Actions played times fighters, since a play copies every fighter. It is about 1.5 ms."""
PLAYS_ON_A_PRESS = 1000


class FighterPreview(NamedTuple):
    """What the round does to a fighter."""

    loss: int
    """Given median rolls."""
    fall: results.Fall | None
    """An enemy's with median rolls, and a hero's worst with any rolls."""
    sure: bool
    """Whether that is so whatever the dice show."""
    reaction: str | None
    """One that is set off on it whatever the dice show."""
    unknown: bool
    """For a hero: the search is unfinished or has given up, so no fall is ruled out."""


class Threat(NamedTuple):
    """Where an enemy's blow lands; or, if it is not expected to be struck, where it is aimed."""

    cells: Cells
    lands: bool


def is_sure_to_win(skirmish: Skirmish) -> bool:
    """Whether the planned round wins whatever the dice show, as far as a short search can tell."""
    after = preview(skirmish).after
    if after.contested or not after.heroes:
        return False
    search = OutcomeSearch(skirmish, most_plays=PLAYS_ON_A_PRESS)
    search.run()
    if search.outcomes is None:
        return False
    falls, doomed = search.outcomes.falls, results.falls(after.events)
    enemies = (each for each in doomed if each in falls and after.fighters[each].hero is None)
    return all(None not in falls[each] for each in enemies)


class RoundPreview:
    def __init__(self, skirmish: Skirmish) -> None:
        self.skirmish = skirmish
        self.median = preview(skirmish)
        self.intents: dict[int, Intent] = {each.fighter: each.intent for each in skirmish.intents}
        self.actions: dict[int, list[ActionPreview]] = {
            fighter: [] for fighter in skirmish.initiative
        }
        for previewed in self.median.actions:
            self.actions[previewed.fighter].append(previewed)
        self.search = OutcomeSearch(skirmish)

    # These are worked out on first use, which is a frame later than the preview itself.

    @cached_property
    def outcomes(self) -> dict[int, FighterPreview]:
        return self._outcomes()

    @cached_property
    def hits(self) -> list[Hit]:
        return hits_in(self.skirmish, self.median.after.events)

    @cached_property
    def threats(self) -> dict[int, Threat]:
        return {each: self._threat_of(each) for each in self.intents if each in self.actions}

    @cached_property
    def mana_left(self) -> dict[int, int]:
        return {each.id: budget_of(self.skirmish, each).mana for each in self.skirmish.heroes}

    def search_further(self) -> bool:
        """Do one frame's share of the search. True if that has ended it."""
        if not self.search.running:
            return False
        self.search.run(max(1, WORK_PER_FRAME // len(self.skirmish.fighters)))
        if self.search.running:
            return False
        self.outcomes = self._outcomes()
        return True

    def _threat_of(self, enemy: int) -> Threat:
        if cells := next((each.cells for each in self.actions[enemy]), None):
            return Threat(cells, True)
        return Threat(
            self.intents[enemy].cells(self.skirmish, self.skirmish.fighters[enemy]), False
        )

    def _outcomes(self) -> dict[int, FighterPreview]:
        after, searched = self.median.after, self.search.outcomes
        median, unlucky = results.falls(after.events), results.falls(self.median.unlucky_round)
        certain = searched.reactions if searched else ()
        reactions = {
            each.target: each.reaction
            for each in results.reactions(after.content, after.events)
            if (each.target, each.reaction) in certain
        }
        outcomes = {}
        for id in self.actions:
            fighter = self.skirmish.fighters[id]
            is_hero = fighter.hero is not None
            possible = searched.falls[id] if searched else {median.get(id), unlucky.get(id)}
            fall = results.worst_fall(possible) if is_hero else median.get(id)
            sure = searched is not None and possible == {fall}
            outcomes[id] = FighterPreview(
                loss=fighter.health - (0 if id in median else after.fighters[id].health),
                fall=fall,
                sure=sure,
                reaction=reactions.get(id),
                unknown=is_hero and searched is None,
            )
        return outcomes
