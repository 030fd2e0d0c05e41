"""Searches every way in which a planned round can go, to tell who may fall and who must.

The round is played by the real rules, one action at a time, with every roll and chance. That
would soon make thousands of states, but most differ only in health and shields. Those are merged
into one branch, which keeps a range for each such figure.

An action is played from both ends of a branch's ranges. If the same things happen at both ends,
they happen at every value between them too. If not (an enemy dies at one end only, say), a range is
cut in two and each part is tried. Merging may add a combination of figures that no dice can give,
but never loses one: so what the search rules out cannot happen, and what it calls certain will.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, lru_cache, partial

from msgspec import Struct
from msgspec.structs import astuple, replace

from koax.core.messages import Event
from koax.core.party.hero import HANDS
from koax.core.preview import results
from koax.core.preview.results import Fall
from koax.core.preview.rolls import LoadedDice
from koax.core.rules.events import Damaged, Healed, Shielded
from koax.core.skirmish import rounds
from koax.core.skirmish.actions import UseItem
from koax.core.skirmish.crates import take_item
from koax.core.skirmish.messages import ActionPerformed
from koax.core.skirmish.simulation import preview_copy
from koax.core.skirmish.skirmish import Skirmish

MOST_PLAYS = 10_000
"""The search gives up after playing this many actions."""

Vitals = tuple[int, ...]
"""The health and the shield of fighter 0, then those of fighter 1, and so on."""


class RoundOutcomes(Struct, frozen=True):
    falls: dict[int, set[Fall | None]]
    """For each fighter, all that the round can end in. None is no fall."""
    reactions: frozenset[tuple[int, str]]
    """Each fighter and reaction on it that happens whatever the dice show."""


class _Branch(Struct, dict=True):
    """The states, part of the way through the round, that differ only in their vitals."""

    state: Skirmish
    low: Vitals
    high: Vitals
    acting: int | None = None
    """The fighter whose turn is under way."""
    actions_done: int = 0
    finished: bool = False
    falls: frozenset[tuple[int, Fall]] = frozenset()
    reactions: frozenset[tuple[int, str]] = frozenset()
    """Those that have happened in all of the states."""

    @cached_property
    def effects(self) -> list[tuple[object, int]]:
        """The last action's events with their amounts, less all that depends on vitals alone."""
        return [_effect(event) for event in self.state.events]

    @property
    def shape(self) -> list[object]:
        """The same without the amounts, which grow with the roll."""
        return [what for what, _amount in self.effects]

    def key(self) -> Hashable:
        """Branches with the same key can be merged."""
        state = self.state
        living = [each for each in state.fighters if each.alive]
        fighters = [astuple(replace(each, health=0, shield=0)) for each in living]
        # The dead matter only through the statuses that they have inflicted.
        sources = [
            state.fighters[status.source].sheet for each in living for status in each.statuses
        ]
        heroes = [astuple(replace(each, health=0)) for each in state.party.heroes]
        progress = self.acting, self.actions_done, self.finished, state.waiting
        board = state.searched, state.hazard_cells, state.answerable, state.risings, state.reserve
        return *fighters, *sources, *heroes, progress, board, state.goal, self.falls

    def merged_with(self, other: "_Branch") -> "_Branch":
        return replace(
            self,
            low=tuple(map(min, self.low, other.low)),
            high=tuple(map(max, self.high, other.high)),
            reactions=self.reactions & other.reactions,
        )


