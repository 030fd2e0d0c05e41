"""Plays the animation and sound of each event that all three fights share."""

from collections.abc import Callable, Hashable

from koax.client.ui.toolkit import Icon, Point, Rect, Scene, Text, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.callouts import Callouts
from koax.client.views.chain import Chain, Link
from koax.client.views.elements import drawn_as
from koax.client.views.fighters import SHIELD
from koax.core.messages import Event
from koax.core.party.content import PartyContent
from koax.core.party.history import HeroWounded
from koax.core.preview.results import failed_stuns, only_stuns
from koax.core.rules import events as battle_events
from koax.text.grammar import signed
from koax.text.names import name_of, origin_name
from koax.text.translation import _

STRONG_BLOW = 0.25
"""A hit that takes this share of full health shakes the screen."""
BIG_HIT = 1.5
"""A hit of this many times its attack's highest roll looks and sounds big."""
LINK_NOTES = 8
"""The sounds `link_1` and up climb a scale, and a longer chain stays on the last."""
QUICKENING, QUICKEST = 0.88, 0.25
"""Each pause of a chain is this share of the one before, down to a least share of the first."""
FULL_HEIGHT = 320
"""Effects are at their full size on a figure this tall."""
WIND_UP, FLIGHT = 0.22, 0.24

PAUSES: dict[type[Event], float] = {
    battle_events.Damaged: 0.42,
    battle_events.Reacted: 0.5,
    battle_events.Resisted: 0.4,
    battle_events.Healed: 0.35,
    battle_events.Shielded: 0.3,
    battle_events.StatusGained: 0.3,
    battle_events.Stunned: 0.35,
    battle_events.Triggered: 0.3,
    battle_events.Looted: 0.25,
    battle_events.CardGrew: 0.4,
    HeroWounded: 0.7,
    battle_events.StoodAgain: 0.4,
    battle_events.Died: 0.8,
    battle_events.RiverRose: 0.6,
    battle_events.PhaseBegan: 3.6,
    battle_events.PhaseHeld: 0.2,
}
"""Seconds to wait after each kind of event, where events are shown one after another."""
UNHURRIED = (
    HeroWounded,
    battle_events.StoodAgain,
    battle_events.Died,
    battle_events.RiverRose,
    battle_events.PhaseBegan,
)


