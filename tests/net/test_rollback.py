from collections import Counter
from math import isqrt

import pytest
from msgspec import Struct

import koax
from koax.core.hunt.movement import HERO_GIRTH
from koax.core.message_types import EVENTS
from koax.net import protocol as wire
from koax.net.event_identity import FIELD_ROLES, Roles, identifying_fields, identity_of
from koax.net.pacing import LONGEST_LEAD, Pacer
from koax.net.shown_events import ShownEvents
from koax.storage.replay import Replay, verify
from tests.net.harness import FRAME, tilted

HALF_A_TICK = FRAME / 2


def follow(client):
    """The events that would reach the profile."""
    confirmed = []
    client.prediction.on_confirmed = lambda events, battle: confirmed.extend(events)
    return confirmed


def test_own_input_shows_at_once_and_is_confirmed_on_the_very_tick(net):
    host, guest = net.hunt(heroes=("mage", "warrior"), dial=net.lagging(1))
    net.wait(2, HALF_A_TICK)
    confirmed, prediction = follow(guest), guest.prediction
    prediction.take_events()
    guest.act(koax.Swap(seat=1))
    tick = prediction.predicted.tick
    (swapped,) = [each for each in prediction.take_events() if isinstance(each, koax.Swapped)]
    assert swapped not in confirmed
    assert tick > net.game(guest).tick > prediction.confirmed.tick
    net.wait(1, HALF_A_TICK)
    assert swapped not in prediction.take_events()
    assert confirmed.count(swapped) == host.prediction.take_events().count(swapped) == 1
    assert net.game(guest).battle.teams[1].swap_at == tick + 30


def test_a_friends_command_rolls_the_guess_back_and_is_no_divergence(net):
    host, guest = net.hunt(dial=net.lagging(2))
    net.wait(1, HALF_A_TICK)
    guest.act(koax.Steer(0, -1, seat=1))
    net.wait(0.1, HALF_A_TICK)
    guessed = host.prediction.predicted.battle.active_heroes[1].y
    assert guessed > guest.prediction.predicted.battle.active_heroes[1].y
    net.wait(0.4, HALF_A_TICK)  # The lead, and then the way back.
    assert host.prediction.predicted.battle.active_heroes[1].y < guessed
    assert host.desyncs == 0


@pytest.mark.parametrize("seed", range(3))
def test_with_lag_and_jitter_running_into_a_body_and_dashing_through_it_is_never_corrected(
    net, seed
):
    _, guest = net.hunt(dial=net.lagging(seed))
    net.wait(0.5, HALF_A_TICK)
    prediction, guessed, true, gaps = guest.prediction, {}, {}, []
    confirmed = follow(guest)

    def place(game):
        hero = game.battle.active_heroes[1]
        return hero.x, hero.y

    for frame in range(160):
        hunt = prediction.predicted.battle
        hero, team, beast = hunt.active_heroes[1], hunt.teams[1], hunt.beast
        way = (beast.x > hero.x) - (beast.x < hero.x), (beast.y - hero.y) // 400
        steer = koax.Steer(way[0], max(-1, min(1, way[1])), seat=1)
        gaps.append((team.is_dashing(hunt.tick), isqrt(hero.distance_squared(beast))))
        if steer in hunt.legal():
            guest.act(steer)
        elif frame > 40 and koax.Dash(seat=1) in hunt.legal():
            guest.act(koax.Dash(seat=1))
        net.step(HALF_A_TICK)
        guessed.setdefault(prediction.predicted.tick, place(prediction.predicted))
        true[net.game(guest).tick] = place(net.game(guest))
    ticks = guessed.keys() & true.keys()
    assert len(ticks) > 60 and [each for each in ticks if guessed[each] != true[each]] == []
    assert sum(isinstance(each, koax.Dashed) for each in confirmed) >= 2
    body = hunt.girth_of(beast) + HERO_GIRTH
    assert any(dashing and gap < body for dashing, gap in gaps), "it never dashed through"
    assert body <= min(gap for dashing, gap in gaps if not dashing) < body + 10, "it never touched"
    assert guest.desyncs == 0 and guest.take_refusals() == []


def test_a_guess_that_the_server_refuses_is_taken_back_and_never_confirmed(net):
    host, _ = net.hunt(heroes=("mage", "warrior"))
    confirmed, before = follow(host), host.prediction.predicted.battle.teams[0].active
    net.room(host).seats[0].received_serial = 5
    host.act(koax.Swap())
    assert host.prediction.predicted.battle.teams[0].active != before
    assert net.until(host.take_refusals) == ["repeated"]
    assert host.prediction.predicted.battle.teams[0].active == before
    assert not any(isinstance(event, koax.Swapped) for event in confirmed)


def test_a_client_that_has_gone_wrong_notices_and_recovers_from_a_snapshot(net):
    host, _ = net.hunt()
    host.prediction.confirmed.battle.beast.health -= 1
    net.wait(0.5)
    net.step(0)
    assert (host.desyncs, host.snapshots) == (1, 2)
    assert host.prediction.confirmed.checksum() == net.game(host).checksum()


