"""One window, a real server on loopback, and friends who are clients with no window."""

import random
import time
from contextlib import closing
from datetime import datetime, timedelta

import pytest

import koax
from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.duel.scene import DuelScene
from koax.client.screens.hunt.arena import Motion
from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.map.scene import MapScene
from koax.client.screens.online import room_connection
from koax.client.screens.online.host_or_join import OnlineMenuScene, join_invitation
from koax.client.screens.online.lobby import LobbyScene
from koax.client.screens.online.saved_seats import OnlineSettings, SavedSeat
from koax.client.screens.result.scene import ResultScene
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.client.screens.victory.scene import VictoryScene
from koax.client.ui.input.actions import CARDS, Action
from koax.core.journey.relics import RelicOffer
from koax.net import protocol as wire
from koax.net.client import Client
from koax.net.limits import DAY, Limits
from tests.client.playing import FORWARD_KEYS
from tests.net.harness import Network, tilted
from tests.net.test_shared_game import give_the_guest_a_level, stage
from tests.net.test_stored_rooms import edit_records, restart, toad_mod

MARKUP = "<b>{0}%s</b>WWWW"


@pytest.fixture
def net(tmp_path):
    with closing(Network(tmp_path / "server")) as network:
        yield network


@pytest.fixture
def sit(net, open_koax, monkeypatch):
    """Open a window whose frames turn the network's clock."""

    def start(mods=(), dial=None, **options):
        def client(content, _dial, greeting):
            return Client(content, dial or net.dial, greeting, net.clock)

        monkeypatch.setattr(room_connection, "Client", client)
        net.serve(mods)
        player = open_koax(mods=mods, **options)
        step = player.step
        player.step = lambda seconds=0.0: (net.step(seconds), step(seconds))
        return player

    return start


def until(player, done, frame=0.05, most=4000):
    for _ in range(most):
        if done():
            return
        player.step(frame)
    raise AssertionError(f"it never came to that: {type(player.scene).__name__} is up")


def on(player, scene):
    until(player, lambda: isinstance(player.scene, scene))
    player.skip_lesson()


def fill_in(player, key, text):
    player.choose(key)
    player.scene.value = ""
    player.type(text)
    player.choose("done")


def as_guest(net, player, fight=None, heroes=("mage", "warrior"), *, watch=False):
    """Return the host, and the window's own client, once the game has started."""
    host = net.open(MARKUP)
    host.send(wire.Plan(fight, "reeds"))
    join_invitation(player.home, net.address, host.room, "Bia", watch=watch)
    until(player, lambda: player.keys("plan"))
    own = player.app.companion.client
    guest = net.join(host.room, "Caio") if watch else own
    guest.send(wire.Bring(heroes))
    guest.send(wire.Ready(True))
    until(player, lambda: host.roster.players[-1].ready)
    host.send(wire.Start())
    until(player, lambda: own.prediction and host.prediction)
    return host, own


def test_the_host_chooses_a_relic_and_the_guest_sees_it_arrive(net, sit):
    player = sit()
    host, own = as_guest(net, player)
    on(player, CharonScene)
    stage(net, [host], lambda game: game.journey.move_on(RelicOffer(("bellows", "pot_lid"))))
    own.send(wire.Resync())
    until(player, lambda: player.keys("offer:"))
    assert player.widget("offer:0").disabled and player.sees("Bellows")
    assert player.faults() == []
    host.act(koax.TakeRelic(1))
    until(player, lambda: player.keys("relic:") == ["relic:pot_lid"])
    assert player.faults() == []


def test_a_guests_level_opens_its_threads_once_the_server_has_drawn_them(net, sit):
    player = sit(dial=net.lagging(1))
    as_guest(net, player)
    on(player, CharonScene)
    player.choose("level:1")
    until(player, lambda: len(player.keys("skill:")) == 3)


def test_a_guest_joins_chooses_and_gets_ready_on_any_device(net, sit, device):
    player = sit(device=device)
    host = net.open(MARKUP)
    player.choose("online")
    assert player.faults() == []
    fill_in(player, "name", "Bia")
    fill_in(player, "address", f"{net.address}/{host.room.lower()}")
    player.choose("join")
    assert isinstance(player.scene, LobbyScene)
    player.choose("hero:1")
    player.choose("ready")
    assert player.sees(MARKUP) and player.sees(host.room)
    assert host.roster.players[1].ready and len(host.roster.players[1].heroes) == 2
    assert player.faults() == []
    host.send(wire.Start())
    on(player, CharonScene)
    assert player.sees("Your turn")
    player.choose("leave")
    player.choose("yes")
    until(player, lambda: player.sees(f"Waiting for {MARKUP}."))
    assert player.faults() == []


