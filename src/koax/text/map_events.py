"""The stakes of a choice in an event, what a prize pays, and what a choice or an ending needs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import assert_never

from msgspec.structs import replace

from koax.core.journey import map_event_outcomes as do
from koax.core.journey.content import Content
from koax.core.journey.definitions import Choice, MapEvent, Prize, Requirement
from koax.core.journey.journey import Journey
from koax.core.journey.map_event_outcomes import AnyOutcome
from koax.core.party.definitions import Skill
from koax.text.grammar import capitalised, coins, listed, paragraph, sentence, sentences
from koax.text.names import fight_name, name_of
from koax.text.powers import describe_power, power_clauses
from koax.text.translation import N_, _, ngettext, translate_content

_NOTHING_TO_GAIN = N_("The party would gain nothing by it.")
_WHY_NOT: dict[type[AnyOutcome], str] = {
    do.Pay: N_("The party has too few coins."),
    do.Wound: N_("Nobody could survive another wound."),
    do.Cure: N_("Nobody is wounded."),
    do.Forfeit: N_("The party has no such piece to give."),
    do.LoseRelic: N_("The party has no such relic to give."),
    do.Absolve: N_("Nobody bears a curse or owes a fare."),
    do.Recruit: N_("The party is full."),
    do.Health: N_("Everyone is at full health."),
    do.Upgrade: N_("Every card is upgraded."),
}
"""Why an outcome cannot happen, or would give nothing."""
_CARDS_ON_OFFER = {
    "common": N_("the cards on offer are common"),
    "uncommon": N_("the cards on offer are uncommon"),
    "rare": N_("the cards on offer are rare"),
}
_CHOOSE_A_CARD = {
    None: N_("choose a card"),
    "common": N_("choose a common card"),
    "uncommon": N_("choose an uncommon card"),
    "rare": N_("choose a rare card"),
}


def why_closed(journey: Journey, map_event: MapEvent, choice: Choice) -> str | None:
    if map_event.choices.index(choice) in map_event.open_choices(journey):
        return None
    if not choice.needs.holds(journey):
        return describe_requirement(journey.content, choice.needs)
    impossible = [
        each for each in (*choice.cost, *choice.outcomes) if not each.is_possible(journey)
    ]
    return _(_WHY_NOT.get(type((impossible or choice.gains)[0]), _NOTHING_TO_GAIN))


def describe_choice(content: Content, choice: Choice) -> str:
    """What it costs, what it may bring, and at what odds."""
    if choice.chance == 100:
        return describe_outcomes(content, (*choice.cost, *choice.outcomes)) or _("Nothing happens.")
    odds = [
        _("{chance}% chance: {outcomes}").format(
            chance=chance,
            outcomes=listed(_clauses(content, sorted(outcomes, key=_has_rules)))
            or _("nothing happens"),
        )
        for chance, outcomes in (
            (choice.chance, choice.outcomes),
            (100 - choice.chance, choice.failure),
        )
    ]
    return paragraph([describe_outcomes(content, choice.cost), sentences(odds)])


def describe_skill(content: Content, skill: Skill) -> str:
    """Its rules, and each choice of the event that it pays out, if it has one."""
    choices = content.events[skill.payout].choices if skill.payout else ()
    offers = [f"{place}) {describe_choice(content, each)}" for place, each in enumerate(choices, 1)]
    return paragraph([describe_power(content, skill), *offers])


def _has_rules(outcome: AnyOutcome) -> bool:
    """Such a one is listed last, or what follows would seem to be among its rules."""
    return isinstance(outcome, do.Boon | do.Mark)


def describe_outcomes(content: Content, outcomes: Iterable[AnyOutcome]) -> str:
    return sentences(_clauses(content, outcomes))


def describe_prize(content: Content, prize: Prize) -> str:
    cards = sentence(_(_CARDS_ON_OFFER[prize.rarity])) if prize.rarity else ""
    return paragraph([cards, describe_outcomes(content, prize.outcomes)])


def describe_fare(content: Content) -> str:
    """Empty if a return costs nothing."""
    revival = content.tuning.revival
    if revival is None:
        return ""
    return _("Each return costs {coins}, which any jetty takes. Until it is paid: {rules}").format(
        coins=coins(revival.fare), rules=sentence(_one_stack(content, revival.mark))
    )


def why_offered(content: Content, needs: Requirement) -> str:
    """What the party has, or has done, that opens a choice or an event. Empty for an open one."""
    return translate_content(needs.reason) or capitalised(listed(_needs(content, needs)))


def describe_requirement(content: Content, needs: Requirement) -> str:
    """Empty if nothing is needed."""
    wanted = listed(_needs(content, needs))
    return sentence(_("needs {things}").format(things=wanted)) if wanted else ""


def _needs(content: Content, needs: Requirement) -> Iterator[str]:
    if needs.hero_class:
        hero = name_of(content, "classes", needs.hero_class)
        yield _("the {hero} in the party").format(hero=hero)
    if needs.equipment:
        yield name_of(content, "equipment", needs.equipment)
    if needs.relic:
        yield name_of(content, "relics", needs.relic)
    if needs.mark:
        yield name_of(content, "statuses", needs.mark)
    if needs.flags or needs.without_flags:
        yield _("the right choice earlier in the journey")
    if needs.most_wipes == 0:
        yield _("a journey with no wipe")
    elif count := needs.most_wipes:
        yield ngettext("at most {count} wipe", "at most {count} wipes", count).format(count=count)
    if needs.nobody_lost:
        yield _("every hero alive")
    if needs.somebody_lost:
        yield _("a hero who has died")


def _clauses(content: Content, outcomes: Iterable[AnyOutcome]) -> list[str]:
    """An outcome that is repeated is told once, with its count."""
    clauses = (_counted(content, outcome, count) for outcome, count in Counter(outcomes).items())
    return list(dict.fromkeys(clauses))


def _counted(content: Content, outcome: AnyOutcome, count: int) -> str:
    if count == 1:
        return _clause(content, outcome)
    if isinstance(outcome, do.Upgrade):
        return _("make {count} upgrades to cards").format(count=count)
    words = _("{clause} (\N{MULTIPLICATION SIGN}{count})")
    return words.format(clause=_clause(content, outcome), count=count)


def _clause(content: Content, outcome: AnyOutcome) -> str:  # noqa: C901 - a flat table
    match outcome:
        case do.Coins(amount=amount):
            words = _("lose {what}") if amount < 0 else _("gain {what}")
            return words.format(what=coins(abs(amount)))
        case do.Pay():
            return _("pay {coins}").format(coins=coins(outcome.coins))
        case do.Health(percent=100):
            return _("every hero heals fully")
        case do.Health(percent=percent):
            loss, gain = _("every hero loses {percent}% health"), _("every hero heals {percent}%")
            return (loss if percent < 0 else gain).format(percent=abs(percent))
        case do.Wound():
            return _("the healthiest hero takes a wound")
        case do.Cure():
            return _("mend one wound")
        case do.Experience():
            return _("every hero gains {amount} experience").format(amount=outcome.amount)
        case do.Piece(equipment=piece):
            anything = _("find a piece of equipment")
            return _about(content, "equipment", piece, _("receive the {name}"), anything)
        case do.Die(die=die):
            return _about(content, "mana_dice", die, _("receive the {name}"), _("find a mana die"))
        case do.Forfeit(equipment=piece):
            anything = _("lose a random piece of equipment")
            return _about(content, "equipment", piece, _("give up the {name}"), anything)
        case do.Cards():
            return _cards(content, outcome)
        case do.Upgrade():
            return _("upgrade a card")
        case do.FindRelic(relic=relic):
            anything = _("choose a relic") if outcome.choices > 1 else _("find a relic")
            return _about(content, "relics", relic, _("receive the relic {name}"), anything)
        case do.LoseRelic(relic=relic):
            oldest = _("give up the party's oldest relic")
            return _about(content, "relics", relic, _("give up the relic {name}"), oldest)
        case do.Mark(status=status):
            return _("{status} for the rest of the journey: {rules}").format(
                status=name_of(content, "statuses", status),
                rules=_one_stack(content, status),
            )
        case do.Absolve():
            return _("lift every lasting curse and unpaid fare")
        case do.NextEvent():
            return _("the story goes on")
        case do.Boon():
            return _boon(content, outcome)
        case do.Recruit(hero_class=hero):
            return _about(content, "classes", hero, _("the {name} joins"), _("a hero joins"))
        case do.Flag():
            return _("this will be remembered")
        case do.Fight():
            encounter = content.encounters[outcome.encounter]
            words = (
                _("a {kind} follows: {name}")
                if encounter.tier == "fight"
                else _("a hard {kind} follows: {name}")
            )
            name = name_of(content, "encounters", encounter.id)
            return words.format(kind=fight_name(encounter.kind), name=name)
        case _:
            assert_never(outcome)


def _about(content: Content, kind: str, entry_id: str | None, named: str, unnamed: str) -> str:
    return named.format(name=name_of(content, kind, entry_id)) if entry_id else unnamed


def _cards(content: Content, offer: do.Cards) -> str:
    if len(offer.cards) == 1:
        return _("take the card {name}").format(name=name_of(content, "cards", offer.cards[0]))
    element = None if offer.cards else offer.element
    anything = _(_CHOOSE_A_CARD[None if offer.cards else offer.rarity])
    return _about(content, "elements", element, _("choose a card of {name}"), anything)


def _one_stack(content: Content, status: str) -> str:
    """Its rules as one clause, without how often it stacks."""
    return "; ".join(power_clauses(content, replace(content.statuses[status], max_stacks=1)))


def _boon(content: Content, boon: do.Boon) -> str:
    return ngettext(
        "{status} for the next fight: {rules}",
        "{status} for {count} fights: {rules}",
        boon.fights,
    ).format(
        status=name_of(content, "statuses", boon.status),
        count=boon.fights,
        rules=_one_stack(content, boon.status),
    )
