"""Animations and sounds for a Hunt's events. None of them holds up the fight."""

from operator import itemgetter

from msgspec.structs import replace

from koax.client.screens.hunt.arena import ACROSS, Motion, on_stage
from koax.client.screens.hunt.attack_warnings import spots_along
from koax.client.screens.hunt.clock import Clock
from koax.client.screens.hunt.feedback import HuntFeedback
from koax.client.screens.hunt.hints import NOTABLE_WORTH
from koax.client.screens.hunt.mechanic_words import fizzle_cost
from koax.client.ui.toolkit import Icon, Scene, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.elements import drawn_as
from koax.client.views.event_feedback import LINK_NOTES
from koax.core.hunt import messages as told
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import FULL_METER
from koax.core.messages import Event
from koax.core.rules.cards import Attack
from koax.core.rules.events import CardPlayed, Damaged, Died, Resisted, StatusGained, Triggered
from koax.core.rules.tuning import FISTS
from koax.text.translation import _, translate_content

FLIGHT = 0.11
"""A hero's card has hit already, so its missile is no more than a streak."""
MOST_BURSTS = 8
HIT_GAP, LINK_GAP, LATEST = 0.1, 0.07, 0.5
"""Seconds between a card's hits and between links, and the most that either lags the fight."""
MOST_FIGURES = 4
SHORT_STOP, LONG_STOP = 0.06, 0.16
"""Seconds of hit-stop. Only a clock that this window keeps can stop."""


