"""The preview of a round, sorted by fighter."""

from typing import NamedTuple

from koax.core.preview import results
from koax.core.skirmish.events import AttackAimed
from koax.core.skirmish.intents import Bombard, Intent, Pursue
from koax.core.skirmish.preview import ActionPreview, preview
from koax.core.skirmish.skirmish import Skirmish


class FighterPreview(NamedTuple):
    """What the round does to a fighter."""

    loss: int
    """Given median rolls."""
    fall: results.Fall | None
    """An enemy's with median rolls, and a hero's worst with any of the luck that is tried."""
    sure: bool
    """Whether it comes to that with all the luck that is tried."""
    falls: tuple[int, int]
    """The best chance that any one action has of felling it, as so many out of so many."""
    reaction: str | None


class Threat(NamedTuple):
    """The most that an enemy's attack takes from one hero; or if it hits none, its roll."""

    figure: int
    hits: bool
    area: bool


class RoundPreview:
    def __init__(self, skirmish: Skirmish) -> None:
        self.skirmish = skirmish
        self.preview = preview(skirmish)
        self.intents: dict[int, Intent] = {each.fighter: each.intent for each in skirmish.intents}
        self.actions: dict[int, list[ActionPreview]] = {
            fighter: [] for fighter in skirmish.initiative
        }
        for previewed in self.preview.actions:
            self.actions[previewed.fighter].append(previewed)
        self.outcomes = self._outcomes()
        self.threats = {enemy: self._threat_of(enemy) for enemy in self.actions}

    def lands(self, enemy: int) -> bool:
        """Whether an enemy will get as far as letting its attack loose."""
        return any(
            type(each) is AttackAimed
            for previewed in self.actions[enemy]
            for each in previewed.events
        )

    def _threat_of(self, fighter: int) -> Threat | None:
        intent = self.intents.get(fighter)
        if not isinstance(intent, Pursue | Bombard):
            return None
        harms = (harm for previewed in self.actions[fighter] for harm in previewed.harms)
        taken = [
            each.most for each in harms if self.skirmish.fighters[each.fighter].hero is not None
        ]
        return Threat(max(taken, default=intent.roll), bool(taken), isinstance(intent, Bombard))

    def _outcomes(self) -> dict[int, FighterPreview]:
        after, content = self.preview.after, self.skirmish.content
        rounds = after.events, *self.preview.other_rounds
        fallen = [results.falls(events) for events in rounds]
        reactions, *others = (
            {each.target: each.reaction for each in results.reactions(content, events)}
            for events in rounds
        )
        falls = dict.fromkeys(self.actions, (0, 1))
        for previewed in self.preview.actions:
            for harm in previewed.harms:
                best, out_of = falls[harm.fighter]
                if harm.falls * out_of > best * previewed.outcomes:
                    falls[harm.fighter] = harm.falls, previewed.outcomes
        outcomes = {}
        for id in self.actions:
            now, then = self.skirmish.fighters[id], after.fighters[id]
            loss = now.health - (0 if id in fallen[0] else then.health)
            ends = [each.get(id) for each in fallen]
            fall = ends[0] if now.hero is None else results.worst_fall(ends)
            sure = all(each == fall for each in ends)
            reaction = reactions.get(id)
            reaction = reaction if all(each.get(id) == reaction for each in others) else None
            outcomes[id] = FighterPreview(
                loss, fall, sure, (1, 1) if fall and sure else falls[id], reaction
            )
        return outcomes