def test_the_same_blow_with_another_roll_is_not_shown_again_but_a_second_blow_is():
    def blow(amount):
        return koax.Healed(target=1, amount=amount, health=20)

    shown = ShownEvents()
    assert shown.predict([blow(3)], 10) == [blow(3)]
    shown.roll_back(8)
    assert shown.predict([blow(5)], 11) == []
    assert shown.confirm([blow(4), blow(6)]) == [blow(6)]


def test_every_field_of_every_event_is_known_to_be_an_id_or_a_value():
    assert FIELD_ROLES.keys() <= {kind.__name__ for kind in EVENTS}
    for kind in EVENTS:
        values = FIELD_ROLES.get(kind.__name__, Roles()).values.split()
        assert sorted([*identifying_fields(kind), *values]) == sorted(kind.__struct_fields__)


def test_a_new_number_in_an_event_is_refused_until_its_role_is_listed():
    class Healed(Struct):  # Not an `Event`, which would join the game's own.
        target: int
        amount: int
        health: int
        healer: int

    with pytest.raises(TypeError, match="healer"):
        identity_of(Healed(1, 2, 3, 4))


def test_the_same_blow_on_another_target_or_of_another_element_is_another_event():
    blows = [koax.Resisted(1, "fire", 0), koax.Resisted(2, "fire", 0), koax.Resisted(1, "ice", 0)]
    assert len({identity_of(each) for each in blows}) == 3


def test_the_predicted_clock_never_runs_back_and_waits_for_a_silent_server():
    pacer = Pacer()
    pacer.add_round_trip(0.2)
    ticks = [pacer.tick(min(frame // 3, 100), frame / 60) for frame in range(600)]
    assert ticks == sorted(ticks)
    assert 4 <= ticks[299] - 99 <= 7
    assert ticks[-1] == 100 + LONGEST_LEAD


@pytest.mark.parametrize("hunts", [1, pytest.param(100, marks=pytest.mark.long)])
def test_with_lag_and_jitter_no_confirmed_tick_of_a_hunt_differs(network, hunts):
    net = network.serve()
    kinds = sorted(each.id for each in net.content.encounters.values() if each.kind == "hunt")
    for number in range(hunts):
        fight, seats = kinds[number % len(kinds)], 2 + number % 3
        options = {"seed": str(number), "heroes": ("mage", "warrior"), "dial": net.lagging(number)}
        clients = net.table(fight, seats, **options)
        confirmed = follow(clients[1])
        net.let_bots_play(clients)
        leads, shown = Counter(), []
        while not all(client.prediction.confirmed.over for client in clients):
            net.step(HALF_A_TICK)
            prediction = clients[1].prediction
            leads[prediction.predicted.tick - prediction.confirmed.tick] += 1
            shown += prediction.take_events()
        # Each tick's checksum was compared as it came, and no snapshot has hidden a difference.
        assert {(client.desyncs, client.snapshots) for client in clients} == {(0, 1)}
        ends = {client.prediction.predicted.checksum() for client in clients}
        assert ends == {net.game(clients[0]).checksum()}
        assert leads.most_common(1)[0][0] >= 4, "it was not predicting"
        for kind in (koax.BattleFinished, koax.WindowOpened):
            count = [sum(isinstance(each, kind) for each in told) for told in (shown, confirmed)]
            assert count[1] <= count[0] <= count[1] + (kind is koax.WindowOpened)
        for client in clients:
            net.drop(client)


def play_a_journey(net, seed, wipes):
    clients = net.table(seats=4, seed=seed)
    watcher = net.join(clients[0].room, "Olga", watch=True)
    net.let_bots_play(clients)
    game = net.game(watcher)
    net.until(lambda: game.over or game.wipes > wipes, FRAME, most=400_000)
    net.players = [*clients, watcher]
    net.wait(0.2)
    assert {each.prediction.confirmed.checksum() for each in net.players} == {game.checksum()}
    assert {(each.desyncs, each.snapshots) for each in net.players} == {(0, 1)}
    net.stop()
    replay = Replay.read(net.folder / "replays" / f"{watcher.room}.koax")
    assert verify(replay).checksum() == game.checksum()
    assert {step.action.seat for step in replay.steps()} == {0, 1, 2, 3}
    return game


def test_four_bot_clients_finish_a_short_journey_with_equal_checksums(network, tmp_path):
    assert play_a_journey(network.serve([tilted(tmp_path)]), "reeds", wipes=0).won


@pytest.mark.long
def test_four_bot_clients_finish_a_real_journey_with_equal_checksums(network):
    assert play_a_journey(network.serve(), "reeds", wipes=10).won


def test_a_wipe_restarts_the_map_for_everyone_and_offers_no_skill(network, tmp_path):
    net = network.serve([tilted(tmp_path, hero_health=1, enemy_health=900)])
    host, guest = net.table()
    net.let_bots_play([host, guest])
    confirmed = follow(guest)
    net.until(lambda: any(isinstance(each, koax.MapRestarted) for each in confirmed), FRAME)
    assert not any(isinstance(each, koax.LegacyOffered) for each in confirmed)
    assert guest.desyncs == 0
    assert [hero.owner for hero in guest.prediction.confirmed.party.heroes] == [0, 1]


def test_a_ping_measures_the_round_trip(net):
    host = net.open(dial=net.lagging(3))
    host.send(wire.Ping(net.clock()))
    net.wait(3, 0.005)
    assert 0.1 <= host.pacer.round_trip <= 0.23
