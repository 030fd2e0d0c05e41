"""The two sides of a promise: what a screen draws, and what the rules do with every roll."""

from collections import Counter
from contextlib import nullcontext
from fractions import Fraction
from typing import NamedTuple

import pytest

import koax
from koax.client.kit import Icon, Span
from koax.client.ui.graphics.text import pieces
from koax.core.dice import Dice
from tests.support import only


class Size(NamedTuple):
    times: int
    """How many sets of fights are made."""
    one_in: int = 1
    """How many of those fights are played."""


SIZES = [
    pytest.param(Size(1, one_in=5), id="quick"),
    pytest.param(Size(1), id="whole", marks=pytest.mark.long),
    pytest.param(Size(12), id="long", marks=pytest.mark.long),
]


def written(text):
    """Text as a string, with each icon's name in brackets."""
    return "".join(
        f"[{piece[0]}]"
        if isinstance(piece, Icon)
        else piece[0]
        if isinstance(piece, Span)
        else piece
        for piece in pieces(text)
    )


class Drawn:
    """Takes a canvas's place, and notes the words, icons and boxes that `paint` draws."""

    audit = True
    scale = text_scale = 1

    def __init__(self, canvas, paint):
        self.surface, self.area, self.cache = canvas.surface, canvas.area, self
        self.texts, self.icons, self.colours = [], [], []
        paint(self)

    def text(self, text, *_where, **_how):
        self.texts.append(written(text))

    def icon(self, name, *_where, **_how):
        self.icons.append(name)

    def box(self, _rect, colour, **_how):
        self.colours.append(colour)

    def sprite(self, _key, _rect, paint):
        paint()

    def pulse(self, *_period):
        return 0

    def measure(self, *_text):
        return 1, 1

    def __getattr__(self, _other_drawing):
        return lambda *_what, **_how: nullcontext()


class _Scripted(Dice):
    state: int = 0
    faces: tuple[int, ...] = ()
    odds: tuple[tuple[int, ...], ...] = ()
    """For each draw so far, the weight of each of its faces."""

    def roll(self, sides):
        return self._draw((1,) * sides)

    def chance(self, percent):
        return self._draw((percent, 100 - percent)) == 1

    def _draw(self, weights):
        self.odds += (weights,)
        return (*self.faces, *(1,) * len(self.odds))[len(self.odds) - 1]


def every_roll(battle, act):
    """The chance and the events of each way in which the dice can fall while `act` runs."""
    scripts, found = [()], []
    while scripts:
        trial, faces = battle.copy(battle.party.copy()), scripts.pop()
        trial.dice = dice = _Scripted(faces=faces)
        act(trial)
        chance = Fraction(1)
        for place, weights in enumerate(dice.odds):
            chance *= Fraction(weights[faces[place] - 1 if place < len(faces) else 0], sum(weights))
            if place >= len(faces):
                ones = (1,) * (place - len(faces))
                scripts += [(*faces, *ones, face) for face in range(2, len(weights) + 1)]
        found.append((chance, trial.events))
    return found


def before(kinds, events):
    """The events up to the first of these kinds."""
    return next((events[:at] for at, each in enumerate(events) if type(each) in kinds), events)


def lost(events, fighter):
    return sum(each.amount for each in only(events, koax.Damaged) if each.target == fighter)


def hit(events, origin, fighter):
    return any(
        (each.origin, each.target) == (origin, fighter) for each in only(events, koax.Damaged)
    )


def stunned(events, fighter):
    return any(each.target == fighter for each in only(events, koax.Stunned))


def fall_of(events, fighter):
    """The icon for the worst that came to a fighter."""
    for kind, icon in ((koax.Died, "skull"), (koax.StoodAgain, "wound")):
        if any(each.fighter == fighter for each in only(events, kind)):
            return icon
    return None


def set_off(events, fighter):
    """The reactions on a fighter, less any Freeze that neither stunned nor felled it."""
    found = []
    for at, each in enumerate(events):
        if type(each) is koax.Reacted and each.target == fighter:
            blow = next(blow for blow in only(events[at:], koax.Damaged) if blow.target == fighter)
            if each.reaction != "freeze" or stunned(events[at:], fighter) or not blow.health:
                found.append(each)
    return found


class Met(Counter):
    """How often each kind of promise came up, so that no check passes for want of a case."""

    def note(self, **kinds):
        self.update(kind for kind, came_up in kinds.items() if came_up)

    def assert_enough(self, size, kinds):
        """A part of the fights must meet most kinds, and a whole set each kind several times."""
        kinds = kinds.split()
        if size.one_in > 1:
            assert sum(self[kind] > 0 for kind in kinds) > 0.6 * len(kinds), self
        else:
            assert {kind: self[kind] for kind in kinds if self[kind] < 4 + size.times} == {}


def check_callouts(scene, command, met):
    """Send a command: "Freeze!" is called out once for each Freeze that worked, and no more."""
    said, battle = [], scene.battle
    scene.feedback.say = lambda fighter, text, *_look: said.append((fighter, written(text)))
    assert scene.send(command)
    events = scene.game.events
    scene.timeline.skip()
    for fighter in {each.target for each in only(events, koax.Reacted)}:
        freezes = sum(
            (e.reaction, e.target) == ("freeze", fighter) for e in only(events, koax.Reacted)
        )
        worked = sum(each.reaction == "freeze" for each in set_off(events, fighter))
        assert said.count((fighter, "Freeze!")) == worked, battle.fighters[fighter]
        assert said.count((fighter, "Resists the stun")) == freezes - worked
        met.note(freeze_called=worked, resistance_called=freezes > worked)
