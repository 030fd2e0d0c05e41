"""Decides whether an event produced after a rollback is the same as one that was already shown.

Another player's command shifts the dice and the timing, so the same blow may come back with another
amount, tick or position. An event's identity is therefore its type and the fields that say who did
what. Text and flags always count. A number may be an id or a mere value, so every other field must
be listed in `FIELD_ROLES`: one that is not raises an error, and fails tests/net/test_rollback.py.
"""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from msgspec import inspect

from koax.content.type_info import Shape, shape_of, split_metadata
from koax.core.messages import Event


class Roles(NamedTuple):
    """Field names, separated by spaces."""

    ids: str = ""
    """Those that say who or what: a difference makes it another event."""
    values: str = ""
    """Those that may differ after a rollback."""


FIELD_ROLES = {
    # core.rules
    "RewardsGranted": Roles(values="experience coins"),
    "CardPlayed": Roles(ids="fighter", values="slot ready_at"),
    "Damaged": Roles(ids="source target", values="amount absorbed health shield"),
    "Resisted": Roles(ids="target source"),
    "Healed": Roles(ids="target", values="amount health"),
    "Shielded": Roles(ids="target", values="amount shield"),
    "AuraChanged": Roles(ids="target", values="until"),
    "Reacted": Roles(ids="source target"),
    "StatusGained": Roles(ids="target", values="until stacks"),
    "StacksLost": Roles(ids="target", values="stacks"),
    "CardGrew": Roles(ids="fighter", values="growth"),
    "StatusEnded": Roles(ids="target"),
    "Stunned": Roles(ids="target", values="until"),
    "Recovered": Roles(ids="target"),
    "CooldownsChanged": Roles(ids="target", values="ready_at"),
    "ManaChanged": Roles(ids="target", values="mana"),
    "Looted": Roles(ids="fighter", values="coins"),
    "Triggered": Roles(ids="fighter"),
    "StoodAgain": Roles(ids="fighter", values="health"),
    "PhaseBegan": Roles(ids="fighter phase"),
    "PhaseHeld": Roles(ids="fighter"),
    "Died": Roles(ids="fighter", values="killer"),
    "RiverRose": Roles(values="damage"),
    # core.duel
    "ChampionEntered": Roles(ids="hero fighter"),
    "FriendHelped": Roles(ids="hero"),
    "Clashed": Roles(
        ids="champion", values="turn hero_pick enemy_pick hero_roll enemy_roll spare_roll"
    ),
    # core.hunt
    "Swapped": Roles(ids="seat leaving entering"),
    "WeaponStruck": Roles(ids="fighter target"),
    "WindowOpened": Roles(ids="beast", values="until"),
    "WindowClosed": Roles(ids="beast"),
    "Staggered": Roles(ids="beast source"),
    "ThreatMarked": Roles(ids="source", values="areas lands_at"),
    "ThreatLanded": Roles(ids="source", values="areas"),
    "Dashed": Roles(ids="fighter"),
    "Dodged": Roles(ids="fighter"),
    "Relayed": Roles(ids="source target"),
    "MechanicRaised": Roles(ids="beast", values="until"),
    "MechanicAdvanced": Roles(ids="source", values="worth meter"),
    "MechanicBroken": Roles(ids="beast", values="source"),
    "MechanicFailed": Roles(ids="beast", values="fury"),
    "Summoned": Roles(ids="fighter"),
    "BeastEnraged": Roles(ids="beast", values="phase"),
    # core.skirmish
    "EnemiesSpawned": Roles(values="fighters enemies"),
    "FightersPlaced": Roles(values="fighters cells"),
    "InitiativeChanged": Roles(values="queue"),
    "RoundStarted": Roles(values="round"),
    "ManaRolled": Roles(ids="fighter", values="dice faces mana"),
    "TargetSelected": Roles(ids="fighter target", values="cell"),
    "PlanCommitted": Roles(ids="seat"),
    "TurnStarted": Roles(ids="fighter"),
    "MovedToBack": Roles(ids="fighter"),
    "TurnEnded": Roles(ids="fighter"),
    "RoundEnded": Roles(values="round"),
    "Walked": Roles(ids="fighter", values="path"),
    "Shoved": Roles(ids="fighter", values="start end"),
    "AttackAimed": Roles(ids="fighter target", values="cell radius"),
    "ActionLapsed": Roles(ids="fighter"),
    "GuardChanged": Roles(ids="fighter"),
    "CrateSearched": Roles(ids="fighter", values="cell"),
    "CellsStruck": Roles(ids="fighter", values="cells"),
    "Collided": Roles(ids="fighter other", values="cell"),
    "Sank": Roles(ids="fighter", values="cell"),
    "GroundChanged": Roles(values="cells"),
    "GroundSurged": Roles(values="cells"),
    "WaveAnnounced": Roles(values="cells enemies"),
    "RisingBlocked": Roles(ids="fighter", values="cell"),
    "GoalAdvanced": Roles(values="progress"),
    "IntentDeclared": Roles(ids="fighter", values="intent"),
    "ActionDeclared": Roles(ids="fighter", values="action"),
    "ActionCancelled": Roles(ids="fighter", values="action"),
    "ActionPerformed": Roles(ids="fighter", values="action"),
    # core.party
    "PartyStarted": Roles(values="at"),
    "HeroAdded": Roles(ids="hero"),
    "EquipmentAcquired": Roles(ids="hero"),
    "HeroWounded": Roles(ids="hero", values="wounds"),
    "EquipmentDiscarded": Roles(ids="hero"),
    "HeroDied": Roles(ids="hero"),
    "HeroRankChanged": Roles(ids="hero"),
    "SkillUnlocked": Roles(ids="hero"),
    "HeroRevived": Roles(ids="hero"),
    # core.journey
    "MapEntered": Roles(values="depth"),
    "Travelled": Roles(ids="node"),
    "CoinsChanged": Roles(values="change coins"),
    "HealthChanged": Roles(ids="hero", values="change health"),
    "WoundMended": Roles(ids="hero", values="wounds"),
    "CardTaken": Roles(ids="hero"),
    "CardUpgraded": Roles(ids="hero"),
    "ItemTaken": Roles(ids="hero"),
    "ItemsChanged": Roles(ids="hero", values="equipment mana_dice"),
    "HeroRenamed": Roles(ids="hero"),
    "BoonGained": Roles(values="fights"),
    "MarkGained": Roles(ids="hero"),
    "MarkRemoved": Roles(ids="hero"),
    "ChoiceMade": Roles(ids="choice"),
    "LevelEarned": Roles(ids="hero", values="level"),
    "LevelGained": Roles(ids="hero", values="level points"),
    "HeroesSaved": Roles(values="heroes"),
    "LegacyOffered": Roles(ids="legacy", values="offers"),
    "SkillKept": Roles(ids="legacy"),
}


def identity_of(event: Event) -> Hashable:
    kind = type(event)
    return kind, *[getattr(event, name) for name in identifying_fields(kind)]


@cache
def identifying_fields(kind: type[Event]) -> tuple[str, ...]:
    shape, roles = shape_of(kind), FIELD_ROLES.get(kind.__name__, Roles())
    assert isinstance(shape, inspect.StructType)
    ids, values = roles.ids.split(), roles.values.split()
    unlisted = [field for field in shape.fields if field.name not in (*ids, *values)]
    if unknown := [field.name for field in unlisted if not _is_text_or_flag(field.type)]:
        raise TypeError(f"FIELD_ROLES must list {unknown} of {kind.__name__} as ids or values")
    return (*ids, *(field.name for field in unlisted))


def _is_text_or_flag(annotated: Shape) -> bool:
    match shape := split_metadata(annotated)[0]:
        case inspect.UnionType():
            return all(map(_is_text_or_flag, shape.types))
        case inspect.StrType() | inspect.LiteralType() | inspect.EnumType():
            return True
        case _:
            return isinstance(shape, inspect.BoolType | inspect.NoneType)