class OutcomeSearch:
    """Runs a little at a time, so that a screen can spread it over frames."""

    def __init__(self, skirmish: Skirmish, most_plays: int = MOST_PLAYS) -> None:
        self.outcomes: RoundOutcomes | None = None
        """None until the search has finished, and for good if it gives up."""
        self.running = True
        self.plays = 0
        self._most_plays = most_plays
        self._actions = rounds.declared_actions(skirmish)
        self._work = self._search(preview_copy(skirmish))

    def run(self, plays: int = MOST_PLAYS) -> None:
        """Go on for about so many plays of an action."""
        until = self.plays + plays
        while self.running and self.plays < until:
            self.running = next(self._work, False) and self.plays < self._most_plays

    def _search(self, start: Skirmish) -> Iterator[bool]:
        """Yields True wherever it can be paused."""
        branches = [_Branch(start, _vitals(start), _vitals(start))]
        finished: list[_Branch] = []
        while branches:
            merged: dict[Hashable, _Branch] = {}
            for branch in branches:
                for played in self._successors(branch):
                    for each in (played, *self._crate_finds(branch, played)):
                        key = each.key()
                        merged[key] = each.merged_with(merged[key]) if key in merged else each
                    yield True
            finished += [each for each in merged.values() if each.finished]
            branches = [each for each in merged.values() if not each.finished]
        falls = [dict(each.falls) for each in finished]
        self.outcomes = RoundOutcomes(
            {fighter: {each.get(fighter) for each in falls} for fighter in start.initiative},
            frozenset.intersection(*[each.reactions for each in finished]),
        )

    def _successors(self, branch: _Branch) -> Iterator[_Branch]:
        """States whose ranges, once merged, take in all that the next action can lead to."""

        @lru_cache(maxsize=128)
        def play(vitals: Vitals, roll: int, successes: tuple[bool, ...]) -> _Branch:
            self.plays += 1
            state = preview_copy(branch.state)
            state.dice = LoadedDice(surplus=roll, successes=successes)
            for fighter, health, shield in zip(
                state.fighters, vitals[::2], vitals[1::2], strict=True
            ):
                state.set_health(fighter, health)
                fighter.shield = shield
            return self._play_next(branch, state)

        scripts: list[tuple[bool, ...]] = [()]
        for script in scripts:
            taken = 0
            for each in self._over_all_rolls(branch, partial(play, successes=script)):
                taken = max(taken, len(_dice_of(each).chances))
                yield each
            # The chances past the script have all failed. Each in turn is the first to succeed.
            scripts += [(*script, *[False] * failed, True) for failed in range(taken - len(script))]

    @staticmethod
    def _over_all_rolls(
        branch: _Branch, play: Callable[[Vitals, int], _Branch]
    ) -> Iterator[_Branch]:
        dice = _dice_of(play(branch.low, 0))
        # A roll is counted from 0, which is a 1 on every die that the action rolls.
        regions = [(branch.low, branch.high, 0, sum(dice.sides) - len(dice.sides))]
        while regions:
            low, high, least, most = regions.pop()
            corners = {roll: (play(low, roll), play(high, roll)) for roll in (least, most)}
            ends_agree = all(one.effects == other.effects for one, other in corners.values())
            if ends_agree and corners[least][0].shape == corners[most][0].shape:
                yield from {id(each): each for pair in corners.values() for each in pair}.values()
            elif least < most:
                middle = (least + most) // 2
                regions += [(low, high, least, middle), (low, high, middle + 1, most)]
            else:
                index, last = _find_threshold(low, high, least, play)
                regions.append((low, _with(high, index, last), least, most))
                regions.append((_with(low, index, last + 1), high, least, most))

    def _play_next(self, branch: _Branch, state: Skirmish) -> _Branch:
        """Play the next action on `state`, or after the last turn the timers."""
        acting, done = None, branch.actions_done
        if branch.acting is None:
            fighter = rounds.next_to_act(state)
            has_turn = fighter is not None and rounds.start_turn(state, fighter)
        else:
            fighter, has_turn = state.fighters[branch.acting], True
        if fighter is None:
            rounds.run_timers(state)
        else:
            actions = self._actions.get(fighter.id, [])[done:] if has_turn else []
            if actions and rounds.can_act(fighter):
                rounds.perform(state, fighter, actions[0])
            if actions[1:]:
                acting = fighter.id
            else:
                rounds.end_turn(state, fighter)
        vitals, reactions = _vitals(state), results.reactions(state.content, state.events)
        return _Branch(
            state,
            low=vitals,
            high=vitals,
            acting=acting,
            actions_done=0 if acting is None else done + 1,
            finished=fighter is None,
            falls=frozenset((dict(branch.falls) | results.falls(state.events)).items()),
            reactions=branch.reactions.union([(each.target, each.reaction) for each in reactions]),
        )

    def _crate_finds(self, before: _Branch, after: _Branch) -> Iterator[_Branch]:
        """If a crate was just opened, a state for each find that could change this round."""
        if after.state.searched == before.state.searched:
            return
        events = after.state.events
        finder = next(each.fighter for each in events if type(each) is ActionPerformed)
        hero = after.state.hero_of(after.state.fighters[finder])
        # Only a piece in hand has powers, and an item that is used up makes room for another.
        uses = sum(isinstance(action, UseItem) for action in self._actions[finder])
        if not hero.has_room("equipment") or len(hero.equipment) - uses >= HANDS:
            return
        for item in after.state.content.reward_items("equipment"):
            piece = after.state.content.equipment[item]
            if piece.modifiers or piece.triggers:
                state = preview_copy(after.state)
                take_item(state, state.fighters[finder], "equipment", item)
                self.plays += 1
                yield replace(after, state=state, low=_vitals(state), high=_vitals(state))


def _dice_of(played: _Branch) -> LoadedDice:
    assert isinstance(played.state.dice, LoadedDice)
    return played.state.dice


def _vitals(state: Skirmish) -> Vitals:
    return tuple([figure for each in state.fighters for figure in (each.health, each.shield)])


def _effect(event: Event) -> tuple[object, int]:
    match event:
        case Damaged(health=0):
            return ("fells", event.target, event.origin), 0
        case Damaged():
            return ("damages", event.target, event.origin), event.amount + event.absorbed
        case Healed():
            return ("heals", event.target), 0
        case Shielded():
            return ("shields", event.target), event.amount
        case _:
            return event, 0


def _find_threshold(
    low: Vitals, high: Vitals, roll: int, play: Callable[[Vitals, int], _Branch]
) -> tuple[int, int]:
    """Where to cut ranges whose ends play differently: an index, and the last value below."""
    at_low, at_high = play(low, roll), play(high, roll)
    # Mostly it is a hit that fells at one end only, and the health left at the other tells where.
    for one, other in zip(at_low.state.events, at_high.state.events, strict=False):
        if type(one) is Damaged and type(other) is Damaged and one.health == 0 < other.health:
            index = 2 * other.target
            if low[index] <= high[index] - other.health:
                return index, high[index] - other.health

    # Otherwise raise the figures from `low` to `high` a point at a time, until the play changes.
    path, steps = [low], []
    for index, top in enumerate(high):
        for value in range(low[index], top):
            steps.append((index, value))
            path.append(_with(path[-1], index, value + 1))
    changed = bisect_left(path, True, key=lambda each: play(each, roll).effects != at_low.effects)
    return steps[changed - 1]


def _with(vitals: Vitals, index: int, value: int) -> Vitals:
    return (*vitals[:index], value, *vitals[index + 1 :])
