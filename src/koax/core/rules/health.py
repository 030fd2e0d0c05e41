"""Losing and regaining health, wounds and death within a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.enemy_phases import begin_phase_if_due, least_health
from koax.core.rules.events import Damaged, Died, Healed, PhaseHeld, StoodAgain
from koax.core.rules.statuses import clear_aura, end_statuses, recover
from koax.core.rules.triggers import fire, try_rescue

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.fighter import Fighter


def lose_health(
    battle: Battle,
    target: Fighter,
    damage: int,
    *,
    source: Fighter | None,
    origin: str,
    element: str = NEUTRAL,
    absorbed: int = 0,
) -> bool:
    """Take `damage` off health, and tell whether that felled the target."""
    floor = least_health(target) if target.sheet.phases else 0
    lost = min(damage, target.health - floor)
    health = target.health - lost
    battle.set_health(target, health)
    battle.events.append(
        Damaged(
            source=source.id if source else None,
            target=target.id,
            amount=lost,
            absorbed=absorbed,
            health=health,
            shield=target.shield,
            element=element,
            origin=origin,
        )
    )
    if health:
        if target.sheet.phases:
            begin_phase_if_due(battle, target)
            if lost < damage:
                battle.events.append(PhaseHeld(target.id))
        return False
    _cancel_queued_effects(battle, source, target)
    if not try_rescue(battle, Cause(target, source, origin, amount=damage, element=element)):
        _fall(battle, source, target, origin)
    return True


def heal(battle: Battle, target: Fighter, amount: int) -> None:
    gained = min(amount, target.sheet.max_health - target.health)
    if gained > 0 and target.alive:
        battle.set_health(target, target.health + gained)
        battle.events.append(Healed(target.id, gained, target.health))
        fire(battle, "heal", Cause(target, None, "", amount=gained))


def _cancel_queued_effects(battle: Battle, source: Fighter | None, target: Fighter) -> None:
    """Cancel, for a target that fell, the queued effects of this attack and of its statuses."""
    for _, cause in battle.queue:
        same_blow = cause.owner is source and source is not target
        if same_blow or (cause.other is target and target.has_status(cause.origin)):
            cause.spared += (target.id,)


def _fall(battle: Battle, source: Fighter | None, target: Fighter, origin: str) -> None:
    if target.hero is not None:
        battle.events += battle.party.wound(target.hero)
        hero = battle.party.heroes[target.hero]
        if hero.alive:
            _stand_again(battle, target)
            fire(battle, "wound", Cause(target, source, origin))
            return
    _die(battle, source, target, origin)


def _stand_again(battle: Battle, fighter: Fighter) -> None:
    battle.catch_up_with_hero(fighter)
    fighter.safe_until = battle.tick + battle.safe_ticks_after_wound()
    clear_aura(battle, fighter)
    end_statuses(battle, fighter, list(fighter.statuses))
    recover(battle, fighter)
    battle.events.append(StoodAgain(fighter.id, fighter.health))


def _die(battle: Battle, killer: Fighter | None, victim: Fighter, origin: str) -> None:
    victim.alive = victim.on_field = False
    killer = battle.credit_kill(killer, victim)
    battle.events.append(Died(victim.id, killer.id if killer else None))
    if killer and killer.alive and killer.side is not victim.side:
        if killer.hero is not None:
            battle.events += battle.party.record_kill(killer.hero)
            battle.catch_up_with_hero(killer)
        fire(battle, "kill", Cause(killer, victim, origin))
    fire(battle, "death", Cause(victim, killer, origin))
    battle.on_death(victim)