@pytest.mark.parametrize("language", ["en", "pt_BR"])
@pytest.mark.parametrize("text_size", [100, 150])
def test_a_full_room_fits(net, sit, language, text_size):
    player = sit(language=language, text_size=text_size)
    join_invitation(player.home, net.address, "", "W" * 16, watch=False)
    until(player, lambda: player.keys("start"))
    room = player.app.companion.client.room
    guests = [net.join(room, "W" * 15 + letter) for letter in "ABC"]
    for letter in "ABCDEFGH":
        net.join(room, "W" * 15 + letter, watch=True)
    for guest in guests:
        guest.send(wire.Bring(("witch", "warrior")))
        guest.send(wire.Ready(True))
    player.settle()
    assert player.faults() == []
    player.choose("start")
    on(player, CharonScene)
    assert player.faults() == []
    player.act(Action.PAUSE)
    assert player.faults() == []
    player.choose("menu")
    player.choose("online")
    assert player.keys("return") and player.faults() == []
    player.choose("others")
    assert player.faults() == []
    player.choose("seats")
    assert player.faults() == []


def test_hosting_starts_a_server_on_this_computer_that_outlasts_the_hosts_stay(net, open_koax):
    def soon(done):
        until(player, lambda: (time.sleep(0.002), net.step(0), done())[-1], frame=0)

    player = open_koax(device="keyboard")
    player.choose("online")
    fill_in(player, "name", "Ana")
    fill_in(player, "port", "0")
    player.choose("host")
    soon(lambda: player.keys("start"))
    net.address = player.home.hosting.address
    assert net.address.host == "127.0.0.1"
    assert player.sees(net.address.link()) and player.sees("on this computer only")
    assert player.widget("start").disabled
    friend = net.join(player.app.companion.client.room)
    player.choose("leave")
    soon(lambda: friend.seat == 0 and player.app.companion is None)
    assert isinstance(player.scene, OnlineMenuScene) and not player.keys("return")


def test_a_wrong_code_and_a_server_that_has_gone_are_explained(net, sit):
    player = sit()
    join_invitation(player.home, net.address, "AAAAA-AAAAA", "Bia", watch=False)
    until(player, lambda: player.keys("ok"))
    assert player.sees("No room has that code.")
    player.choose("ok")
    net.stop()
    player.choose("join")
    until(player, lambda: player.keys("ok"))
    assert player.sees("Nobody answers at") and player.app.companion is None


def test_a_duel_says_whose_turn_it_is(net, sit):
    player = sit()
    host, _ = as_guest(net, player, "duel")
    on(player, DuelScene)
    assert player.widget("champion:1").disabled == f"{MARKUP} decides this."
    net.act(host, koax.ChooseChampion(1))
    until(player, lambda: player.keys("guard", enabled=True))
    assert player.sees("Your turn")
    player.choose("guard")
    assert net.game(host).battle.turn == 2


def test_a_skirmish_shows_a_friends_plan_and_waits_for_it(net, sit):
    player = sit()
    host, _ = as_guest(net, player, "skirmish")
    on(player, SkirmishScene)
    player.act(Action.AUTO_PLAN)
    player.act(Action.COMMIT)
    assert len({each.fighter for each in host.prediction.predicted.battle.plans}) == 2
    assert player.sees(f"Waiting for {MARKUP}.")
    net.act(host, koax.Commit())
    player.settle()
    assert player.scene.battle.turn == 2 and player.sees("Your turn")


def test_a_guest_walks_on_from_charon_by_saying_so(net, sit):
    player = sit()
    host, own = as_guest(net, player)
    on(player, CharonScene)
    give_the_guest_a_level(net.game(host))
    own.send(wire.Resync())
    stage(net, [host], lambda game: None)
    player.settle()
    player.skip_lesson()
    player.choose("leave")
    player.choose("yes")
    assert player.widget("leave").disabled == f"Waiting for {MARKUP}."
    net.act(host, koax.Leave())
    on(player, MapScene)


