"""Words for the actions and intents of a Skirmish, and for what they will do."""

from collections import Counter
from collections.abc import Sequence

from koax.core.messages import Event
from koax.core.preview.results import reactions
from koax.core.rules import events as told
from koax.core.rules.fighter import Fighter
from koax.core.rules.tuning import FISTS
from koax.core.skirmish import actions as do
from koax.core.skirmish.events import AttackAimed, Collided, GroundChanged, Sank, Shoved, Walked
from koax.core.skirmish.intents import Advance, Blow, Bombard, Intent, Pursue
from koax.core.skirmish.preview import ActionPreview, Harm
from koax.core.skirmish.skirmish import Skirmish
from koax.text.effects import describe_effects
from koax.text.grammar import paragraph, percent, span
from koax.text.names import fighter_name, name_of, origin_name
from koax.text.skirmish_rules import describe_aim
from koax.text.translation import N_, _

PUSHES = {Shoved: N_("Shoves"), Collided: N_("Collides"), Sank: N_("Drowns")}


def action_name(skirmish: Skirmish, fighter: Fighter, action: do.HeroAction | Intent) -> str:
    content = skirmish.content
    match action:
        case do.Wield(weapon=weapon):
            return origin_name(content, weapon or FISTS)
        case do.Cast(slot=slot) | Pursue(slot=slot) | Bombard(slot=slot) | Blow(slot=slot):
            return name_of(content, "cards", fighter.cards[slot])
        case do.UseItem(item=item):
            return name_of(content, "equipment", item)
        case do.Walk() | Advance():
            return _("Move")
        case do.Shove():
            return _("Shove")
        case do.Brace():
            return _("Guard")
        case do.Search():
            return _("Search the crate")
        case do.Regrip():
            return _("Rearrange")


def describe_intent(skirmish: Skirmish, enemy: Fighter, intent: Intent) -> str:
    match intent:
        case Blow(roll=roll):
            card, content = intent.card(skirmish, enemy), skirmish.content
            hits = intent.aim(skirmish, enemy).shape != "self"
            rolled = _("Has rolled {roll}.").format(roll=roll) if hits else ""
            effects = describe_effects(content, card.effects)
            return paragraph([rolled, describe_aim(content, card), effects])
        case Advance(target=target):
            return _("Closes in on {hero}.").format(hero=fighter_name(skirmish, target))
        case Bombard(roll=roll):
            return _("Has rolled {roll}, for whoever stands on the marked cells.").format(roll=roll)
        case Pursue(roll=roll, target=target):
            words = _("Has rolled {roll}, and follows {hero}.")
            return words.format(roll=roll, hero=fighter_name(skirmish, target))


def describe_harm(skirmish: Skirmish, previewed: ActionPreview, harm: Harm, name: str = "") -> str:
    """A line of damage, headed by the name of whoever takes it unless `name` is given."""
    struck = skirmish.fighters[harm.fighter]
    if not harm.falls:
        words = _("{name}: {damage}")
    elif struck.hero is None:
        words = _("{name}: {damage}, kills {chance}")
    else:
        hero = skirmish.party.heroes[struck.hero]
        is_fatal = hero.wounds + 1 >= hero.sheet.wound_limit
        words = (
            _("{name}: {damage}, kills {chance}")
            if is_fatal
            else _("{name}: {damage}, wounds {chance}")
        )
    return words.format(
        name=name or fighter_name(skirmish, harm.fighter),
        damage=span(harm.least, harm.most),
        chance=f"{percent(harm.falls, previewed.outcomes)}%",
    )


def side_effects(skirmish: Skirmish, previewed: ActionPreview, on: int | None = None) -> list[str]:
    """All that an action does besides damage, each thing once: to anyone, or only `on` one.

    What depends on the action's roll ends in a question mark.
    """
    if previewed.lapses:
        return [_("Lapses")]
    outcomes = [_effects(skirmish, previewed, each.events, on) for each in previewed.possible]
    found = []
    for words in dict.fromkeys(words for effects in outcomes for words in effects):
        amounts = [effects[words] for effects in outcomes if words in effects]
        told = words.format(amount=span(min(amounts), max(amounts))) if any(amounts) else words
        found.append(told if len(amounts) == len(outcomes) else _("{effect}?").format(effect=told))
    return found


def _effects(
    skirmish: Skirmish, previewed: ActionPreview, events: Sequence[Event], on: int | None
) -> Counter[str]:
    """The words for each thing that happens, with its amount if it has one."""
    content, action, found = skirmish.content, previewed.action, Counter[str]()
    wanted = action.target if isinstance(action, do.Aimed) else None
    working = reactions(content, events)
    for event in [each for each in events if on in (None, _subject(each))]:
        match event:
            case AttackAimed(target=target) if wanted not in (None, target):
                found[_("Turns to another")] = 0
            case Walked(path=path) if isinstance(action, do.Walk) and path[-1] != action.cell:
                found[_("Is blocked on the way")] = 0
            case told.Reacted(reaction) if event in working:
                found[name_of(content, "reactions", reaction)] = 0
            case told.StatusGained():
                found[_status(skirmish, event, named=on is None)] = 0
            case told.Healed(amount=amount):
                found[_("Heals {amount}")] += amount
            case told.Shielded(amount=amount) if amount > 0:
                found[_("Shield {amount}")] += amount
            case told.Stunned():
                found[_("Stuns")] = 0
            case told.Resisted():
                found[_("No effect")] = 0
            case Shoved() | Collided() | Sank():
                found[_(PUSHES[type(event)])] = 0
            case GroundChanged(hazard=str(hazard)):
                found[name_of(content, "hazards", hazard)] = 0
    return found


def _status(skirmish: Skirmish, gained: told.StatusGained, *, named: bool) -> str:
    """A hero's boon says whose it is, since it also shows under the enemy whose blow earns it."""
    status = skirmish.content.statuses[gained.status]
    name = name_of(skirmish.content, "statuses", status.id)
    if named and not status.harmful and any(e.id == gained.target for e in skirmish.heroes):
        hero = fighter_name(skirmish, gained.target)
        return _("{hero} gains {status}").format(hero=hero, status=name)
    return name


def _subject(event: Event) -> int | None:
    return (
        event.fighter
        if isinstance(event, Shoved | Collided | Sank)
        else getattr(event, "target", None)
    )
