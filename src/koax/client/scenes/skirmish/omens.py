"""The preview of a round, sorted by fighter."""

from typing import NamedTuple

from koax.core.rules.events import Reacted, StoodAgain
from koax.core.skirmish.events import AttackAimed
from koax.core.skirmish.intents import Bombard, Intent, Pursue
from koax.core.skirmish.preview import Foresight, preview
from koax.core.skirmish.skirmish import Skirmish


class Fate(NamedTuple):
    """What the round does to a fighter, given median rolls."""

    loss: int
    wounded: bool
    dies: bool
    falls: tuple[int, int]
    """The best chance that any one action has of felling it, as so many out of so many."""
    reaction: str | None


class Threat(NamedTuple):
    """The most that an enemy's attack takes from one hero; or if it hits none, its roll."""

    figure: int
    hits: bool
    area: bool


class Omens:
    def __init__(self, skirmish: Skirmish) -> None:
        self.skirmish = skirmish
        self.preview = preview(skirmish)
        self.intents: dict[int, Intent] = {each.fighter: each.intent for each in skirmish.intents}
        self.deeds: dict[int, list[Foresight]] = {fighter: [] for fighter in skirmish.initiative}
        for foresight in self.preview.foresights:
            self.deeds[foresight.fighter].append(foresight)
        self.fates = self._fates()
        self.threats = {enemy: self._threat_of(enemy) for enemy in self.deeds}

    def lands(self, enemy: int) -> bool:
        """Whether an enemy will get as far as letting its attack loose."""
        return any(type(each) is AttackAimed for deed in self.deeds[enemy] for each in deed.events)

    def _threat_of(self, fighter: int) -> Threat | None:
        intent = self.intents.get(fighter)
        if not isinstance(intent, Pursue | Bombard):
            return None
        harms = (harm for deed in self.deeds[fighter] for harm in deed.harms)
        taken = [
            each.most for each in harms if self.skirmish.fighters[each.fighter].hero is not None
        ]
        return Threat(max(taken, default=intent.roll), bool(taken), isinstance(intent, Bombard))

    def _fates(self) -> dict[int, Fate]:
        after = self.preview.after
        wounded = {each.fighter for each in after.events if type(each) is StoodAgain}
        reactions = {each.target: each.reaction for each in after.events if type(each) is Reacted}
        falls = dict.fromkeys(self.deeds, (0, 1))
        for foresight in self.preview.foresights:
            for harm in foresight.harms:
                best, out_of = falls[harm.fighter]
                if harm.falls * out_of > best * foresight.outcomes:
                    falls[harm.fighter] = harm.falls, foresight.outcomes
        fates = {}
        for id in self.deeds:
            now, then = self.skirmish.fighters[id], after.fighters[id]
            loss = now.health - (0 if id in wounded else then.health)
            fates[id] = Fate(loss, id in wounded, not then.alive, falls[id], reactions.get(id))
        return fates
