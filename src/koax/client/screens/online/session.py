"""The session of an online game: it feeds the predicted game to the usual scenes."""

import time
from collections.abc import Callable

from koax.client.screens.common.game_scene import GameScene
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.session import Session
from koax.client.views.achievements import toast_achievement
from koax.core.hunt.messages import Steer
from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.statistics import Statistics
from koax.core.messages import Command, Event, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.rules.commands import Pause, Resume
from koax.core.rules.events import BattleFinished, BattleStarted
from koax.core.skirmish.skirmish import Skirmish
from koax.net import protocol as wire
from koax.net.client import Client
from koax.net.rollback import Prediction
from koax.net.waiting import running_hunt
from koax.storage.profile_tracker import ProfileTracker
from koax.text.grammar import listed
from koax.text.online import seat_expiry, server_refusal
from koax.text.progress import announce
from koax.text.translation import _

SKIP_AT, SKIP_IN_SKIRMISH_AT, JUMP_AT = 3, 12, 40
"""Backlog lengths at which animations are skipped, and at which open menus are closed too."""
ACTIVITY_INTERVAL = 5


class OnlineSession(Session):
    """Its `home` is None: the server saves an online game, so there is no Save or Load."""

    keeps_time = False
    shared = True
    tracker: ProfileTracker

    def __init__(
        self,
        home: HomeLike,
        client: Client,
        prediction: Prediction,
        save_profile: Callable[[], object],
    ) -> None:
        super().__init__(home.app, prediction.predicted, home.navigator)
        self.client, self._prediction = client, prediction
        self.seat, self.watching = client.seat or 0, client.seat is None
        self.played = 0.0
        self._home, self._save_profile = home, save_profile
        game = prediction.confirmed
        self.tracker = ProfileTracker(home.store.profile, game, client.room, Statistics())
        self._seen = (client.snapshots, client.roster, client.connected)
        self._asking = False
        self._agreed: str | None = None
        self._last_active_at = 0.0
        prediction.on_confirmed = self._follow
        self._pending_notifications += [
            each for each in game.events if isinstance(each, BattleStarted)
        ]
        if not self.watching:
            self._announce(self.tracker.begin())
            self.narrator = home.store.narrator_for(self.game)

    # What scenes ask

    @property
    def seconds(self) -> float:
        return self.played

    @property
    def players(self) -> tuple[wire.Player, ...]:
        assert self.client.roster is not None
        return self.client.roster.players

    @property
    def awaited(self) -> list[str]:
        """The names of the others whom the game is waiting for."""
        own = self.client.seat
        return [each.name for seat, each in enumerate(self.players) if each.awaited and seat != own]

    @property
    def ended_battle(self) -> PartyBattle | None:
        return self._prediction.ended_battle

    def menu_note(self) -> str:
        note, now = _("A fight pauses only while everyone asks."), time.time()
        if self.watching or self.client.roster is None or not self.client.connected:
            return note
        return f"{note} {seat_expiry(now + self.client.roster.kept_for, now)}"

    def player_name(self, seat: int) -> str | None:
        return self.players[seat].name

    def barred(self, seat: int = 0) -> str | None:
        if self.watching:
            return super().barred(seat)
        if not self.client.connected:
            return _("The connection is lost.")
        name = self.player_name(seat)
        return None if seat == self.seat else _("{player} decides this.").format(player=name)

    def barred_from_leaving(self) -> str | None:
        """A guest's Leave is a vote. The host can leave once every guest has voted."""
        if self.players[self.seat].awaited or not self.awaited:
            return self.barred(self.seat)
        return _("Waiting for {players}.").format(players=listed(self.awaited))

    def send(self, command: Command, *, quietly: bool = False) -> bool:
        if self.watching or isinstance(command, Pause | Resume):
            return False  # Opening the pause menu is what asks for a pause.
        try:
            return self.client.act(command)
        except Rejected as refused:
            if not quietly:
                self._refuse(refused.reason)
            return False

    def take_events(self) -> list[Event]:
        events, self._pending_events = self._pending_events + self._prediction.take_events(), []
        return events

    def leave(self) -> None:
        self._home.show_menu()

    # Each frame

    def note_activity(self) -> None:
        """Tell the server that the player is active, which also takes the seat back from a bot."""
        due = (
            self.played - self._last_active_at >= ACTIVITY_INTERVAL
            or self.players[self.seat].stood_in_for
        )
        if due and self.client.connected and not self.watching:
            self._last_active_at = self.played
            self.client.send(wire.Here())

    def pump(self, seconds: float) -> None:
        client, prediction, stage = self.client, self._prediction, self.app.stack[0]
        assert isinstance(stage, GameScene)
        if not self.game.over:
            self.played += seconds
        covered, decision = stage is not self.app.scene, prediction.decision
        hunting = stage.real_time and stage.fits()
        left_behind = len(client.backlog) >= JUMP_AT and not hunting
        hold = not (hunting or left_behind) and self._is_occupied(stage)
        changed = client.update(one_decision=not left_behind, hold=hold)
        self._pending_events += prediction.take_events()
        if hunting and covered and prediction.decision == decision:
            self._pending_events.clear()
        for reason in client.take_refusals():
            if not hunting:
                self._refuse(reason)

        before, self._seen = self._seen, (client.snapshots, client.roster, client.connected)
        if recovered := before[0] != client.snapshots:
            self._pending_events, self._asking, self._agreed = [], False, None
        if left_behind or (recovered and prediction.decision != decision):
            self._pending_events.clear()
            self.show()
        elif (changed or before != self._seen) and not (hunting or self._pending_events):
            self._refresh_if_idle()
        if client.connected and not self.watching:
            self._send_status(covered=covered, hunting=hunting)

    def _is_occupied(self, stage: GameScene) -> bool:
        """Whether to hold new messages back, because an animation or a menu is showing."""
        if stage is not self.app.scene:
            return not self._prediction.awaits_confirmation
        in_skirmish = isinstance(self.game.battle, Skirmish)
        if len(self.client.backlog) >= (SKIP_IN_SKIRMISH_AT if in_skirmish else SKIP_AT):
            stage.timeline.skip()
        return stage.timeline.busy or not stage.fits() or bool(self._pending_events)

    def _refresh_if_idle(self) -> None:
        if not self.app.scene.timeline.busy:
            self.app.scene.refresh()

    def _send_status(self, *, covered: bool, hunting: bool) -> None:
        """Report a Hunt as ready. While a menu covers a fight, ask to pause and stop moving."""
        client, decision = self.client, self._prediction.decision
        if (asking := covered and self.game.battle is not None) != self._asking:
            self._asking = asking
            client.send(wire.AskPause(asking))
        hunt = running_hunt(self.game) if hunting else None
        if hunt and covered and (team := hunt.team_of(self.seat)) and (team.dx or team.dy):
            self.send(Steer(0, 0, seat=self.seat), quietly=True)
        if hunt and self._agreed != decision and not self.app.compositor.wiping:
            self._agreed = decision
            client.send(wire.Agree(decision))

    def _follow(self, events: list[Event], battle: PartyBattle | None) -> None:
        """Take confirmed events for notifications and the profile, which cannot be rolled back."""
        self._pending_notifications += events
        if self.narrator:
            self.narrator.follow(events, battle)
        if self.watching:
            return
        earned = self.tracker.follow(events, battle, self.played)
        self._announce(earned)
        if earned or any(isinstance(event, BattleFinished) for event in events):
            self._save_profile()

    def _announce(self, earned: list[Achievement]) -> None:
        for achievement in earned:
            toast_achievement(self.app, announce(self.game.content, achievement))

    def _refuse(self, reason: str) -> None:
        self.app.refuse(server_refusal(reason))