class EventAnimator:
    def __init__(
        self, scene: Scene, view: BattleView, motion: Motion, feedback: HuntFeedback, clock: Clock
    ) -> None:
        self._effects, self._view, self._motion = scene.effects, view, motion
        self._feedback, self._clock = feedback, clock
        self._swing: tuple[int, Attack] | None = None
        self._hits: dict[int, list[Damaged]] = {}
        self._links = 0
        self._later: list[tuple[float, Event]] = []
        """What has happened, and is shown in so many seconds, so that it comes in its order."""

    def update(self, seconds: float) -> None:
        self._later = sorted(
            ((wait - seconds, each) for wait, each in self._later), key=itemgetter(0)
        )
        while self._later and self._later[0][0] <= 0:
            self._feedback.play(self._later.pop(0)[1])

    def show(self, hunt: Hunt, event: Event) -> None:
        self._show_heroes(hunt, event)
        self._show_beasts(hunt, event)
        self._show_mechanic(hunt, event)
        if isinstance(event, Damaged):
            self._note_hit(hunt, event)
            if (
                event.amount
                and event.origin in hunt.content.card_forms
                and not self._view[event.target].is_enemy
            ):
                self._clock.freeze(SHORT_STOP)
        elif isinstance(event, Triggered):
            self._later.append((min(LATEST, self._links * LINK_GAP), event))
            self._links += 1
        elif not isinstance(event, StatusGained):
            self._feedback.show(event)

    def _note_hit(self, hunt: Hunt, hit: Damaged) -> None:
        """Each hit of a card has a figure of its own. All other damage is added to the last."""
        hits = self._hits.setdefault(hit.target, [])
        again = hits and hit.origin == hits[0].origin and hit.origin in hunt.content.card_forms
        if not hits or (again and len(hits) < MOST_FIGURES):
            hits.append(hit)
        else:
            last = hits[-1]
            amount, absorbed = last.amount + hit.amount, last.absorbed + hit.absorbed
            hits[-1] = replace(
                last, amount=amount, absorbed=absorbed, health=hit.health, shield=hit.shield
            )

    def show_hits(self) -> None:
        """Show what one command did to each fighter: the first hit now, and the rest in turn."""
        for first, *rest in self._hits.values():
            for hit in (first, *rest):
                self._view.apply(hit)
            self._feedback.play(first)
            self._later += [(HIT_GAP * place, hit) for place, hit in enumerate(rest, 1)]
        self._hits.clear()
        self._links = 0

    def _show_heroes(self, hunt: Hunt, event: Event) -> None:
        content, feedback = hunt.content, self._feedback
        match event:
            case CardPlayed(fighter, card=card) if not self._view[fighter].is_enemy:
                self._swing = fighter, content.card_forms[card]
                feedback.new_chain()
                feedback.sound("card")
            case told.WeaponStruck(fighter, weapon):
                held = None if weapon == FISTS else content.equipment[weapon].weapon
                self._swing = fighter, held or content.tuning.empty_hands
                feedback.new_chain()
            case Damaged(target=target) | Resisted(target) if self._swing:
                self._attack(*self._swing, target)
                self._swing = None
            case told.Swapped(leaving=leaving, entering=entering):
                self._motion.hand_over(leaving, entering)
                self._view[entering].puppet.facing = self._view[leaving].puppet.facing
                self._effects.sparks(feedback.chest(entering), theme.GLOW, 22, 360, gravity=-200)
                feedback.sound("swap")
            case told.Dashed(fighter):
                self._effects.sparks(self._motion.feet(fighter), theme.CREAM, 8, 160, gravity=-60)
                feedback.sound("dash")
            case told.Dodged(fighter):
                feedback.say(fighter, [Icon("dash"), " ", _("Dodged!")], theme.GLOW, 36)
                feedback.sound("link_5")
            case told.Relayed(source, target):
                feedback.say(source, [Icon("swap"), " ", _("Relay!")], theme.GLOW, 46)
                self._effects.sparks(feedback.chest(target), theme.GLOW, 16, 520, gravity=0)
                feedback.sound("relay")
                self._clock.freeze(SHORT_STOP)

    def _show_mechanic(self, hunt: Hunt, event: Event) -> None:
        effects, feedback = self._effects, self._feedback
        match event:
            case told.MechanicRaised(beast, mechanic):
                name = next(each.name for each in hunt.encounter.mechanics if each.id == mechanic)
                feedback.say(beast, translate_content(name), theme.GLOW, 57)
                self._view[beast].puppet.play("cheer")
                feedback.sound("window")
            case told.MechanicAdvanced(source, "fizzle", worth) if worth < 0:
                feedback.say(source, _("Fizzle!") + fizzle_cost(hunt), theme.BAD, 46)
                feedback.sound("fizzle")
            case told.MechanicAdvanced(worth=worth, meter=meter) if worth >= NOTABLE_WORTH:
                feedback.sound(f"link_{1 + meter * (LINK_NOTES - 1) // FULL_METER}")
            case told.MechanicBroken(beast):
                feedback.say(beast, [Icon("star"), " ", _("Broken!")], theme.GOLD, 76)
                effects.burst("rays", feedback.chest(beast), 320, 0.4)
                effects.sparks(feedback.chest(beast), theme.GOLD, 40, 620)
                effects.shake(18)
                feedback.sound("shatter")
                self._clock.freeze(LONG_STOP)
            case told.MechanicFailed(beast):
                feedback.say(beast, [Icon("fury"), " ", _("Fury!")], theme.BAD, 76)
                self._view[beast].puppet.play("cheer")
                effects.flash(theme.DARK_RED)
                effects.shake(16)
                feedback.sound("roar")

    def _show_beasts(self, hunt: Hunt, event: Event) -> None:
        effects, feedback = self._effects, self._feedback
        match event:
            case told.ThreatMarked(source, areas=areas):
                puppet, ahead = self._view[source].puppet, areas[0].end_x - hunt.fighters[source].x
                puppet.facing = puppet.facing if ahead == 0 else 1 if ahead > 0 else -1
                puppet.play("guard")
                if source == hunt.beast.id:
                    feedback.sound("warning")
            case told.ThreatLanded():
                self._land(hunt, event)
            case told.WindowOpened(beast):
                feedback.say(beast, _("Wide open!"), theme.GLOW, 56)
                effects.sparks(feedback.chest(beast), theme.GLOW, 40, 520, gravity=-100)
                feedback.sound("window")
            case told.WindowClosed(beast):
                effects.burst("shield", feedback.chest(beast), 160)
                feedback.sound("guard")
            case told.Staggered(beast):
                feedback.say(beast, [Icon("star"), " ", _("Staggered!")], theme.GLOW, 46)
                effects.shake(13)
                feedback.sound("heavy_hit")
            case told.Summoned(fighter):
                self._view[fighter].puppet.play("cheer")
                effects.sparks(feedback.chest(fighter), theme.CREAM, 12, 260)
                feedback.sound("croak")
            case told.BeastEnraged(beast) if not hunt.fighters[beast].sheet.phases:
                feedback.say(beast, [Icon("skull"), " ", _("Enraged!")], theme.BAD, 56)
                effects.shake(16)
            case Died(fighter) if fighter == hunt.beast.id:
                for beast_state in hunt.beast_states:
                    self._view.apply(Died(beast_state.fighter, None))

    def _attack(self, hero: int, attack: Attack, target: int) -> None:
        puppet, feedback = self._view[hero].puppet, self._feedback
        puppet.facing = 1 if feedback.chest(target)[0] >= feedback.chest(hero)[0] else -1
        # The hit has landed already, so the wind-up is skipped.
        puppet.update(puppet.play("attack") / 4)
        if attack.is_melee:
            self._effects.burst("slash", feedback.chest(target), 112, 0.25)
            feedback.sound(drawn_as(attack.element))
        else:
            feedback.launch(hero, target, attack.element, FLIGHT)

    def _land(self, hunt: Hunt, event: told.ThreatLanded) -> None:
        element = hunt.content.card_forms[event.card].element
        puppet = self._view[event.source].puppet
        puppet.update(puppet.play("attack") / 4)
        self._feedback.sound(drawn_as(element))
        if event.as_missiles or event.areas[0].hole:
            return
        colour = hunt.content.elements[element].colour
        spots = [spot for area in event.areas for spot in spots_along(area, 2000)]
        for spot in spots[:: len(spots) // MOST_BURSTS + 1]:
            self._effects.burst(f"{drawn_as(element)}_hit", spot, 96, 0.3)
        if event.source == hunt.beast.id:
            widest = max(event.areas, key=lambda area: area.radius)
            speed = widest.radius * ACROSS * 3
            self._effects.sparks(on_stage(widest.x, widest.y), colour, 24, speed, gravity=0)
            self._effects.shake(5)
