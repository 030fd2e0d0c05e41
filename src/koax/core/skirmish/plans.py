"""Declaring and cancelling heroes' actions. Nothing is paid until an action is performed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.messages import Reason, Rejected
from koax.core.party.hero import HANDS
from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish.actions import (
    Ability,
    Aimed,
    Brace,
    Budget,
    Cast,
    HeroAction,
    Regrip,
    Search,
    Shove,
    UseItem,
    Walk,
    Wield,
)
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.events import TargetSelected
from koax.core.skirmish.holds import holders
from koax.core.skirmish.messages import ActionCancelled, ActionDeclared, Plans
from koax.core.skirmish.movement import move_ends, move_range
from koax.core.skirmish.simulation import simulate_until_turn

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def plan_of(skirmish: Skirmish, fighter: Fighter) -> list[HeroAction]:
    return [declared.action for declared in skirmish.plans if declared.fighter == fighter.id]


def budget_of(
    skirmish: Skirmish, fighter: Fighter, plan: Iterable[HeroAction] | None = None
) -> Budget:
    """What is left after a plan: by default, the one that the hero has declared."""
    sheet, equipment = fighter.sheet, skirmish.hero_of(fighter).equipment
    budget = Budget(cell_of(fighter), sheet.actions, sheet.free_actions, fighter.mana, equipment)
    for action in plan_of(skirmish, fighter) if plan is None else plan:
        budget = budget_after(skirmish, fighter, budget, action)
    return budget


def budget_after(
    skirmish: Skirmish, fighter: Fighter, budget: Budget, action: HeroAction
) -> Budget:
    if action.can_be_free and budget.free_actions:
        budget = replace(budget, free_actions=budget.free_actions - 1)
    else:
        budget = replace(budget, actions=budget.actions - 1)
    return action.spend(skirmish, fighter, budget)


def rejection_of(
    skirmish: Skirmish, fighter: Fighter, budget: Budget, action: HeroAction
) -> Rejected | None:
    """Why a hero with this budget could not declare an action, reach aside."""
    if fighter.stunned_until:
        return Rejected(Reason.STUNNED)
    if budget.actions <= 0 and not (action.can_be_free and budget.free_actions):
        return Rejected(Reason.NO_ACTIONS_LEFT)
    try:
        action.check(skirmish, fighter, budget)
    except Rejected as refused:
        return refused
    return None


def can_guard_after(skirmish: Skirmish, fighter: Fighter, actions: Iterable[HeroAction]) -> bool:
    """Whether a hero could still declare a guard, having added these actions to its plan."""
    budget = budget_of(skirmish, fighter, [*plan_of(skirmish, fighter), *actions])
    return rejection_of(skirmish, fighter, budget, Brace()) is None


def declare(skirmish: Skirmish, fighter: Fighter, actions: tuple[HeroAction, ...]) -> None:
    if not actions:
        raise Rejected(Reason.NO_SUCH_ACTION)
    plans, budget = skirmish.plans, budget_of(skirmish, fighter)
    for action in actions:
        check_declaration(skirmish, plans, fighter, budget, action)
        plans += (ActionDeclared(fighter.id, action),)
        budget = budget_after(skirmish, fighter, budget, action)
    for declared in plans[len(skirmish.plans) :]:
        skirmish.events.append(declared)
        action = declared.action
        if isinstance(action, Walk | Search):
            skirmish.events.append(TargetSelected(fighter.id, None, action.cell))
        elif isinstance(action, Aimed) and action.target is not None:
            cell = cell_of(skirmish.fighters[action.target])
            skirmish.events.append(TargetSelected(fighter.id, action.target, cell))
    skirmish.plans = plans


def cancel(skirmish: Skirmish, fighter: Fighter, index: int) -> None:
    """Remove one action, and any later actions of that hero that are no longer valid."""
    places = [place for place, each in enumerate(skirmish.plans) if each.fighter == fighter.id]
    if not 0 <= index < len(places):
        raise Rejected(Reason.NO_SUCH_ACTION)
    place = places[index]
    plans, dropped = skirmish.plans[:place], [skirmish.plans[place]]
    budget = budget_of(skirmish, fighter, plan_of(skirmish, fighter)[:index])
    for declared in skirmish.plans[place + 1 :]:
        if declared.fighter != fighter.id:
            plans += (declared,)
            continue
        try:
            check_declaration(skirmish, plans, fighter, budget, declared.action)
        except Rejected:
            dropped.append(declared)
        else:
            plans += (declared,)
            budget = budget_after(skirmish, fighter, budget, declared.action)
    skirmish.plans = plans
    skirmish.events += [ActionCancelled(fighter.id, each.action) for each in dropped]


def check_declaration(
    skirmish: Skirmish, plans: Plans, fighter: Fighter, budget: Budget, action: HeroAction
) -> None:
    """Raise `Rejected` unless the action is affordable, and in reach now or by the hero's turn."""
    if refused := rejection_of(skirmish, fighter, budget, action):
        raise refused
    if not action.reaches(skirmish, fighter, budget.cell):
        later = simulate_until_turn(skirmish, fighter, plans)
        actor = later.fighters[fighter.id]
        if not action.reaches(later, actor, cell_of(actor)):
            is_held = isinstance(action, Walk) and holders(later, actor)
            raise Rejected(Reason.HELD if is_held else Reason.OUT_OF_REACH)


def usable_abilities(skirmish: Skirmish, fighter: Fighter, budget: Budget) -> list[Ability]:
    """The weapons, cards, items and shove that a hero with this budget has, aimed at nobody."""
    content = skirmish.content
    abilities: list[Ability] = []
    if budget.actions > 0:
        abilities += [Wield(None, weapon) for weapon in budget.weapons(content)]
        abilities += [
            Cast(None, slot)
            for slot, card in enumerate(fighter.cards)
            if fighter.ready_at[slot] <= skirmish.tick
            and slot not in budget.played
            and content.card_forms[card].mana <= budget.mana
        ]
        if skirmish.shove_cells and not budget.shoved:
            abilities.append(Shove(None))
    if budget.actions > 0 or budget.free_actions:
        held = dict.fromkeys(budget.equipment[:HANDS])
        abilities += [UseItem(None, piece) for piece in held if content.equipment[piece].use]
    return abilities


def legal_actions(skirmish: Skirmish, fighter: Fighter) -> Iterator[HeroAction]:
    """What a hero could declare next, with everyone where they stand now."""
    budget = budget_of(skirmish, fighter)
    if fighter.stunned_until or not (budget.actions > 0 or budget.free_actions):
        return
    for ability in usable_abilities(skirmish, fighter, budget):
        if isinstance(ability, UseItem) and not ability.use(skirmish).reach:
            yield ability
            continue
        in_reach = ability.reach(skirmish, fighter, budget.cell) & skirmish.occupied[Side.ENEMIES]
        yield from (replace(ability, target=each.id) for each in skirmish.standing_on(in_reach))
    ends = move_ends(skirmish, fighter, move_range(skirmish, fighter, budget.cell))
    yield from map(Walk, sorted(ends - {budget.cell}))
    for second in range(HANDS, len(budget.equipment)):
        yield from (Regrip(first, second) for first in range(HANDS))
    if budget.actions > 0:
        crates = (Search(cell) for cell in skirmish.closed_crates if cell not in budget.searched)
        yield from (each for each in crates if each.reaches(skirmish, fighter, budget.cell))
        if not budget.guarding:
            yield Brace()
