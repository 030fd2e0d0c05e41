"""A line of the log for each event that all fights share."""

from koax.core.messages import Event
from koax.core.party.battle import PartyBattle
from koax.core.party.history import Entry
from koax.core.rules import events as told
from koax.core.rules.units import NEVER
from koax.text.conditions import stacks_of
from koax.text.grammar import coins, listed, turns, turns_until
from koax.text.history import describe_entry
from koax.text.names import fighter_name, name_of, origin_name
from koax.text.translation import _, translate_content

Line = tuple[int, str, object]
"""Whom it names, its words, and the one thing besides that they mention."""


def describe_event(battle: PartyBattle, event: Event) -> str | None:
    """None for an event that is not worth a line, or that belongs to one kind of fight."""
    if isinstance(event, Entry):
        return describe_entry(battle.content, event)
    if isinstance(event, told.Damaged):
        return _damage(battle, event)
    if line := _about_fighter(battle, event):
        fighter, words, what = line
        return words.format(name=fighter_name(battle, fighter), what=what)
    return _about_fight(battle, event)


def _damage(battle: PartyBattle, hit: told.Damaged) -> str:
    words = _("{name} takes {amount} damage from {origin}.")
    if hit.absorbed and hit.amount:
        words = _("{name} takes {amount} damage from {origin}, and blocks {absorbed}.")
    elif hit.absorbed:
        words = _("{name} blocks all {absorbed} damage from {origin}.")
    by_enemy = hit.source is not None and battle.fighters[hit.source].hero is None
    return words.format(
        name=fighter_name(battle, hit.target),
        amount=hit.amount,
        origin=origin_name(battle.content, hit.origin, is_enemy=by_enemy),
        absorbed=hit.absorbed,
    )


def _about_fighter(battle: PartyBattle, event: Event) -> Line | None:  # noqa: C901 - a flat table
    content = battle.content
    match event:
        case told.CardPlayed(fighter, card=card):
            return fighter, _("{name} plays {what}."), name_of(content, "cards", card)
        case told.Resisted(target):
            return target, _("The hit does nothing to {name}."), None
        case told.Healed(target, amount):
            return target, _("{name} regains {what} health."), amount
        case told.Shielded(target, amount) if amount < 0:
            return target, _("{name}'s shield breaks."), None
        case told.Shielded(target, amount):
            return target, _("{name} gains {what} shield."), amount
        case told.AuraChanged(target, str(aura)):
            return target, _("{name} has an aura of {what}."), name_of(content, "elements", aura)
        case told.Reacted(reaction, source):
            return source, _("{name} sets off {what}!"), name_of(content, "reactions", reaction)
        case told.StatusGained(target, status, stacks=stacks) if stacks > 1:
            return target, _("{name} now has {what}."), stacks_of(content, status, stacks)
        case told.StacksLost(target, status, stacks):
            return target, _("{name} now has {what}."), stacks_of(content, status, stacks)
        case told.CardGrew(fighter, card):
            return fighter, _("{name}'s {what} grows."), name_of(content, "cards", card)
        case told.StatusGained(target, status):
            return target, _("{name} now has {what}."), name_of(content, "statuses", status)
        case told.StatusEnded(target, status):
            return target, _("{name} no longer has {what}."), name_of(content, "statuses", status)
        case told.Stunned(target):
            return target, _("{name} is stunned."), None
        case told.Recovered(target):
            return target, _("{name} is no longer stunned."), None
        case told.CooldownsChanged():
            return _cooldowns(battle, event)
        case told.Looted(fighter, amount):
            less = _("{name} takes {what} from the reward.")
            words = less if amount < 0 else _("{name} adds {what} to the reward.")
            return fighter, words, coins(abs(amount))
        case told.Triggered(fighter, power) if power == battle.fighters[fighter].sheet.creature.id:
            return fighter, _("The power of {name} takes effect."), None
        case told.Triggered(fighter, power):
            return fighter, _("{name}: {what} takes effect."), origin_name(content, power)
        case told.StoodAgain(fighter, health):
            return fighter, _("{name} fights on, with {what} health."), health
        case told.PhaseBegan(fighter, phase):
            name = translate_content(battle.fighters[fighter].sheet.phases[phase].name)
            return fighter, _("{name} begins a new phase: {what}."), name
        case told.PhaseHeld(fighter):
            return fighter, _("{name} holds on: this phase has only just begun."), None
        case told.Died(fighter) if battle.fighters[fighter].hero is None:
            # The party's history tells of a hero's death.
            return fighter, _("{name} dies."), None
    return None


def _cooldowns(battle: PartyBattle, changed: told.CooldownsChanged) -> Line:
    cards = zip(battle.fighters[changed.target].cards, changed.ready_at, strict=False)
    waiting = [
        f"{name_of(battle.content, 'cards', card)} ({turns(turns_until(ready_at, battle.tick))})"
        for card, ready_at in cards
        if battle.tick < ready_at < NEVER
    ]
    if waiting:
        return changed.target, _("{name} now waits for {what}."), listed(waiting)
    return changed.target, _("{name} has no card left to wait for."), None


def _about_fight(battle: PartyBattle, event: Event) -> str | None:
    match event:
        case told.BattleStarted(encounter):
            name = name_of(battle.content, "encounters", encounter)
            return _("The fight begins: {name}.").format(name=name)
        case told.BattlePaused():
            return _("The fight is paused.")
        case told.BattleResumed():
            return _("The fight goes on.")
        case told.BattleFinished(won):
            return _("The fight is won.") if won else _("The fight is lost.")
        case told.RewardsGranted(experience, amount):
            words = _("Won: {experience} experience and {coins}.")
            return words.format(experience=experience, coins=coins(amount))
        case told.RiverRose(damage):
            return _("The river rises: {damage} damage to everyone.").format(damage=damage)
    return None
