"""A real server and real clients on loopback, in one thread, with a clock that the test turns."""

import asyncio
import json
import random
import time
from collections import deque
from functools import partial

from typer.testing import CliRunner

from koax.cli.app import app
from koax.content import Mod, load_content
from koax.net import protocol as wire
from koax.net.address import LOOPBACK
from koax.net.client import Client
from koax.net.connection import Connection
from koax.net.event_loop import new_loop
from koax.net.limits import Limits
from koax.net.server import Server
from tests.client.playing import tilting_mod
from tests.net.bot_player import BotPlayer

NAMES = ("Ana", "Bia", "Caio", "Duda")
FRAME = 0.05
TURNS_OF_THE_LOOP = 4
"""Enough for a message to leave one end and be handled at the other."""


def tilted(folder, *, hero_health=900, enemy_health=1):
    """Content whose fights are settled in advance, however the game is tuned."""
    return tilting_mod(folder, hero_health=hero_health, enemy_health=enemy_health)


def other_content():
    card = {"id": "ember_spit", "name": "Ember Spit", "element": "fire", "value": 4, "die": "d6"}
    return load_content([Mod("other", {"other.json": json.dumps({"cards": [card]}).encode()})])


def verified(path):
    return CliRunner().invoke(app, ["replay", str(path), "--verify"]).exit_code == 0


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


class Lagging:
    """A connection with delay both ways. Like TCP, it never reorders."""

    def __init__(self, line, clock, delay):
        self._line, self._clock, self._delay = line, clock, delay
        self._out, self._in = deque(), deque()
        self.close = line.close

    @property
    def failure(self):
        return None if self._in else self._line.failure

    def send(self, data):
        self._out.append((self._clock() + self._delay(), data))

    def receive(self):
        for data in self._due(self._out):
            self._line.send(data)
        self._in += [(self._clock() + self._delay(), data) for data in self._line.receive()]
        return list(self._due(self._in))

    def _due(self, queue):
        while queue and queue[0][0] <= self._clock():
            yield queue.popleft()[1]


class Network:
    def __init__(self, folder):
        self.folder, self.clock, self.loop = folder, Clock(), new_loop()
        self.server = self.address = None
        self.content = load_content()
        self.players = []
        """Whatever has an `update`, to be called each frame."""
        self._lines = []

    def serve(self, mods=(), *, port=0, tls=None, site=None, origins=None, **limits):
        self.content = load_content(mods)
        options = {"tls": tls, "limits": Limits(**limits), "clock": self.clock}
        server = Server(
            self.content, self.folder, LOOPBACK, port, site=site, origins=origins, **options
        )
        self.server = self.loop.run_until_complete(server.__aenter__())
        self.address = server.address
        return self

    def stop(self):
        server, self.server = self.server, None
        if server:
            self.loop.run_until_complete(server.__aexit__())

    def close(self):
        self.stop()
        for line in self._lines:
            line.close()
        if tasks := asyncio.all_tasks(self.loop):
            self.loop.run_until_complete(asyncio.wait(tasks, timeout=5))
        self.loop.close()

    # Time

    def flush(self):
        for _ in range(TURNS_OF_THE_LOOP):
            self.loop.call_soon(self.loop.stop)
            self.loop.run_forever()

    def wait_for_other_processes(self):
        """From now on each step takes some real time, in which a server elsewhere can answer."""
        flush = self.flush
        self.flush = lambda: (flush(), time.sleep(0.001))

    def step(self, seconds=FRAME):
        self.clock.now += seconds
        if self.server:
            self.server.dispatcher.poll()
        self.flush()
        for player in self.players:
            player.update()

    def wait(self, seconds, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.step(frame)

    def until(self, done, frame=0.0, most=20_000):
        """With no `frame`, the clock stands still."""
        for _ in range(most):
            if result := done():
                return result
            self.step(frame)
        raise AssertionError("it never came to that")

    # People

    def dial(self):
        self._lines.append(Connection(self.address, self.loop))
        return self._lines[-1]

    def client(self, greeting, *, content=None, dial=None):
        client = Client(content or self.content, dial or self.dial, greeting, self.clock)
        self.players.append(client)
        self.until(lambda: client.roster or client.ended, 0.01 if dial else 0)
        return client

    @property
    def build(self):
        return wire.build_of(self.content)

    def open(self, name="Ana", **options):
        return self.client(wire.Open(self.build, name), **options)

    def join(self, room, name="Bia", *, watch=False, **options):
        return self.client(wire.Join(self.build, name, room, watch), **options)

    def come_back(self, gone):
        return self.client(wire.Return(self.build, gone.room, gone.token))

    def lagging(self, seed, round_trip=0.15, jitter=0.05):
        """A way to dial, whose every round trip is within `jitter` of `round_trip`."""
        low, high = (round_trip - jitter) / 2, (round_trip + jitter) / 2
        delay = partial(random.Random(seed).uniform, low, high)
        return lambda: Lagging(self.dial(), self.clock, delay)

    def table(self, fight=None, seats=2, *, seed="reeds", heroes=None, dial=None):
        """A started game. `heroes` is what each seat brings."""
        frame = 0.01 if dial else 0
        host = self.open(dial=dial)
        assert host.roster, host.turned_away or host.failure
        clients = [host, *(self.join(host.room, name, dial=dial) for name in NAMES[1:seats])]
        host.send(plan := wire.Plan(fight, seed))
        self.until(lambda: host.roster.plan == plan, frame)
        for client in clients:
            if heroes:
                client.send(wire.Bring(heroes))
            client.send(wire.Ready(True))
        self.until(lambda: all(player.ready for player in host.roster.players), frame)
        host.send(wire.Start())
        self.until(lambda: all(client.prediction for client in clients), frame)
        return clients

    def hunt(self, seats=2, **options):
        """A Salamander fight whose clock is running."""
        clients = self.table("salamander", seats, **options)
        for client in clients:
            client.send(wire.Agree(client.prediction.decision))
        self.until(lambda: all(each.prediction.confirmed.tick for each in clients), FRAME)
        return clients

    def let_bots_play(self, clients):
        for client in clients:
            self.players[self.players.index(client)] = BotPlayer(client, str(client.seat))

    def drop(self, client):
        self.players = [each for each in self.players if getattr(each, "client", each) != client]
        client.close()
        if client.seat is not None:
            self.until(lambda: self.room(client).seats[client.seat].peer is None)

    def room(self, client):
        return self.server.dispatcher.rooms.find(client.room, self.clock())

    def game(self, client):
        """The server's own."""
        return self.room(client).shared_game.game

    def refusal(self, client, request):
        client.take_refusals()
        client.send(request)
        (reason,) = self.until(client.take_refusals)
        return reason

    def act(self, client, command):
        """Give a command outside a Hunt, and wait for the answer."""
        assert client.act(command)
        self.until(lambda: not client.prediction.input_queue)
        self.step(0)
