"""Rule text for what only a Skirmish has: aimed blows, enemies' traits, hazards and side goals."""

from koax.core.party.content import PartyContent
from koax.core.rules.aim import Shape
from koax.core.rules.cards import Card
from koax.core.rules.powers import Enemy
from koax.core.skirmish.definitions import ElementChange, Goal, Hazard, Task
from koax.text.effects import effects_clause
from koax.text.grammar import coins, listed, paragraph, sentence
from koax.text.names import name_of
from koax.text.translation import N_, _, ngettext

SHAPES: dict[Shape, str] = {
    "cell": N_("Strikes the marked cell."),
    "cross": N_("Strikes a cell and the four beside it."),
    "sweep": N_("Strikes the three cells in front of it."),
    "ring": N_("Strikes all the cells around it."),
    "line": N_("Strikes everyone in a straight line."),
    "shot": N_("Strikes the first fighter in a straight line."),
    "charge": N_("Runs in a straight line, into whatever is there."),
    "sight": N_("Follows its target anywhere in reach and in sight."),
}


def describe_aim(content: PartyContent, card: Card) -> str:
    """Empty for a card that has no aim."""
    if not (aim := card.aim):
        return ""
    shape = N_("Strikes the marked cells.") if card.area else SHAPES.get(aim.shape)
    parts = [
        _(shape) if shape else "",
        _("The hero at whom it is aimed cannot walk.") if aim.holds else "",
        _("Breaks a guard.") if aim.breaks_guard else "",
    ]
    if aim.leaves:
        parts.append(_("Leaves {hazard}.").format(hazard=name_of(content, "hazards", aim.leaves)))
    if aim.raises:
        enemy = name_of(content, "enemies", aim.raises)
        parts.append(_("Adds one {enemy} to the next wave.").format(enemy=enemy))
    return paragraph(parts)


def enemy_traits(enemy: Enemy) -> list[str]:
    traits = [_("Cannot be pushed.")] if enemy.anchored else []
    return [*traits, _("The ground does nothing to it.")] if enemy.floats else traits


def describe_hazard(content: PartyContent, hazard: Hazard) -> list[str]:
    """A line for each of its rules."""
    lines = _footing_and_damage(content, hazard)
    if hazard.effects:
        effects = effects_clause(content, hazard.effects, for_bearer=True)
        words = _("On ending a round here: {effects}.")
        words = words if hazard.erupts else _("On being pushed or ending a round here: {effects}.")
        lines.append(words.format(effects=effects))
    if hazard.lasts is not None:
        words = ngettext(
            "Gone after {count} round.", "Gone after {count} rounds.", hazard.lasts + 1
        )
        lines.append(words.format(count=hazard.lasts + 1))
    return lines + [_change(content, hazard, change) for change in hazard.changes]


def describe_goal(goal: Goal) -> str:
    """What is to be done. `goal_reward` tells what it pays."""
    task = _task(goal.task, goal.count).format(count=goal.count)
    if goal.by_round:
        task = _("{task} by round {number}").format(task=task, number=goal.by_round)
    return sentence(task)


def goal_reward(goal: Goal) -> str:
    """As in "10 coins and 1 experience each"."""
    rewards = [coins(goal.coins)] if goal.coins else []
    if goal.experience:
        rewards.append(_("{amount} experience each").format(amount=goal.experience))
    return listed(rewards)


def ground_figure(content: PartyContent, damage: int) -> str:
    """As in "5 (15 or more to an enemy)": danger raises an enemy's share as it does its health."""
    percent = content.tuning.skirmish.ground_percent if content.tuning.skirmish else 100
    words = _("{damage} ({more} or more to an enemy)")
    return words.format(damage=damage, more=damage * percent // 100)


def _footing_and_damage(content: PartyContent, hazard: Hazard) -> list[str]:
    lines, harm = [], _("Whoever is pushed in takes {damage}, and again as each round ends.")
    if hazard.footing == "deep":
        lines.append(_("An enemy who is pushed in drowns."))
        harm = _("Heroes and leaders stop at the edge, and take {damage}.")
    elif hazard.footing == "solid":
        lines.append(_("Blocks the way."))
        harm = _("Whoever is pushed into it takes {damage}.")
    elif hazard.footing == "slippery":
        lines.append(_("Whoever is pushed onto it slides on."))
    if hazard.erupts:
        harm = _("Whoever ends a round here takes {damage}.")
    return (
        [*lines, harm.format(damage=ground_figure(content, hazard.damage))]
        if hazard.damage
        else lines
    )


def _change(content: PartyContent, hazard: Hazard, change: ElementChange) -> str:
    results = []
    if change.damage:
        results.append(
            _("hits everyone in the patch for {damage}").format(
                damage=ground_figure(content, change.damage)
            )
        )
    if change.into is None:
        results.append(_("clears the patch"))
    elif change.into != hazard.id:
        into = name_of(content, "hazards", change.into)
        results.append(_("turns the patch into {hazard}").format(hazard=into))
    element = name_of(content, "elements", change.element)
    return _("{element} {result}.").format(element=element, result=listed(results))


def _task(task: Task, count: int) -> str:
    tasks: dict[Task, str] = {
        "sinkings": ngettext("drown {count} enemy", "drown {count} enemies", count),
        "ground_kills": ngettext(
            "kill {count} enemy with the ground", "kill {count} enemies with the ground", count
        ),
        "collisions": ngettext(
            "make an enemy collide {count} time", "make enemies collide {count} times", count
        ),
        "turned_blows": ngettext(
            "have the horde hurt its own {count} time",
            "have the horde hurt its own {count} times",
            count,
        ),
        "blocks": ngettext("block {count} rising enemy", "block {count} rising enemies", count),
        "crate": _("open the marked crate"),
        "lantern": ngettext(
            "keep the lantern from taking {count} blow",
            "keep the lantern from taking {count} blows",
            count,
        ),
    }
    return tasks[task]
