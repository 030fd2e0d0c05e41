"""What a fight's own rule costs a hero, beyond the figures that the other estimates read."""

from koax.core.party.battle import PartyBattle
from koax.core.rules.cause import Cause
from koax.core.rules.effects import Spend
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import fire, run_queue

TRIAL_HITS = 3
STACKS_WORTH_A_SWAP = 3


def toll_of_a_hit(battle: PartyBattle, hero: Fighter, enemy: Fighter) -> int:
    """The health that the rule takes for each hit on a hero, averaged over the next few."""
    rule = battle.encounter.rule
    if not (rule and rule.status):
        return 0
    twin = battle.copy(battle.party.copy())
    victim = twin.fighters[hero.id]
    twin.set_health(victim, victim.sheet.max_health)
    for _ in range(TRIAL_HITS):
        fire(twin, "hurt", Cause(victim, twin.fighters[enemy.id], "", suffered=True))
        run_queue(twin)
    return (victim.sheet.max_health - victim.health) // TRIAL_HITS


def needs_a_swap(battle: PartyBattle, hero: Fighter) -> bool:
    """Whether a hero has piled up an ailment that being swapped in again would take away."""
    for armed in hero.sheet.triggers.get("swap", ()):
        for effect in armed.trigger.effects:
            if type(effect) is Spend and battle.content.statuses[effect.status].harmful:
                return hero.stacks(effect.status) >= STACKS_WORTH_A_SWAP
    return False