class Feedback:
    """`feet` tells where a fighter stands on the stage, and `room` where words may float."""

    def __init__(
        self, scene: Scene, view: BattleView, feet: Callable[[int], Point], room: Rect
    ) -> None:
        self._scene, self._view, self._feet = scene, view, feet
        self._effects = scene.effects
        self._failed_stuns: list[battle_events.Reacted] = []
        self.chain = Chain(view.battle.content)
        self.callouts = Callouts(room)
        self._note = 0
        self._haste = 1.0

    def update(self, seconds: float) -> None:
        self.chain.update(seconds)
        self.callouts.update(seconds)

    def new_chain(self) -> None:
        """The next link sounds the lowest note."""
        self._note = 0

    def queue_new_chain(self) -> None:
        """What is queued next starts at the lowest note, and at an easy pace."""
        self._haste = 1
        self._scene.timeline.call(self.new_chain)

    def link(self, link: Link) -> None:
        """Flash what has gone off, a note higher than the last."""
        self.chain.add(link)
        self._note = min(self._note + 1, LINK_NOTES)
        self.sound(f"link_{self._note}")

    def queue_link(self, link: Link) -> None:
        pause = self._quickened(PAUSES[battle_events.Triggered])
        self._scene.timeline.call(lambda: self.link(link)).wait(pause)

    def _quickened(self, pause: float) -> float:
        haste, self._haste = self._haste, max(QUICKEST, self._haste * QUICKENING)
        return pause * haste

    def expect(self, events: list[Event]) -> None:
        """Read ahead, since a reaction's callout comes before its effects are known."""
        self._failed_stuns += failed_stuns(self._view.battle.content, events)

    def chest(self, fighter: int) -> Point:
        return self._view[fighter].puppet.rect(self._feet(fighter)).center

    def sound(self, name: str) -> None:
        if not self._scene.timeline.skipping:
            self._scene.app.audio.play(name)

    def say(
        self, fighter: int, text: Text, color: theme.Color, size: float = 26, topic: Hashable = None
    ) -> None:
        """Float words over a fighter, in place of any on the same topic."""
        size, topic = max(16, round(size * self._scale(fighter))), topic and (fighter, topic)
        self.callouts.add(text, self._words_at(fighter), color, size, topic)

    def _words_at(self, fighter: int) -> Point:
        x, y = self.chest(fighter)
        return x, y - self._view[fighter].puppet.height * 0.2 - 30

    def launch(self, attacker: int, target: int, element: str, seconds: float = FLIGHT) -> None:
        """Send an element's missile, with its sound."""
        start, end, size = self.chest(attacker), self.chest(target), 130 * self._scale(attacker)
        self._effects.missile(drawn_as(element), start, end, seconds, size, arc=size / 3)
        self.sound(drawn_as(element))

    def attack(self, attacker: int, target: int, element: str) -> None:
        """Queue a swing and a missile on the timeline, up to the moment of impact."""
        timeline = self._scene.timeline
        timeline.call(lambda: self._view[attacker].puppet.play("attack")).wait(WIND_UP)
        timeline.call(lambda: self.launch(attacker, target, element)).wait(FLIGHT)

    def queue(self, event: Event, pace: float = 1) -> None:
        """Queue an event on the timeline, followed by its pause."""
        pause = PAUSES.get(type(event), 0) * pace
        if isinstance(event, battle_events.Triggered) and self.is_trait(event):
            pause = 0
        elif isinstance(event, battle_events.Damaged) and is_big(self._view.battle.content, event):
            pause *= 1.5
        elif pause and not isinstance(event, UNHURRIED):
            pause = self._quickened(pause)
        self._scene.timeline.call(lambda: self.show(event)).wait(pause)

    def show(self, event: Event) -> None:
        """Apply an event to the view now, and play its effects and sound."""
        self._view.apply(event)
        self.play(event)

    def play(self, event: Event) -> None:
        """Play an event's effects and sound, and leave the view as it is."""
        self._show_link(event)
        self._show_harm(event)
        self._show_change(event)
        self._show_phase(event)

    def is_trait(self, event: battle_events.Triggered) -> bool:
        """A creature's own nature goes off all the time, and its result tells of it."""
        return event.power == self._view[event.fighter].sheet.creature.id

    def _show_link(self, event: Event) -> None:
        statuses = self._view.battle.content.statuses
        match event:
            case battle_events.Triggered(fighter, power) if not self.is_trait(event):
                self.link(Link(power, self._view[fighter].is_enemy))
                if not self._scene.real_time:  # There it is plain who acts.
                    self._sparks(fighter, theme.GOLD, 6, gravity=-200)
            case battle_events.Damaged(target=target, origin=origin) if (
                origin in statuses and statuses[origin].each_turn
            ):
                self.link(Link(origin, not self._view[target].is_enemy))

    def _show_harm(self, event: Event) -> None:
        match event:
            case battle_events.Damaged():
                self._hit(event)
            case battle_events.Reacted():
                self._react(event)
            case battle_events.Resisted(target):
                self._burst("shield", target, 200)
                self.say(target, _("No effect"), theme.BONE, 26, "resisted")
                self.sound("guard")
            case HeroWounded(hero=hero) if shown := self._view.fighter_of(hero):
                self.say(shown.id, [Icon("wound"), " ", _("Wounded!")], theme.BAD, 36)
                self._effects.flash(theme.DARK_RED)
                self.sound("wound")
            case battle_events.Died(fighter):
                self._sparks(fighter, theme.GLOW, 30, gravity=-260)
                self.sound("enemy_death")
            case battle_events.RiverRose():
                self._effects.floating(_("The river rises!"), (640, 330), SHIELD, 40)
                self._effects.flash(theme.ELEMENT_COLORS["water"])
                self.sound("warning")

    def _show_change(self, event: Event) -> None:
        content = self._view.battle.content
        match event:
            case battle_events.Healed(target, amount):
                self._burst("heal", target, 220)
                self._sparks(target, theme.GOOD, 14, gravity=-300)
                self.say(target, [Icon("health"), signed(amount)], theme.GOOD, 40)
                self.sound("heal")
            case battle_events.Shielded(target, amount):
                self._burst("shield" if amount > 0 else "brittle", target, 240)
                self.say(target, [Icon("shield"), signed(amount)], SHIELD, 34)
                self.sound("guard")
            case battle_events.AuraChanged(target, str(aura)):
                self._sparks(target, content.elements[aura].colour, 10, gravity=-200)
            case battle_events.StatusGained(target, status_id, stacks=stacks):
                status = content.statuses[status_id]
                name = origin_name(content, status_id)
                name = f"{name} {stacks}" if status.max_stacks > 1 else name
                ink = theme.BAD if status.harmful else theme.GOOD
                self.say(target, [Icon(status.icon or status_id), " ", name], ink, 26, status_id)
            case battle_events.Stunned(target):
                self.say(target, [Icon("stun"), " ", _("Stunned")], theme.GOLD, 30)
            case battle_events.CardGrew(fighter, card):
                grown: Text = [Icon("regrowth"), " ", name_of(content, "cards", card)]
                self.say(fighter, grown, theme.GOLD)
                self.sound("heal")
            case battle_events.Looted(fighter, coins):
                self.say(fighter, [Icon("coin"), signed(coins)], theme.GOLD)
                self.sound("coin")
            case battle_events.StoodAgain(fighter):
                self._view[fighter].puppet.play("cheer")
                self._sparks(fighter, theme.GOLD, 20, gravity=-300)

    def _show_phase(self, event: Event) -> None:
        match event:
            case battle_events.PhaseBegan(fighter):
                self._view[fighter].puppet.play("cheer")
                self._burst("rays", fighter, 760, seconds=1.1)
                self._sparks(fighter, theme.GOLD, 50)
                self._effects.flash(theme.DARK_RED)
                self._effects.shake(20)
                self.sound("warning")
            case battle_events.PhaseHeld(fighter):
                self.say(fighter, [Icon("lock"), " ", _("Holds on")], theme.BONE, 28, "held")

    def _hit(self, hit: battle_events.Damaged) -> None:
        target, battle = self._view[hit.target], self._view.battle
        if hit.absorbed:
            self._burst("shield", hit.target, 240)
            self.say(hit.target, [Icon("shield"), str(hit.absorbed)], SHIELD)
            self.sound("guard")
        if not hit.amount:
            return
        big = is_big(battle.content, hit)
        strong = big or hit.amount >= target.max_health * STRONG_BLOW
        colour = battle.content.elements[hit.element].colour
        target.puppet.play("hurt")
        self._burst(f"{drawn_as(hit.element)}_hit", hit.target, 290 if strong else 200)
        self._sparks(hit.target, colour, 34 if strong else 16)
        ink = theme.CREAM if target.is_enemy else theme.BAD
        if big:
            ink = theme.GOLD if target.is_enemy else ink
            self._burst("rays", hit.target, 520, seconds=0.6)
            self.sound("big_hit")
        self.say(hit.target, signed(-hit.amount), ink, 92 if big else 66 if strong else 48)
        self.sound("heavy_hit" if strong else "hit")
        if strong:
            self._effects.shake(14 * self._scale(hit.target))
        if not hit.health and self._is_decisive(hit.target):
            self._effects.slow_motion()
            self._effects.flash()
            self._effects.shake(18)

    def _is_decisive(self, fallen: int) -> bool:
        """Whether a fall gets slow motion: any hero's, or the last enemy's."""
        others = (each for each in self._view if each.is_enemy and each.id != fallen)
        return not self._view[fallen].is_enemy or not any(each.alive for each in others)

    def _react(self, event: battle_events.Reacted) -> None:
        content = self._view.battle.content
        reaction = content.reactions[event.reaction]
        self.sound("reaction")
        # By identity: an equal event of the same round may have stunned.
        others = [each for each in self._failed_stuns if each is not event]
        if len(others) < len(self._failed_stuns):
            self._failed_stuns = others
            self.say(event.target, _("Resists the stun"), theme.BONE, 26, "steady")
            if only_stuns(reaction):
                return
        self._burst(reaction.id, event.target, 380, seconds=0.8)
        for element in (reaction.aura, reaction.hit):
            self._sparks(event.target, content.elements[element].colour, 20)
        name = _("{reaction}!").format(reaction=name_of(content, "reactions", reaction.id))
        self.say(event.target, name, theme.GOLD, 48, reaction.id)
        self._effects.shake(8 * self._scale(event.target))

    def _scale(self, fighter: int) -> float:
        # Not in proportion, or a hit on a small figure could not be seen at all.
        return min(1, 0.35 + 0.65 * self._view[fighter].puppet.height / FULL_HEIGHT)

    def _burst(self, name: str, fighter: int, size: float, seconds: float = 0.5) -> None:
        self._effects.burst(name, self.chest(fighter), size * self._scale(fighter), seconds)

    def _sparks(self, fighter: int, color: theme.Color, count: int, gravity: float = 600) -> None:
        scale = self._scale(fighter)
        speed = (480 if gravity > 0 else 220) * scale
        self._effects.sparks(self.chest(fighter), color, round(count * scale), speed, gravity)


def is_big(content: PartyContent, hit: battle_events.Damaged) -> bool:
    """Whether a card's or a weapon's hit is much larger than any roll of it."""
    piece = content.equipment.get(hit.origin)
    attack = piece.weapon if piece else content.card_forms.get(hit.origin)
    return attack is not None and hit.amount >= BIG_HIT * (attack.value + attack.sides)
