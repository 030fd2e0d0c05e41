"""Searches one class's parts, in one kind of fight, for sets that do more together than apart."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from koax.core.dice import Dice, derive
from koax.core.journey.content import Content
from koax.core.setup import HeroSetup, Setup
from koax.lab.audit.content_edits import strings_in
from koax.lab.audit.damage_meter import BLANK, damage_dealt
from koax.lab.audit.parts import MOST_HELD, Part, fit_together, parts_for, setup_with
from koax.lab.estimates import Estimate
from koax.lab.intervals import ratio

Parts = tuple[Part, ...]
"""Sorted."""

LOADOUTS = 100
RELATED_PAIRS = 200
HUBS = 3
SHORTLIST = 12
"""These four are multiplied by the effort."""
LOADOUTS_A_LEAD = 20
PASSIVES_IN_A_LOADOUT = 8
FIRST_ROLL = range(1)
SHORTLIST_ROLLS = range(1, 4)
CONFIRMED_SETS = 4
CONFIRMING_ROLLS = 12
FIGHTS_A_ROLL = {"duel": 3}
"""One Duel says little, since a clash deals all or nothing."""
SETS_A_PART = 2
THIRD_PART_GAIN = 1.25
"""A set of three must do this much better than a pair to rank above it."""


class SynergySearch:
    def __init__(self, content: Content, hero_class: str, kind: str, seed: str) -> None:
        self.content, self.hero_class, self.kind = content, hero_class, kind
        self.seed = f"{seed} {hero_class} {kind}"
        self.dice = Dice(derive(self.seed, "search"))
        self.parts = parts_for(content, hero_class)
        self.damage = cache(self._damage)

    def best_sets(self, effort: int = 1) -> list[tuple[Parts, Estimate]]:
        """With each one's excess as a share of base damage, on rolls that did not choose it."""
        found = [*self._related_pairs(RELATED_PAIRS * effort), *self._leads(LOADOUTS * effort)]
        best = self._best(found, FIRST_ROLL, SHORTLIST)
        for hubs in (self._enablers(), dict.fromkeys(part for parts in best for part in parts)):
            found += self._with_every_part([*hubs][: HUBS * effort])
        shortlist = self._best(found, FIRST_ROLL, SHORTLIST * effort)
        shortlist += self._joined(shortlist[:SHORTLIST])
        chosen = self._best(shortlist, SHORTLIST_ROLLS, CONFIRMED_SETS)
        fresh = range(SHORTLIST_ROLLS.stop, SHORTLIST_ROLLS.stop + CONFIRMING_ROLLS * effort)
        starting = Setup(heroes=(HeroSetup(self.hero_class),))
        bases = [self._measure(starting, roll) for roll in fresh]
        confirmed = (
            (parts, ratio(zip(self.excesses(parts, fresh), bases, strict=True))) for parts in chosen
        )
        return [(parts, estimate) for parts, estimate in confirmed if estimate]

    def excesses(self, parts: Parts, rolls: range) -> list[int]:
        """For each roll, what the parts add together less the sum of what each adds alone.

        A part that does harm alone counts as adding nothing, or two bad ones would look good.
        """

        def gain(held: Parts, roll: int) -> int:
            return self.damage(held, roll) - self.damage((), roll)

        helpful = [part for part in parts if sum(gain((part,), roll) for roll in rolls) > 0]
        return [gain(parts, roll) - sum(gain((part,), roll) for part in helpful) for roll in rolls]

    def _score(self, parts: Parts, rolls: range = FIRST_ROLL) -> int:
        return sum(self.excesses(parts, rolls))

    def _damage(self, parts: Parts, roll: int) -> int:
        return self._measure(setup_with(self.hero_class, parts, BLANK.id), roll)

    def _measure(self, party: Setup, roll: int) -> int:
        seeds = (f"{self.seed} {roll} {each}" for each in range(FIGHTS_A_ROLL.get(self.kind, 1)))
        return sum(damage_dealt(self.content, party, self.kind, seed) for seed in seeds)

    def _related_pairs(self, count: int) -> list[Parts]:
        """Pairs whose data name the same status, element or reaction. Rare names come first."""
        content = self.content
        naming: dict[str, list[Part]] = {
            name: [] for name in (*content.statuses, *content.elements, *content.reactions)
        }
        for part in self.parts:
            for name in naming.keys() & strings_in(content.entries[part[0]][part[1]]):
                naming[name].append(part)
        pairs: list[Parts] = [
            pair
            for parts in sorted(naming.values(), key=len)
            for pair in self.dice.shuffled([*combinations(sorted(parts), 2)])
        ]
        return [*dict.fromkeys(pairs)][:count]

    def _leads(self, count: int) -> list[Parts]:
        """From the random loadouts that most beat the sum of their parts, the parts that did it."""
        loadouts = [self._loadout() for _ in range(count)]
        loadouts.sort(key=self._score, reverse=True)
        leads: list[Parts] = []
        for loadout in loadouts[: count // LOADOUTS_A_LEAD]:
            excess_without = {
                part: self._score(tuple(each for each in loadout if each != part))
                for part in loadout
            }
            needed = sorted(sorted(loadout, key=excess_without.__getitem__)[:3])
            leads += [*combinations(needed, 2), tuple(needed)]
        return leads

    def _enablers(self) -> list[Part]:
        """Other parts, by how many times holding every skill multiplies their damage."""
        skills = tuple(sorted(part for part in self.parts if part[0] == "skills"))

        def interaction(part: Part) -> float:
            skilled = self.damage(tuple(sorted((*skills, part))), 0)
            return skilled / max(1, self.damage((part,), 0), self.damage((), 0))

        held = (part for part in self.parts if part[0] != "skills")
        return sorted(held, key=interaction, reverse=True)

    def _with_every_part(self, hubs: Sequence[Part]) -> list[Parts]:
        return [tuple(sorted((hub, part))) for hub in hubs for part in self.parts if part != hub]

    def _loadout(self) -> Parts:
        parts: list[Part] = []
        for kind in dict.fromkeys(kind for kind, _ in self.parts):
            of_kind = [part for part in self.parts if part[0] == kind]
            parts += self.dice.sample(of_kind, MOST_HELD.get(kind, PASSIVES_IN_A_LOADOUT))
        return tuple(sorted(parts))

    @staticmethod
    def _joined(sets: Sequence[Parts]) -> list[Parts]:
        """Sets of three, from two good pairs that share a part."""
        unions = (tuple(sorted({*one, *other})) for one, other in combinations(sets, 2))
        return [parts for parts in unions if len(parts) == 3 and fit_together(parts)]

    def _best(self, sets: Iterable[Parts], rolls: range, count: int) -> list[Parts]:
        def score(parts: Parts) -> float:
            return self._score(parts, rolls) / THIRD_PART_GAIN ** (len(parts) - 2)

        best: list[Parts] = []
        uses = Counter[Part]()
        for parts in sorted(dict.fromkeys(sets), key=score, reverse=True):
            if len(best) == count or score(parts) <= 0:
                break
            if any(uses[part] >= SETS_A_PART for part in parts):
                continue
            if all(score(parts) >= score(pair) for pair in combinations(parts, 2)):
                best.append(parts)
                uses.update(parts)
        return best
