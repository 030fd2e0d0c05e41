"""Plays a seed's journey or fights again with one thing changed, and tabulates the difference."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from koax.core.game import Game
from koax.core.journey.content import Content
from koax.lab.audit.playing import Wrapper, play_fight, play_journey, player
from koax.lab.audit.sample import Sample
from koax.lab.audit.tables import Table, table
from koax.lab.estimates import Differences, Estimate
from koax.lab.intervals import ratio

SMALL_HEALTH_CHANGE = 0.03
"""A change of less than this share of the party's health a fight counts as none."""


class FightChanges(NamedTuple):
    """Sums over one journey's fights: with the change, less without it."""

    fights: int
    health_kept: float
    wins: int
    ticks: int
    usual_ticks: int


PairedPlay = tuple[dict[str, int], dict[str, FightChanges]]
"""For one seed, by what was changed: the change in its journey, and in its fights."""


def journey_change(sample: Sample, content: Content, wrapper: Wrapper | None = None) -> int:
    """1 if this seed is won only with the change, and -1 if only without it."""
    game = Game.start(content, sample.job.setup(sample.number))
    play_journey(game, player(sample.job, sample.seed, wrapper))
    return game.won - sample.baseline.won


def fight_changes(
    sample: Sample, kind: str, content: Content, wrapper: Wrapper | None = None
) -> FightChanges:
    pairs = [
        (usual, play_fight(content, fight.setup, player(sample.job, sample.seed, wrapper)))
        for fight, usual in sample.fights
        if fight.kind == kind
    ]
    return FightChanges(
        len(pairs),
        sum(usual.health_lost - changed.health_lost for usual, changed in pairs),
        sum(bool(changed.won) - bool(usual.won) for usual, changed in pairs),
        sum(changed.ticks - usual.ticks for usual, changed in pairs),
        sum(usual.ticks for usual, _ in pairs),
    )


def journeys_table(names: Mapping[str, str], seeds: Sequence[Mapping[str, int]]) -> Table:
    """A seed that lacks a key would have gone the same way with that change as without."""
    rows = (
        (key, name, Differences.of(*(seed.get(key, 0) for seed in seeds)).mean())
        for key, name in names.items()
        if seeds
    )
    return table("Journeys won", "With the change, less without it.", "change", rows)


def fights_tables(
    names: Mapping[str, str], seeds: Sequence[Mapping[str, FightChanges]]
) -> dict[str, Table]:
    changes = {key: [seed[key] for seed in seeds if key in seed] for key in names}
    health = (
        (key, name, ratio((each.health_kept, each.fights) for each in changes[key]))
        for key, name in names.items()
    )
    wins = ((key, name, _fights_won(changes[key])) for key, name in names.items())
    lengths = (
        (key, name, ratio((each.ticks, each.usual_ticks) for each in changes[key]))
        for key, name in names.items()
    )
    note = "The same fights, taken from the journeys: with the change, less without it."
    return {
        "health": table("Party's health kept in a fight", note, "change", health),
        "fights": table("Fights won", note, "change", wins),
        "length": table("Length of a fight", "In points of its usual length.", "change", lengths),
    }


def _fights_won(changes: Sequence[FightChanges]) -> Estimate | None:
    """Two groups are added, a win and a loss, so that no change yet is not taken for certainty."""
    fights = sum(each.fights for each in changes)
    padded = ratio([*((each.wins, each.fights) for each in changes), (1, 1), (-1, 1)])
    if not (fights and padded):
        return None
    value = sum(each.wins for each in changes) / fights
    return Estimate(value, max(-1.0, padded.low), min(1.0, padded.high), fights)
