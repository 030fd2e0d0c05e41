"""The tutorial for the first Hunt, during which time passes only on a key press."""

from typing import NamedTuple

from koax.client.screens.hunt.card_bar import HAND
from koax.client.ui.toolkit import CARDS, Action, SceneStack, Step
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Dashed, Swapped, ThreatLanded, WeaponStruck
from koax.core.hunt.teams import Team, reserve_of
from koax.core.messages import Event
from koax.core.rules.events import CardPlayed, Damaged, Reacted
from koax.text.translation import _


class Words(NamedTuple):
    """The steps that name a control."""

    run: str
    play: str
    swap: str
    strike: str
    dodge: str
    dash: str


def _words_for_keys(app: SceneStack) -> Words:
    hint = app.input.hint
    ways = " ".join(hint(way) for way in (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT))
    run = _("A Hunt runs in real time, but for now it waits. Run with {keys}, or click the floor.")
    dodge = _(
        "Enemies mark the floor before they strike. Step off the marks, then wait with {key}."
    )
    play = _(
        "Get in reach and play a card: {keys}, or click it. A glowing card will set off a reaction."
    )
    swap = _(
        "Cards cool down in reserve too. Swap with {key}, or a right click, to bring in fresh ones."
    )
    strike = _("Between cards, get in reach and strike with your weapon: {key}, or click it.")
    dash = _(
        "While running, dash with {key} or a double click. Nothing can hit you in a dash, "
        "and it is the only way through a wave."
    )
    return Words(
        run.format(keys=ways),
        play.format(keys=" ".join(map(hint, CARDS))),
        swap.format(key=hint(Action.SWAP)),
        strike.format(key=hint(Action.STRIKE)),
        dodge.format(key=hint(Action.UNDO)),
        dash.format(key=hint(Action.DASH)),
    )


def _words_for_touch() -> Words:
    return Words(
        _("A Hunt runs in real time, but for now it waits. Drag your left thumb anywhere to run."),
        _("Get in reach and tap a card. A glowing card will set off a reaction."),
        _("Cards cool down in reserve too. Tap the hero in reserve to bring in fresh ones."),
        _("Between cards, get in reach and tap your weapon to strike."),
        _("Enemies mark the floor before they strike. Step off the marks, then tap Wait."),
        _(
            "While running, tap this or the floor with your other thumb to dash. Nothing can hit "
            "you in a dash, and it is the only way through a wave."
        ),
    )


def steps(app: SceneStack, hunt: Hunt, team: Team) -> list[Step]:
    says = _words_for_touch() if app.input.by_touch else _words_for_keys(app)
    found = [
        Step(says.run, "hero", "ran"),
        Step(says.play, HAND, "played"),
    ]
    if reserve_of(hunt, team):
        found.append(Step(says.swap, "swap", "swapped"))
    if _can_react(hunt, team):
        react = _("Now hit the beast's aura with an element that reacts: look for the glow.")
        found.append(Step(react, HAND, "reacted"))
    found.append(Step(says.strike, "strike", "struck"))
    found.append(Step(says.dodge, "wait", "dodged"))
    found.append(Step(says.dash, "dash", "dashed"))
    if hunt.encounter.mechanics:
        wants = _(
            "This tells what the beast wants. Fill its meter in time, and it breaks; fail, and it "
            "grows furious. Cards with a star fill it. Never play one that says Fizzles."
        )
        found.append(Step(wants, "window"))
    elif hunt.encounter.window:
        window = _(
            "Save cards for the window: leave an aura, swap, and react to stagger the beast."
        )
        found.append(Step(window, "window"))
    return found


def completed_steps(team: Team, events: list[Event]) -> list[str]:
    """What the team has just done, by the names that the steps wait for."""
    done = []
    for event in events:
        match event:
            case CardPlayed(fighter) if fighter in team.members:
                done.append("played")
            case WeaponStruck(fighter) if fighter in team.members:
                done.append("struck")
            case Reacted(source=source) if source in team.members:
                done.append("reacted")
            case Swapped(team.seat):
                done.append("swapped")
            case Dashed(fighter) if fighter in team.members:
                done.append("dashed")
            case ThreatLanded():
                done.append("dodged")
            case Damaged(target=target) if target in team.members and "dodged" in done:
                done.remove("dodged")
    return done


def _can_react(hunt: Hunt, team: Team) -> bool:
    cards = hunt.content.card_forms
    held = {cards[card].element for each in team.members for card in hunt.fighters[each].cards}
    auras = {hunt.beast.innate} if hunt.beast.innate else held
    return any((aura, hit) in hunt.content.reaction_of for aura in auras for hit in held)