def hunting(net, sit, **options):
    player = sit(dial=net.lagging(1), **options)
    host, own = as_guest(net, player, "salamander")
    host.send(wire.Agree(host.prediction.decision))
    until(player, lambda: own.prediction.confirmed.tick > 20, frame=1 / 60)
    assert isinstance(player.scene, HuntScene)
    return player, host, own


def test_in_a_hunt_a_key_shows_in_the_next_frame_and_sounds_once(net, sit, monkeypatch):
    player, host, _ = hunting(net, sit)
    scene, shown = player.scene, []
    animate = scene.animate
    monkeypatch.setattr(scene, "animate", lambda event: (shown.append(event), animate(event)))
    before = scene.team.active
    player.hold(Action.SWAP)
    assert scene.team.active != before == net.game(host).battle.teams[1].active
    for frame in range(60):
        if frame % 6 == 0:
            host.act(koax.Steer(0, frame // 6 % 2 * 2 - 1))
        player.step(1 / 60)
    assert net.game(host).battle.teams[1].active == scene.team.active
    assert sum(isinstance(event, koax.Swapped) for event in shown) == 1


def test_a_correction_is_glided_and_not_jumped():
    hunt, motion = koax.new_fight("salamander").battle, Motion()
    motion.observe(hunt)
    before = motion.feet(1)
    hunt.fighters[1].x += 300
    motion.observe(hunt)
    assert motion.feet(1) == pytest.approx(before)
    for _ in range(30):
        motion.update(1 / 60, 1)
    assert motion.feet(1)[0] > before[0] + 10


def test_a_hunt_has_no_slow_mode_and_pauses_only_by_vote(net, sit):
    player, host, _ = hunting(net, sit)
    player.app.settings.hunt_speed = 0
    hunt, tick = net.game(host).battle, net.game(host).tick
    player.act(Action.PAUSE)
    player.wait(1)
    assert hunt.tick > tick + 10 and player.sees(f"It needs {MARKUP} too.")
    assert not player.keys("save")
    host.send(wire.AskPause(True))
    until(player, lambda: hunt.paused)
    player.choose("resume")
    until(player, lambda: not hunt.paused)
    player.wait(1)
    assert isinstance(player.scene, HuntScene) and not player.keys("wait")


def test_only_confirmed_events_reach_the_profile(net, sit):
    player, host, own = hunting(net, sit)
    lifetime, beast = player.home.store.profile.lifetime, net.game(host).battle.beast
    deck = own.prediction.predicted.party.heroes[1].deck
    slot = [net.content.card_forms[card].element != "fire" for card in deck].index(True)
    player.hold(Action.RIGHT)
    until(player, lambda: koax.PlayCard(slot, seat=1) in own.prediction.predicted.legal())
    player.hold(CARDS[slot])
    assert player.scene.battle.beast.health < beast.health and lifetime.damage_dealt == 0
    player.wait(1)
    assert lifetime.damage_dealt == beast.sheet.max_health - beast.health > 0


def test_setting_out_online_counts_once_and_earns_its_achievements(net, sit):
    player = sit()
    profile = player.home.store.profile
    profile.lifetime.journeys = 9
    as_guest(net, player)
    on(player, CharonScene)
    assert "season_ticket" in profile.achievements
    player.home.show_menu()
    player.choose("online")
    player.choose("return")
    on(player, CharonScene)
    assert profile.lifetime.journeys == 10


def test_a_lost_connection_is_shown_and_mends_itself(net, sit):
    player = sit()
    host, own = as_guest(net, player, "duel")
    net.stop()
    until(player, lambda: not own.connected)
    assert player.sees("The connection is lost")
    net.serve(port=net.address.port)
    until(player, lambda: own.snapshots == host.snapshots == 2)
    net.act(host, koax.ChooseChampion(1))
    until(player, lambda: player.keys("guard", enabled=True))


def test_a_new_window_goes_back_to_the_seat_with_the_stored_token(net, sit, open_koax):
    as_guest(net, sit(), "duel")
    player = open_koax(device="gamepad")
    player.choose("online")
    player.choose("return")
    net.until(lambda: (player.step(), isinstance(player.scene, DuelScene))[1])
    assert player.scene.session.seat == 1


def test_a_watcher_sees_a_fight_to_its_end_and_earns_nothing(net, sit, tmp_path):
    player = sit([tilted(tmp_path, enemy_health=30)])
    host, _ = as_guest(net, player, "skirmish", watch=True)
    net.let_bots_play(list(net.players))
    on(player, ResultScene)
    assert player.scene.game.checksum() == net.game(host).checksum()
    assert player.home.store.profile.lifetime.damage_dealt == 0


def remembered(player):
    return [saved_seat.room for saved_seat in OnlineSettings.of(player.home.store).seats]


def leave_a_duel(net, player):
    _, own = as_guest(net, player, "duel")
    player.step()
    player.home.show_menu()
    return own


def try_the_seat(player):
    player.choose("online")
    player.choose("return")
    until(player, lambda: player.keys("ok"))


def test_every_seat_is_kept_and_offered_on_any_device(net, sit, device):
    player = sit(device=device)
    first, second = leave_a_duel(net, player), leave_a_duel(net, player)
    join_invitation(player.home, net.address, "", "Bia", watch=False)
    until(player, lambda: player.keys("start"))
    player.settle()
    assert len(remembered(player)) == 3
    player.choose("leave")
    assert remembered(player) == [second.room, first.room]
    player.choose("seats")
    assert player.sees(f"kept until {(datetime.now() + timedelta(days=365)).date()}")
    assert player.faults() == []
    player.choose(f"forget:{second.room}")
    player.choose("yes")
    player.choose(f"seat:{first.room}")
    on(player, DuelScene)
    assert remembered(player) == [player.app.companion.client.room] == [first.room]


def test_the_menu_states_the_expiry_that_this_server_keeps_to(net, sit):
    player = sit()
    net.stop()
    net.serve(empty_room=3 * DAY)
    as_guest(net, player, "duel")
    on(player, DuelScene)
    player.act(Action.PAUSE)
    assert player.sees(f"kept until {(datetime.now() + timedelta(days=3)).date()}")


def test_the_seat_that_the_first_release_remembered_is_kept_beside_new_ones(net, sit):
    player = sit()
    _, guest = net.table("duel")
    net.drop(guest)
    saved_seat = {"address": str(net.address), "room": guest.room, "token": guest.token}
    old = {"name": "Bia", "ticket": {**saved_seat, "hosted_here": False, "seconds": 75}}
    player.home.store.commit({("online", ""): old})
    newer = leave_a_duel(net, player)
    assert remembered(player) == [newer.room, guest.room]
    player.choose("online")
    player.choose("seats")
    player.choose(f"seat:{guest.room}")
    on(player, DuelScene)
    assert player.scene.session.seat == 1 and player.scene.session.played >= 75


def test_a_seat_is_forgotten_only_when_its_own_server_says_that_it_is_gone(net, sit, tmp_path):
    player = sit()
    own, folder = leave_a_duel(net, player), net.folder
    net.players.clear()
    for net.folder, mods, words in (
        (tmp_path / "another server", (), "No room has that code."),
        (folder, [tilted(tmp_path)], "other content"),
    ):
        net.stop()
        net.serve(mods)
        try_the_seat(player)
        assert player.sees(words) and remembered(player) == [own.room]
        player.home.show_menu()
    net.stop()
    net.serve().drop(net.come_back(own))
    net.step(Limits().empty_room + 1)
    try_the_seat(player)
    assert player.sees("The room has closed.") and remembered(player) == []


def test_a_room_whose_mod_is_off_names_it_and_the_seat_is_kept(net, sit):
    player = sit()
    net.stop()
    _, guest = net.serve([toad_mod()]).table(heroes=("toad",))
    saved_seat = SavedSeat(str(net.address), guest.room, guest.token, hosted_here=False)
    OnlineSettings(seats=[saved_seat]).save(player.home.store)
    restart(net)
    try_the_seat(player)
    assert player.sees("Switch on: toads") and remembered(player) == [guest.room]


def test_each_player_is_told_once_that_an_update_began_the_fight_again(net, sit):
    def with_a_card_that_is_gone(record):
        record["game"]["state"]["battle"]["fighters"][-1]["cards"][0] = "gone"
        return record

    player = sit()
    host, _ = as_guest(net, player, "duel")
    net.act(host, koax.ChooseChampion(0))
    net.act(host, koax.Guard())
    player.home.show_menu()
    net.players.clear()
    net.stop()
    edit_records(net, with_a_card_that_is_gone)
    net.serve()
    try_the_seat(player)
    assert player.sees("has begun again") and net.game(host).battle.turn == 1
    player.choose("ok")
    on(player, DuelScene)
    restart(net)
    assert [net.come_back(host).game_changed for _ in range(2)] == [True, False]


def test_leaving_a_lobby_just_as_the_game_begins_keeps_the_seat(net, sit):
    player, host = sit(dial=net.lagging(1, round_trip=1)), net.open()
    join_invitation(player.home, net.address, host.room, "Bia", watch=False)
    until(player, lambda: player.keys("ready"))
    player.choose("ready")
    until(player, lambda: host.roster.players[-1].ready)
    host.send(wire.Start())
    player.act(Action.BACK)
    on(player, CharonScene)
    assert remembered(player) == [host.room]


def test_a_seat_follows_its_code_to_the_servers_new_address(net, sit):
    player = sit()
    own = leave_a_duel(net, player)
    moved = net.address._replace(host="localhost")
    join_invitation(player.home, moved, own.room, None, watch=False)
    on(player, DuelScene)
    assert [saved_seat.address for saved_seat in OnlineSettings.of(player.home.store).seats] == [
        str(moved)
    ]


def play_on(player):
    """Do whatever this seat can, or let a moment pass."""
    player.skip_lesson()
    for _frame in range(3):  # For a scene that has just come up to tell its news.
        player.step()
    if isinstance(player.scene, SkirmishScene) and not player.scene.editor.barred():
        player.act(Action.AUTO_PLAN)
        player.act(Action.COMMIT)
    elif isinstance(player.scene, HuntScene):
        player.wait(1)  # Until a bot stands in.
    elif keys := [key for prefix in FORWARD_KEYS for key in player.keys(prefix, enabled=True)]:
        player.choose(keys[0])


@pytest.mark.parametrize(
    ("hosts", "maps"),
    [(False, 0), *(pytest.param(hosts, 3, marks=pytest.mark.long) for hosts in (True, False))],
)
def test_a_journey_is_played_through_the_usual_screens(net, sit, tmp_path, hosts, maps):
    player = sit([tilted(tmp_path)], dial=net.lagging(5))
    if hosts:
        join_invitation(player.home, net.address, "", "Ana", watch=False)
        until(player, lambda: player.keys("start"))
        own = player.app.companion.client
        friend = net.join(own.room)
        friend.send(wire.Ready(True))
        player.wait(1)
        player.choose("start")
        on(player, CharonScene)
    else:
        friend, own = as_guest(net, player)
    net.let_bots_play([friend])
    journey = net.game(friend).journey
    for _ in range(3000):
        if isinstance(player.scene, VictoryScene) or (not maps and len(journey.path) > 3):
            break
        play_on(player)
    assert journey.won if maps else len(journey.path) > 3
    assert (own.desyncs, own.snapshots) == (0, 1)
    assert player.home.store.profile.lifetime.kills > 0


@pytest.mark.long
@pytest.mark.parametrize("fight", ["hydra", "cerberus_maw", "salamander", "duel", "skirmish"])
def test_a_whole_fight_is_drawn_under_lag_while_menus_open_and_close(net, sit, fight):
    player, dice = sit(dial=net.lagging(7, 0.3, 0.1)), random.Random(7)
    host, own = as_guest(net, player, fight)
    net.let_bots_play([host])
    while not isinstance(player.scene, ResultScene):
        if not isinstance(player.scene, HuntScene):
            play_on(player)
        elif dice.random() < 0.02:
            player.tap(Action.CHART)
            player.wait(1)
            player.tap(Action.BACK)
        else:
            way = dice.choice([Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT])
            # In this order, or the key of the strike might press the result's button.
            player.tap(dice.choice([*CARDS, Action.STRIKE, Action.SWAP, Action.TARGET]))
            player.hold(way)
            for _frame in range(6):
                player.step(1 / 30)
            player.release(way)
        player.app.draw()
    assert (own.desyncs, player.scene.game.checksum()) == (0, net.game(host).checksum())
