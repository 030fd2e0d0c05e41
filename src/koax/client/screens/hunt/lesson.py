"""The steps of the Hunt's lesson, and the deeds that complete them."""

from typing import NamedTuple

from koax.client.screens.hunt.card_bar import HAND
from koax.client.ui.toolkit import CARDS, Action, SceneStack, Step
from koax.core.hunt.messages import Dashed, MechanicBroken, Swapped, ThreatLanded, WeaponStruck
from koax.core.hunt.teams import Team
from koax.core.messages import Event
from koax.core.rules.events import CardPlayed, Damaged, Reacted
from koax.text.translation import _

LESSON = "hunt"
POOL = "pool"
"""The key of the spot that stands for a pool."""
ON_THE_WALL, WIDE = 102, 900
"""A flat bubble over the back wall spares the floor, and the words over the cards."""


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
    run = _("This is practice, and time waits for you. Run with {keys}, or click the floor.")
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
        _("This is practice, and time waits for you. Drag your left thumb anywhere to run."),
        _("Get in reach and tap a card. A glowing card will set off a reaction."),
        _("Cards cool down in reserve too. Tap the hero in reserve to bring in fresh ones."),
        _("Between cards, get in reach and tap your weapon to strike."),
        _("Enemies mark the floor before they strike. Step off the marks, then tap Wait."),
        _(
            "While running, tap this or the floor with your other thumb to dash. Nothing can hit "
            "you in a dash, and it is the only way through a wave."
        ),
    )


def steps(app: SceneStack) -> list[Step]:
    """Keeping alive comes before attacking."""
    says = _words_for_touch() if app.input.by_touch else _words_for_keys(app)
    pool = _(
        "The violet patch is a pool, here of Mire. It hits every second until it dries, and "
        "a hero who swaps in stands on the same spot. Leave it first."
    )
    react = _(
        "A card with an arrow over it leaves an aura for the reaction that it names. "
        "Once the beast has an aura, hit it with a card that glows."
    )
    wants = _(
        "This tells what the beast wants. Fill its meter in time, and it breaks; fail, and it "
        "grows furious. Cards with a star fill it. One that Fizzles wastes an aura, which "
        "empties the meter and costs time."
    )
    fill = _("Break it: leave water on the Boar, then hit it with ice. Any other reaction helps.")
    ending = _(
        "A broken beast is Reeling, and takes triple damage: that is the time for your best cards."
    )
    return [
        Step(says.run, "hero", "ran"),
        Step(says.dodge, "wait", "dodged"),
        Step(pool, POOL),
        Step(says.dash, "dash", "dashed"),
        Step(says.play, HAND, "played", WIDE, ON_THE_WALL),
        Step(says.swap, "swap", "swapped"),
        Step(react, HAND, "reacted", WIDE, ON_THE_WALL),
        Step(says.strike, "strike", "struck"),
        Step(wants, "window"),
        Step(fill, "window", "broke"),
        Step(ending, "beast"),
    ]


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
            case MechanicBroken():
                done.append("broke")
            case ThreatLanded():
                done.append("dodged")
            case Damaged(target=target) if target in team.members and "dodged" in done:
                done.remove("dodged")
    return done
