"""Animates a Duel's events, and writes them in the log."""

import math
from itertools import dropwhile
from typing import NamedTuple

from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.duel import layout
from koax.client.screens.duel.hit_account import describe_hit
from koax.client.screens.duel.reveal import Reveal
from koax.client.ui.toolkit import Span, Text, ease_out, theme
from koax.client.views.card_now import boost_figure
from koax.client.views.chain import Link
from koax.client.views.tooltips import flavour, lines
from koax.core.duel.duel import Duel
from koax.core.duel.hit_reasons import HitReasons, hit_reasons
from koax.core.duel.messages import GUARD, Clashed, FriendHelped
from koax.core.messages import Event
from koax.core.rules.cards import Card
from koax.core.rules.events import AuraChanged, CardPlayed, Damaged, Reacted, Resisted, Triggered
from koax.core.rules.units import TURN
from koax.text.duel import describe_ruling
from koax.text.log import describe_event
from koax.text.powers import describe_power
from koax.text.translation import _

WALK = 420
"""From how far off stage a hero walks in."""
LINGER = 0.9
"""Seconds to read a chain, and the account of a hit, before the next tell takes their place."""


class _Blow(NamedTuple):
    """A winning card, which strikes once the triggers of the clash have been shown."""

    attacker: int
    target: int
    card: Card
    reasons: HitReasons | None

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
        self._accounts: list[Text] = []
        self._has_links = False
        self._feedback.chain.lasts = math.inf  # Until the turn has been shown.
        self.before: Duel | None = None
        """A copy of the Duel as it stood when the last turn had been shown."""
        self.reveal: Reveal | None = None
        self.hit_account: Text = ""
        """Why the hit that is being shown does what it does."""
        self._friend: int | None = None
        self._coming: list[Event] = []
        self.still_to_walk = 0.0
        self.log: list[Text] = [self._introduction()]
        self.last_heading: int | None = None
        """Where in the log the last turn begins."""

    def expect(self, events: list[Event]) -> None:
        """Before the first of these is played."""
        self._coming = events

    def play(self, event: Event) -> None:
        if isinstance(event, FriendHelped):
            self._help(event.hero)
        elif isinstance(event, CardPlayed):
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
                self._land(self._blow, event)
            self._has_links |= isinstance(event, Triggered) and not self._feedback.is_trait(event)
            self._feedback.queue(event)
            if line := self._line_for(event):
                self.log.append(line)

    def linger(self) -> None:
        """After the last event of a command."""
        self.log += self._accounts  # Last, so that a short log shows what happened.
        self._accounts = []
        if self._has_links and self._scene.fits():
            self._scene.timeline.wait(LINGER)
        if self._scene.timeline.busy:
            self._scene.timeline.call(self._feedback.chain.clear).call(lambda: self._account(""))
        self._has_links, self._blow = False, None

    def _line_for(self, event: Event) -> str | None:
        """A hero's trait goes off nearly every turn, and the next line tells what it did."""
        if isinstance(event, Triggered) and self._feedback.is_trait(event):
            fighter = self._view[event.fighter]
            rule = describe_power(self._scene.content, fighter.sheet.creature)
            return f"{fighter.name}: {rule}" if fighter.is_enemy else None
        return None if isinstance(event, AuraChanged) else describe_event(self._scene.battle, event)

    def _help(self, friend: int) -> None:
        self._friend, scene = friend, self._scene
        self.log.append(_("{friend} helps.").format(friend=scene.battle.party.heroes[friend].name))

        def cheer() -> None:
            self._feedback.sound("swap")
            scene.effects.sparks(layout.FRIENDS_FOOT.center, theme.GOLD, 30)

        scene.timeline.call(cheer).wait(0.2)

    def _land(self, blow: _Blow, first: Event) -> None:
        """Count up what makes the hit larger or smaller, and then strike."""
        self._blow, hostile = None, self._view[blow.attacker].is_enemy
        if reasons := blow.reasons:
            for origin, bonus in reasons.boosts + reasons.reaction:
                if origin != self._view.battle.tuning.menace:
                    self._feedback.queue_link(Link(origin, hostile, boost_figure(bonus)))
            if hits := self._hits_of(blow, first)[: reasons.hits]:
                lost = sum(each.amount for each in hits)
                shielded = min(reasons.shield, sum(each.absorbed for each in hits))
                account = describe_hit(self._scene.content, reasons._replace(shield=shielded), lost)
                self._accounts.append(account)
                self._scene.timeline.call(lambda: self._account(account))
                self._has_links = True
        self._feedback.attack(blow.attacker, blow.target, blow.card.element)

    def _hits_of(self, blow: _Blow, first: Event) -> list[Damaged]:
        to_come = dropwhile(lambda each: each is not first, self._coming)
        return [each for each in to_come if isinstance(each, Damaged) and blow.begins_with(each)]

    def _account(self, words: Text) -> None:
        self.hit_account = words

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
        self.last_heading = len(self.log)
        self.log.append([Span(heading, theme.GOLD, True)])

        def begin() -> None:
            self.reveal, self.hit_account = reveal, ""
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
        friend, self._friend, self._blow = self._friend, None, None
        if (winner := reveal.winner) and winner.card:
            loser = enemy if winner is reveal.hero else hero
            # A watcher who has fallen behind is shown several turns with no state between them.
            before = self.before
            known = before and (before.turn, before.champion_id) == (clash.turn, clash.champion)
            reasons = hit_reasons(before, clash, friend) if before and known else None
            self._blow = _Blow(winner.fighter.id, loser.id, winner.card, reasons)

    def _strike(self, reveal: Reveal) -> None:
        won = "clash_won" if reveal.winner is reveal.hero else "clash_lost"
        self._feedback.sound(won if reveal.winner else "guard")
        if reveal.hero.card and reveal.enemy.card:
            between = layout.HERO_CARD.union(layout.ENEMY_CARD).center
            self._scene.effects.sparks(between, theme.GOLD, 26)
            self._scene.effects.shake(4)
