"""Words for the actions and intents of a Skirmish, and for what they will do."""

from koax.core.messages import Event
from koax.core.rules import events as told
from koax.core.rules.fighter import Fighter
from koax.core.skirmish import actions as do
from koax.core.skirmish.events import AttackAimed, Shoved
from koax.core.skirmish.intents import Advance, Bombard, Intent, Pursue
from koax.core.skirmish.preview import Foresight, Harm
from koax.core.skirmish.skirmish import Skirmish
from koax.core.tuning import FISTS
from koax.text.grammar import percent, span
from koax.text.names import fighter_name, name_of, origin_name
from koax.text.translation import _


def action_name(skirmish: Skirmish, fighter: Fighter, action: do.HeroAction | Intent) -> str:
    content = skirmish.content
    match action:
        case do.Wield(weapon=weapon):
            return origin_name(content, weapon or FISTS)
        case do.Cast(slot=slot) | Pursue(slot=slot) | Bombard(slot=slot):
            return name_of(content, "cards", fighter.cards[slot])
        case do.UseItem(item=item):
            return name_of(content, "equipment", item)
        case do.Walk() | Advance():
            return _("Move")
        case do.Brace():
            return _("Guard")
        case do.Search():
            return _("Search the crate")
        case do.Regrip():
            return _("Rearrange")


def describe_intent(skirmish: Skirmish, intent: Intent) -> str:
    if isinstance(intent, Advance):
        return _("Closes in on {hero}.").format(hero=fighter_name(skirmish, intent.target))
    if isinstance(intent, Bombard):
        return _("Has rolled {roll}, for whoever stands on the marked cells.").format(
            roll=intent.roll
        )
    return _("Has rolled {roll}, and follows {hero}.").format(
        roll=intent.roll, hero=fighter_name(skirmish, intent.target)
    )


def describe_harm(skirmish: Skirmish, foresight: Foresight, harm: Harm, name: str = "") -> str:
    """Under the name of whoever suffers it, unless another is given."""
    if not harm.falls:
        words = _("{name}: {damage}")
    elif skirmish.fighters[harm.fighter].hero is None:
        words = _("{name}: {damage}, kills {chance}")
    else:
        words = _("{name}: {damage}, fells {chance}")
    return words.format(
        name=name or fighter_name(skirmish, harm.fighter),
        damage=span(harm.least, harm.most),
        chance=f"{percent(harm.falls, foresight.outcomes)}%",
    )


def side_effects(skirmish: Skirmish, foresight: Foresight, on: int | None = None) -> list[str]:
    """All that an action does besides damage, each thing once: to anyone, or only `on` one."""
    if foresight.lapses:
        return [_("Lapses")]
    content, found = skirmish.content, []
    wanted = foresight.action.target if isinstance(foresight.action, do.Aimed) else None
    for event in [each for each in foresight.events if on in (None, _subject(each))]:
        match event:
            case AttackAimed(target=target) if wanted not in (None, target):
                found.append(_("Turns to another"))
            case told.Reacted(reaction):
                found.append(name_of(content, "reactions", reaction))
            case told.StatusGained(status=status):
                found.append(name_of(content, "statuses", status))
            case told.Healed(amount=amount):
                found.append(_("Heals {amount}").format(amount=amount))
            case told.Shielded(amount=amount) if amount > 0:
                found.append(_("Shield {amount}").format(amount=amount))
            case told.Stunned():
                found.append(_("Stuns"))
            case told.Resisted():
                found.append(_("No effect"))
            case Shoved():
                found.append(_("Shoves"))
    return list(dict.fromkeys(found))


def _subject(event: Event) -> int | None:
    return event.fighter if isinstance(event, Shoved) else getattr(event, "target", None)
