"""Online play: a rollback, and one core holding a hundred Hunts for clients in another process."""

import asyncio
import multiprocessing
import time
from collections import defaultdict
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import TypeVar

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

from koax.api import new_fight
from koax.bots import make_bot
from koax.content import load_content
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.units import TICKS_PER_SECOND
from koax.core.setup import HeroSetup
from koax.lab.benchmarks.measurement import Measurement, cost, seconds_per_call
from koax.net import event_loop
from koax.net import protocol as wire
from koax.net.client import PING_EVERY
from koax.net.limits import MOST_SEATS, Limits
from koax.net.rollback import TICK, Prediction
from koax.net.server import Server
from koax.net.waiting import decision_id

Expected = TypeVar("Expected", bound=wire.Message)
Script = dict[tuple[int, int], list[Command]]
"""What the bot does, by tick and seat."""

FIGHT, TEAM = "salamander", ("mage", "warrior")
ROLLBACK = 8
ROOMS, SEEDS = 100, 10
LEAD = 4
MEASURED_SECONDS, LONGEST_SETUP = 12, 60


def measure(rooms: int = ROOMS, seconds: float = MEASURED_SECONDS) -> list[Measurement]:
    with TemporaryDirectory() as folder:
        lateness, load = event_loop.run(_hold(Path(folder), rooms, seconds))
    centiles, held = quantiles(lateness, n=100), f"{rooms} Hunts of four"
    due = rooms * seconds * TICKS_PER_SECOND
    return [
        cost(f"Rollback of {ROLLBACK} ticks, four teams", 1000 * _rollback(), "ms", 2),
        Measurement(f"{held}: ticks served, of those due", 100 * len(lateness) / due, "%", 99),
        cost(f"{held}: lateness of the median tick", 1000 * centiles[49], "ms"),
        cost(f"{held}: lateness at the 99th percentile", 1000 * centiles[98], "ms", 25),
        cost(f"{held}: share of one core", 100 * load, "%", 100),
    ]


def _fight(seed: int) -> Game:
    heroes = [HeroSetup(hero, owner=seat) for seat in range(MOST_SEATS) for hero in TEAM]
    return new_fight(FIGHT, str(seed), heroes=heroes)


def _rollback() -> float:
    """The slowest of several points in a fight, each with a command of one's own to replay."""
    game, bot, costs = _fight(0), make_bot("greedy"), {}
    while not game.over:
        command = bot.choose(game)
        if command != TICK and game.tick // 50 not in costs:
            costs[game.tick // 50] = _rollback_from(game.copy(), command)
        game.apply(command)
    return max(costs.values())


def _rollback_from(game: Game, command: Command) -> float:
    prediction = Prediction(game)
    prediction.act(1, command)

    def roll_back() -> None:
        prediction.refuse(0)
        prediction.predict_to(game.tick + ROLLBACK)

    return seconds_per_call(roll_back, 50)


async def _hold(folder: Path, rooms: int, seconds: float) -> tuple[list[float], float]:
    """Return how late each tick went out, and the processor's share. Saving is included."""
    limits = Limits(rooms=rooms).for_one_address()
    async with Server(load_content(), folder, port=0, limits=limits) as server:
        spawn = multiprocessing.get_context("spawn")
        crowd = spawn.Process(target=_run_clients, args=(str(server.address), rooms))
        crowd.start()
        try:
            async with asyncio.timeout(LONGEST_SETUP):
                held = server.dispatcher.rooms.values()
                while (
                    sum(bool(room.shared_game and room.shared_game.game.tick) for room in held)
                    < rooms
                ):
                    await asyncio.sleep(0.25)
            lateness: list[float] = []
            server.dispatcher.on_tick, began = lateness.append, time.process_time()
            await asyncio.sleep(seconds)
            server.dispatcher.on_tick = None
            return lateness, (time.process_time() - began) / seconds
        finally:
            crowd.kill()
            crowd.join()


# The other process. Its players replay a bot's fight, since predicting for 400 needs many cores.


def _run_clients(url: str, rooms: int) -> None:
    scripts = [_script(seed) for seed in range(min(SEEDS, rooms))]

    async def fill() -> None:
        tables = [await _fill_room(url, room % SEEDS) for room in range(rooms)]
        await asyncio.gather(
            *(
                _play(socket, seat, scripts[room % SEEDS], room / rooms)
                for room, sockets in enumerate(tables)
                for seat, socket in enumerate(sockets)
            )
        )

    event_loop.run(fill())


def _script(seed: int) -> Script:
    game, bot = _fight(seed), make_bot("greedy")
    script: Script = defaultdict(list)
    while not game.over:
        if (command := bot.choose(game)) != TICK:
            script[game.tick, command.seat].append(command)
        game.apply(command)
    return script


async def _fill_room(url: str, seed: int) -> list[ClientConnection]:
    build = wire.build_of(load_content())
    host, *guests = sockets = [await connect(url, proxy=None) for _ in range(MOST_SEATS)]
    await _say(host, wire.Open(build, "0"), wire.Plan(FIGHT, str(seed)), wire.Bring(TEAM))
    room = (await _expect(host, wire.Welcome)).room
    await _say(host, wire.Ping(0))
    await _expect(host, wire.Ping)
    for seat, guest in enumerate(guests, 1):
        greeting = wire.Join(build, str(seat), room)
        await _say(guest, greeting, wire.Bring(TEAM), wire.Ready(True), wire.Ping(0))
        await _expect(guest, wire.Ping)
    return sockets


async def _play(socket: ClientConnection, seat: int, script: Script, delay: float) -> None:
    await asyncio.sleep(delay)
    if seat == 0:
        await _say(socket, wire.Start())
    await _expect(socket, wire.Snapshot)
    decision, serial, tick, sent = decision_id(_fight(0)), 0, 0, 0
    await _say(socket, wire.Agree(decision))
    try:
        while True:
            while sent <= tick + LEAD:
                for command in script.get((sent, seat), ()):
                    serial += 1
                    await _say(socket, wire.Act(serial, decision, sent, command))
                sent += 1
            await _expect(socket, wire.Advance)
            tick += 1
            if tick % round(PING_EVERY * TICKS_PER_SECOND) == seat:
                await _say(socket, wire.Ping(0))
    except ConnectionClosed:
        return


async def _say(socket: ClientConnection, *requests: wire.Request) -> None:
    for request in requests:
        await socket.send(wire.encode(request))


async def _expect(socket: ClientConnection, kind: type[Expected]) -> Expected:
    while not isinstance(reply := wire.read_reply(await socket.recv()), kind):
        pass
    return reply
