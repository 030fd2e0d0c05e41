"""Animates a Duel's events, and writes them in the log."""

import math
from typing import NamedTuple

from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.duel import layout
from koax.client.screens.duel.reveal import Reveal
from koax.client.ui.toolkit import Span, Text, ease_out, theme
from koax.client.views.card_now import boost_figure, describe_boosts
from koax.client.views.chain import Link
from koax.client.views.tooltips import flavour, lines
from koax.core.duel.duel import Duel
from koax.core.duel.hit_reasons import hit_reasons
from koax.core.duel.messages import GUARD, Clashed
from koax.core.messages import Event
from koax.core.preview.card_now import Boost
from koax.core.rules.cards import Card
from koax.core.rules.events import AuraChanged, CardPlayed, Damaged, Reacted, Resisted, Triggered
from koax.core.rules.units import TURN
from koax.text.duel import describe_ruling
from koax.text.log import describe_event
from koax.text.powers import describe_power
from koax.text.translation import _

WALK = 420
"""From how far off stage a hero walks in."""
LINGER = 0.5
"""Seconds to read a chain before the odds take its place."""


class _Blow(NamedTuple):
    """A winning card, which strikes once the triggers of the clash have been shown."""

    attacker: int
    target: int
    card: Card
    boosts: tuple[Boost, ...]

    def begins_with(self, event: Event) -> bool:
        if isinstance(event, Damaged):
            return (event.target, event.origin) == (self.target, self.card.id)
        return isinstance(event, AuraChanged | Reacted | Resisted) and event.target == self.target


class EventAnimator:
    def __init__(self, scene: BattleScene[Duel]) -> None:
        self._scene, self._view, self._feedback = scene, scene.view, scene.feedback
        self._played: list[CardPlayed] = []
        self._triggered: list[Event] = []
        self._blow: _Blow | None = None
        self._has_links = False
        self._feedback.chain.lasts = math.inf  # Until the turn has been shown.
        self.before: Duel | None = None
        """A copy of the Duel as it stood when the last turn had been shown."""
        self.reveal: Reveal | None = None
        self.still_to_walk = 0.0
        self.log: list[Text] = [self._introduction()]

    def play(self, event: Event) -> None:
        if isinstance(event, CardPlayed):
            # Its cooldown would give the enemy's pick away, so it waits for the reveal.
            self._played.append(event)
        elif isinstance(event, Triggered) and self._played:
            self._triggered.append(event)
        elif isinstance(event, Clashed):
            self._clash(event)
            triggered, self._triggered = self._triggered, []
            for each in triggered:
                self.play(each)
        else:
            if self._blow and self._blow.begins_with(event):
                self._land(self._blow)
            self._has_links |= isinstance(event, Triggered) and not self._feedback.is_trait(event)
            self._feedback.queue(event)
            line = describe_event(self._scene.battle, event)
            if line and not isinstance(event, AuraChanged) and not self._is_heros_trait(event):
                self.log.append(line)

    def linger(self) -> None:
        """After the last event of a command."""
        if self._has_links and self._scene.fits():
            self._scene.timeline.wait(LINGER)
        if self._scene.timeline.busy:
            self._scene.timeline.call(self._feedback.chain.clear)
        self._has_links, self._blow = False, None

    def _is_heros_trait(self, event: Event) -> bool:
        """It goes off nearly every turn, and the next line tells what it did."""
        if not isinstance(event, Triggered):
            return False
        return self._feedback.is_trait(event) and not self._view[event.fighter].is_enemy

    def _land(self, blow: _Blow) -> None:
        """Count up what makes the hit larger or smaller, and then strike."""
        self._blow, hostile = None, self._view[blow.attacker].is_enemy
        boosts = tuple(
            each for each in blow.boosts if each.origin != self._view.battle.tuning.menace
        )
        for origin, bonus in boosts:
            self._feedback.queue_link(Link(origin, hostile, boost_figure(bonus)))
        if boosts:
            self._has_links = True
            self.log.append(describe_boosts(self._scene.content, boosts))
        self._feedback.attack(blow.attacker, blow.target, blow.card.element)

    def enter_hero(self, fighter: int, *, walking: bool) -> None:
        puppet, timeline = self._view[fighter].puppet, self._scene.timeline

        def approach(progress: float) -> None:
            self.still_to_walk = WALK * (1 - ease_out(progress))
            puppet.play("walk" if progress < 1 else "idle")

        timeline.call(lambda: self._feedback.sound("swap"))
        if walking:
            timeline.during(0.9, approach)
        timeline.call(lambda: puppet.play("cheer")).wait(0.35)

    def _introduction(self) -> Text:
        """The enemy's powers are rules of this Duel, so the log opens with them."""
        enemy = self._view[self._scene.battle.enemy.id]
        creature = enemy.sheet.creature
        powers = describe_power(self._scene.content, creature)
        return lines([Span(enemy.name, theme.GOLD, True)], flavour(creature.flavour), powers)

    def _clash(self, clash: Clashed) -> None:
        duel, timeline, sound = self._scene.battle, self._scene.timeline, self._feedback.sound
        verdict = describe_ruling(duel, clash)
        hero, enemy = self._view[clash.champion], self._view[duel.enemy.id]
        reveal = Reveal(duel.content, clash, hero, enemy, verdict)
        played, self._played = self._played, []
        heading = _("Turn {turn}: {verdict}").format(turn=clash.turn, verdict=verdict)
        self.log.append([Span(heading, theme.GOLD, True)])

        def begin() -> None:
            self.reveal = reveal
            sound("card")

        def end() -> None:
            self.reveal, self._view.tick = None, clash.turn * TURN
            for event in played:
                self._view.apply(event)
            for each in (reveal.hero, reveal.enemy):
                if each.pick == GUARD:
                    each.fighter.puppet.play("guard")
                    each.fighter.poised |= reveal.winner is not None

        reveal.queue(timeline.call(begin), "flight", 0.3).wait(0.2)
        if reveal.hero.card or reveal.enemy.card:
            seconds = 0.65 if clash.ruling in ("roll", "tie") else 0.35
            reveal.queue(timeline.call(lambda: sound("dice")), "roll", seconds).wait(0.2)
        reveal.queue(timeline.call(lambda: self._strike(reveal)), "strike", 0.25).wait(0.5)
        timeline.call(end)
        self._feedback.queue_new_chain()
        self._blow = None
        if (winner := reveal.winner) and winner.card:
            loser = enemy if winner is reveal.hero else hero
            # A watcher who has fallen behind is shown several turns with no state between them.
            before = self.before
            known = before and (before.turn, before.champion_id) == (clash.turn, clash.champion)
            reasons = hit_reasons(before, clash) if before and known else None
            boosts = reasons.boosts + reasons.reaction if reasons else ()
            self._blow = _Blow(winner.fighter.id, loser.id, winner.card, boosts)

    def _strike(self, reveal: Reveal) -> None:
        won = "clash_won" if reveal.winner is reveal.hero else "clash_lost"
        self._feedback.sound(won if reveal.winner else "guard")
        if reveal.hero.card and reveal.enemy.card:
            between = layout.HERO_CARD.union(layout.ENEMY_CARD).center
            self._scene.effects.sparks(between, theme.GOLD, 26)
            self._scene.effects.shake(4)
