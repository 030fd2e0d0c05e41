"""A room on the server: its lobby, players, watchers and game. It uses no socket, disk or clock."""

from __future__ import annotations

import secrets
from datetime import datetime
from typing import Protocol

from msgspec import UNSET, Raw
from msgspec.structs import replace

from koax.content.references import current_id
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.messages import Reason, Rejected
from koax.core.party.names import name_key, tidy_name
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.setup import HeroSetup, Setup
from koax.net import protocol as wire
from koax.net.limits import FEWEST_SEATS, MOST_SEATS, Limits
from koax.net.protocol import NetReason
from koax.net.seats import Peer, Seat, hash_token, refuse_and_close
from koax.net.shared_game import POLL_SECONDS, SharedGame
from koax.net.waiting import HOST
from koax.snapshot import dumps
from koax.storage.recorder import Recorder


class RoomSaver(Protocol):
    def save(self, room: Room) -> None:
        """Write the room to the disk before returning."""

    def archive(self, room: Room) -> None:
        """Write a replay of the game so far."""


class Room:
    """A change that must be saved is saved before any client is told of it."""

    def __init__(
        self, code: str, content: Content, limits: Limits, saver: RoomSaver, now: float
    ) -> None:
        self.code, self._content, self._limits, self._saver = code, content, limits, saver
        self.plan = wire.Plan()
        self.seats: list[Seat] = []
        self.watchers: dict[Peer, str] = {}
        self.shared_game: SharedGame | None = None
        self.left_at = now
        """When a player was last here."""
        self._polled_at = self._saved_at = now
        self._roster: wire.Roster | None = None

    @property
    def peers(self) -> list[Peer]:
        return [*(seat.peer for seat in self.seats if seat.peer), *self.watchers]

    @property
    def has_no_players(self) -> bool:
        return not any(seat.peer for seat in self.seats)

    @property
    def due(self) -> float:
        """When `poll` should next be called, if the room has players."""
        return self.shared_game.due if self.shared_game else self._polled_at + POLL_SECONDS

    @property
    def in_use(self) -> bool:
        return self.shared_game is None or not self.has_no_players

    @property
    def kept_for(self) -> float:
        """Seconds for which the room is kept after its last player leaves."""
        if self.shared_game is None:
            return self._limits.empty_lobby if self.seats else 0
        return self._limits.finished_room if self.shared_game.game.over else self._limits.empty_room

    def has_expired(self, now: float) -> bool:
        return self.has_no_players and now - self.left_at >= self.kept_for

    def fit_choices_to_content(self) -> None:
        """A stored room may name content that has since been replaced, or has gone."""
        content, fight = self._content, self.plan.fight
        for seat in self.seats:
            known = filter(None, (current_id(content, "classes", each) for each in seat.heroes))
            if (heroes := tuple(known) or content.tuning.default_party[:1]) != seat.heroes:
                seat.heroes, seat.ready = heroes, False
        if fight and fight not in FIGHT_KINDS and fight not in content.encounters:
            self._set_plan(replace(self.plan, fight=current_id(content, "encounters", fight)))
        if (difficulty := self.plan.difficulty) and difficulty not in content.difficulties:
            self._set_plan(replace(self.plan, difficulty=None))
        locked = tuple(each for each in self.plan.locked if each in content.unlocks)
        self.plan = replace(self.plan, locked=locked)

    # Joining and leaving

    def seat(self, peer: Peer, name: str, now: float) -> None:
        if self.shared_game:
            raise Rejected(NetReason.ALREADY_STARTED)
        if len(self.seats) >= MOST_SEATS:
            raise Rejected(NetReason.ROOM_FULL)
        name = tidy_name(name)
        if any(name_key(name) == name_key(seat.name) for seat in self.seats):
            raise Rejected(NetReason.PLAYER_NAME_TAKEN)
        taken = {hero for seat in self.seats for hero in seat.heroes}
        classes = (*self._content.tuning.default_party, *self._content.classes)
        token = secrets.token_urlsafe(24)
        self.seats.append(Seat(name, hash_token(token), (min(classes, key=taken.__contains__),)))
        self.readmit(peer, token, now)

    def seat_of(self, token: str) -> Seat | None:
        hashed = hash_token(token)
        return next((s for s in self.seats if secrets.compare_digest(s.token_hash, hashed)), None)

    def readmit(self, peer: Peer, token: str, now: float) -> None:
        if (seat := self.seat_of(token)) is None:
            raise Rejected(NetReason.BAD_TOKEN)
        was_empty = self.has_no_players
        if seat.peer:
            refuse_and_close(seat.peer, NetReason.SEAT_TAKEN_OVER)
        seat.peer, seat.seen_at, seat.stood_in_for, seat.asks_pause = peer, now, False, False
        seat.queue.clear()
        if was_empty:
            for each in self.seats:
                each.seen_at = now
            if self.shared_game:
                self.shared_game.wake(now)
        changed, seat.missed_changes = seat.missed_changes, False
        self._save(now)
        index = self.seats.index(seat)
        seat.send(wire.Welcome(self.code, index, token, seat.received_serial, changed))
        self._bring_up_to_date(peer, now)

    def admit_watcher(self, peer: Peer, name: str, now: float) -> None:
        if len(self.watchers) >= self._limits.watchers:
            raise Rejected(NetReason.ROOM_FULL)
        self.watchers[peer] = tidy_name(name)
        peer.send(wire.encode(wire.Welcome(self.code, None, None, 0)))
        self._bring_up_to_date(peer, now)

    def disconnect(self, peer: Peer, now: float) -> None:
        self.watchers.pop(peer, None)
        if (index := self._index_of(peer)) is not None:
            seat = self.seats[index]
            seat.peer, seat.seen_at, seat.asks_pause = None, now, False
            seat.queue.clear()
            self.left_at = now
            if self.has_no_players:
                self._save(now)
                self._saver.archive(self)
        self._publish(now)

    def _bring_up_to_date(self, peer: Peer, now: float) -> None:
        self._roster = None
        self._publish(now)
        self._send_snapshot(peer)

    def _index_of(self, peer: Peer) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.peer is peer), None)

    # Requests

    def handle(self, peer: Peer, request: wire.Request, now: float) -> None:
        """Raises `Rejected`, with the game unchanged."""
        index = self._index_of(peer)
        if isinstance(request, wire.Resync) and peer in self.peers:
            self._send_snapshot(peer)
            return
        if index is None:
            raise Rejected(NetReason.ONLY_WATCHING)
        if self.shared_game and isinstance(request, wire.InGame):
            self.shared_game.handle(index, request, now)
            if self.shared_game.ticking and isinstance(request, wire.Act):
                return  # It is queued for its tick, so there is nothing to publish yet.
        elif not self.shared_game and isinstance(request, wire.InLobby | wire.Quit):
            self._handle_in_lobby(index, request, now)
        else:
            raise Rejected(NetReason.OUT_OF_PLACE)
        self._publish(now)

    def _handle_in_lobby(self, index: int, request: wire.InLobby | wire.Quit, now: float) -> None:
        seat = self.seats[index]
        if isinstance(request, wire.Plan | wire.Dismiss | wire.Start) and index != HOST:
            raise Rejected(NetReason.HOST_ONLY)
        match request:
            case wire.Bring(heroes):
                if any(hero not in self._content.classes for hero in heroes):
                    raise Rejected(Reason.NO_SUCH_CLASS)
                seat.heroes = heroes
            case wire.Ready(ready):
                seat.ready = ready
            case wire.Plan():
                self._propose(request)
            case wire.Dismiss(other):
                self._dismiss(other, now)
                return
            case wire.Quit():
                self._vacate(seat, NetReason.SEAT_GIVEN_UP, now)
                return
            case wire.Start():
                self._start(now)
                return
        self._save(now)

    def _propose(self, plan: wire.Plan) -> None:
        self._new_game(plan)  # So that a fight which does not exist is refused now.
        self._set_plan(plan)

    def _set_plan(self, plan: wire.Plan) -> None:
        self.plan = plan
        for seat in self.seats:
            seat.ready = False

    def _dismiss(self, index: int, now: float) -> None:
        if not HOST < index < len(self.seats):
            raise Rejected(NetReason.OUT_OF_PLACE)
        self._vacate(self.seats[index], NetReason.DISMISSED, now)

    def _vacate(self, seat: Seat, reason: NetReason, now: float) -> None:
        """Remove a seat. Later seats move up, so the next player replaces a host who leaves."""
        self.seats.remove(seat)
        self.left_at = now
        self._save(now)
        if seat.peer:
            refuse_and_close(seat.peer, reason)
        for index, each in enumerate(self.seats):
            each.send(wire.Welcome(self.code, index, None, 0))

    def _start(self, now: float) -> None:
        guests = self.seats[HOST + 1 :]
        if len(self.seats) < FEWEST_SEATS or not all(seat.ready for seat in guests):
            raise Rejected(NetReason.NOT_ALL_READY)
        self.shared_game = SharedGame(
            Recorder(self._new_game(self.plan)), self.seats, self._limits, now
        )
        self._save(now)
        self._publish(now)
        for peer in self.peers:
            self._send_snapshot(peer)

    def _new_game(self, plan: wire.Plan) -> Game:
        heroes = tuple(
            HeroSetup(hero, owner=index)
            for index, seat in enumerate(self.seats)
            for hero in seat.heroes
        )
        seed = plan.seed or secrets.token_hex(4)
        setup = Setup(seed, heroes, plan.fight, started_at=datetime.now(), keeps_skills=False)
        if plan.fight is None:
            setup = replace(setup, difficulty=plan.difficulty or UNSET, locked=plan.locked or UNSET)
        return Game.start(self._content, setup)

    # Timers and broadcasts

    def poll(self, now: float) -> None:
        self._polled_at = now
        if self.shared_game:
            self.shared_game.poll(now)
        else:
            for seat in [each for each in self.seats if each.peer is None]:
                if now - seat.seen_at >= self._limits.away_in_lobby:
                    self._vacate(seat, NetReason.DISMISSED, now)
        self._publish(now)

    def _publish(self, now: float) -> None:
        shared_game = self.shared_game
        if shared_game and shared_game.unsent:
            commands, shared_game.unsent = tuple(shared_game.unsent), []
            if not shared_game.ticking or now - self._saved_at >= self._limits.hunt_saved_every:
                self._save(now)
            self._broadcast(wire.Advance(commands, shared_game.game.checksum(), self._serials()))
            if shared_game.game.over:
                self._saver.archive(self)
            elif shared_game.recorder.length >= self._limits.steps:
                self._saver.archive(self)
                shared_game.recorder = Recorder(shared_game.game)
                self._save(now)
        if (roster := self._current_roster()) != self._roster:
            self._roster = roster
            self._broadcast(roster)

    def _current_roster(self) -> wire.Roster:
        players = [
            wire.Player(
                seat.name,
                seat.heroes,
                seat.ready,
                connected=seat.peer is not None,
                stood_in_for=seat.stood_in_for,
                asks_pause=seat.asks_pause,
                awaited=seat.awaited_since is not None,
            )
            for seat in self.seats
        ]
        started, watchers = self.shared_game is not None, tuple(self.watchers.values())
        return wire.Roster(self.plan, started, tuple(players), watchers, self.kept_for)

    def _serials(self) -> tuple[int, ...]:
        return tuple([seat.serial for seat in self.seats])

    def _send_snapshot(self, peer: Peer) -> None:
        if self.shared_game:
            peer.send(
                wire.encode(wire.Snapshot(Raw(dumps(self.shared_game.game)), self._serials()))
            )

    def _broadcast(self, message: wire.Message) -> None:
        data = wire.encode(message)
        for peer in self.peers:
            peer.send(data)

    def _save(self, now: float) -> None:
        self._saved_at = now
        self._saver.save(self)
