"""Damage to what a server sends, or to what it has stored, raises nothing."""

import random
import sqlite3
from contextlib import closing
from functools import partial

import pytest

import koax
from koax.net import protocol as wire
from koax.net.client import Client
from koax.net.limits import Limits
from koax.net.room_store import CannotResume, RoomStore
from tests.storage.playing import edits, mutations, play


class Overheard:
    """A connection that keeps what it receives."""

    def __init__(self, line, heard):
        self._line, self._heard = line, heard
        self.send, self.close = line.send, line.close

    @property
    def failure(self):
        return self._line.failure

    def receive(self):
        self._heard += (received := self._line.receive())
        return received


class Recorded:
    """A connection that gives one of these messages a frame."""

    failure = None

    def __init__(self, messages):
        self._messages = list(messages)

    def receive(self):
        return [self._messages.pop(0)] if self._messages else []

    def send(self, data):
        pass

    def close(self):
        pass


def play_a_turn(net, host, guest):
    net.act(host, koax.ChooseChampion(1))
    net.act(guest, koax.Guard(seat=1))


def damaged(data, seed):
    return next((edits if seed % 4 else mutations)(data, 1, seed))


@pytest.mark.parametrize("count", [100, pytest.param(5000, marks=pytest.mark.long)])
def test_a_client_follows_a_damaged_reply_or_asks_again_or_leaves(network, count):
    net, heard = network.serve(), []
    host, guest = net.table("duel")
    net.drop(guest)
    greeting = wire.Return(net.build, guest.room, guest.token)
    guest = net.client(greeting, dial=lambda: Overheard(net.dial(), heard))
    net.until(lambda: guest.prediction)
    play_a_turn(net, host, guest)
    outcomes = set()
    for seed in range(count):
        replies, at = list(heard), random.Random(seed).randrange(len(heard))
        replies[at] = damaged(replies[at], seed)
        client = Client(net.content, partial(Recorded, replies), greeting, net.clock)
        for _ in replies:
            client.update()
        outcomes.add("left" if client.ended else "asked again" if client.desyncs else "followed")
    assert outcomes == {"left", "asked again", "followed"}


@pytest.mark.parametrize("count", [30, pytest.param(1500, marks=pytest.mark.long)])
def test_a_damaged_stored_room_is_refused_or_plays_on(network, count):
    net = network.serve()
    host, guest = net.table("duel")
    play_a_turn(net, host, guest)
    net.stop()
    with closing(sqlite3.connect(net.folder / "rooms.sqlite3")) as database:
        ((good,),) = database.execute("SELECT record FROM rooms")
    outcomes = set()
    with closing(RoomStore(net.folder, net.content, Limits())) as store:
        for seed in range(count):
            with store._database as database:
                database.execute("UPDATE rooms SET record = ?", (damaged(good, seed),))
            try:
                room = store.load(host.room, now=0)
            except CannotResume:
                outcomes.add("refused")
                continue
            if room.shared_game:
                play(room.shared_game.recorder, 5)
                outcomes.add("played")
    assert outcomes == {"refused", "played"}
