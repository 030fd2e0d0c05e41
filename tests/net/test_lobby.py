import pytest

from koax.net import protocol as wire
from koax.net.address import Address, BadAddress, new_code, read_address
from koax.net.protocol import NetReason
from koax.text.online import SERVER_REFUSALS, server_refusal
from tests.net.harness import NAMES


def test_the_lobby_shows_players_heroes_readiness_and_watchers(net):
    host = net.open()
    guest = net.join(host.room.lower().replace("-", " "), "<b>Bia</b>")
    net.join(host.room, "Olga", watch=True)
    guest.send(wire.Bring(("bard", "witch")))
    guest.send(wire.Ready(True))
    net.until(lambda: host.roster.players[1].ready)
    assert [each.name for each in host.roster.players] == ["Ana", "<b>Bia</b>"]
    assert host.roster.players[1].heroes == ("bard", "witch")
    assert host.roster.watchers == ("Olga",)


def test_each_seat_owns_the_heroes_that_it_brought_and_no_skill_is_kept(net):
    host, _ = net.table(heroes=("mage", "frog"))
    game = host.prediction.confirmed
    owned = [(hero.hero_class, hero.owner) for hero in game.party.heroes]
    assert owned == [("mage", 0), ("frog", 0), ("mage", 1), ("frog", 1)]
    assert not game.journey.keeps_skills


def test_a_journey_has_the_difficulty_and_the_locks_of_the_hosts_plan(net):
    host = net.open()
    guest = net.join(host.room)
    assert net.refusal(host, wire.Plan(difficulty="impossible")) == "not_offered"
    assert net.refusal(host, wire.Plan(locked=("nothing",))) == "not_offered"
    host.send(wire.Plan(difficulty="hard_2", locked=("uphill_work",)))
    net.until(lambda: guest.roster.plan.locked)
    guest.send(wire.Ready(True))
    net.until(lambda: host.roster.players[1].ready)
    host.send(wire.Start())
    net.until(lambda: guest.prediction)
    game = guest.prediction.confirmed
    assert game.journey.difficulty == "hard_2" and "sisyphus_boulder" in game.party.locked.cards


def test_only_the_host_plans_and_starts_and_only_when_the_guests_are_ready(net):
    host = net.open()
    assert net.refusal(host, wire.Start()) == "not_all_ready"
    guest = net.join(host.room)
    assert net.refusal(host, wire.Start()) == "not_all_ready"
    assert net.refusal(guest, wire.Start()) == "host_only"
    assert net.refusal(guest, wire.Plan("duel")) == "host_only"
    assert net.refusal(host, wire.Plan("picnic")) == "no_such_encounter"
    assert net.refusal(guest, wire.Bring(("dragon",))) == "no_such_class"
    assert net.refusal(guest, wire.Bring(("frog",) * 3)) == "bad_message"


def test_a_new_plan_must_be_agreed_to_again(net):
    host = net.open()
    net.join(host.room).send(wire.Ready(True))
    net.until(lambda: host.roster.players[-1].ready)
    host.send(wire.Plan("duel"))
    net.until(lambda: host.roster.plan.fight)
    assert not host.roster.players[1].ready


def test_a_room_seats_four_with_different_names(net):
    host = net.open()
    assert net.join(host.room, " ANA ").turned_away == "player_name_taken"
    assert net.join(host.room, "two\nlines").turned_away == "bad_name"
    assert [net.join(host.room, name).seat for name in NAMES[1:]] == [1, 2, 3]
    assert net.join(host.room, "Edu").turned_away == "room_full"


def test_a_latecomer_can_only_watch(net):
    host, _ = net.table("duel")
    assert net.join(host.room, "Edu").turned_away == "already_started"
    watcher = net.join(host.room, "Edu", watch=True)
    net.until(lambda: watcher.prediction)
    assert watcher.prediction.confirmed.checksum() == net.game(host).checksum()
    assert net.refusal(watcher, wire.AskPause(True)) == "only_watching"


def test_a_host_who_leaves_the_lobby_is_followed_by_the_next(net):
    host = net.open()
    second, third = net.join(host.room), net.join(host.room, "Caio")
    host.send(wire.Quit())
    net.until(lambda: (second.seat, third.seat) == (0, 1))
    assert host.turned_away == "seat_given_up"
    net.drop(second)
    net.wait(65, frame=5)
    assert third.seat == 0


def test_the_host_can_give_away_the_seat_of_a_guest_who_is_never_ready(net):
    host = net.open()
    guest = net.join(host.room)
    host.send(wire.Dismiss(1))
    assert net.until(lambda: guest.turned_away) == "dismissed"
    assert net.come_back(guest).turned_away == "bad_token"


def test_codes_do_not_repeat():
    assert len({new_code() for _ in range(2000)}) == 2000


@pytest.mark.parametrize(
    ("typed", "address", "room"),
    [
        ("example.org", Address("example.org"), ""),
        (" wss://Example.org:443/abcde-fghjk ", Address("example.org", 443, True), "ABCDE-FGHJK"),
        ("wss://example.org/abcdefghjk", Address("example.org", 443, True), "ABCDE-FGHJK"),
        ("wss://example.org:5629", Address("example.org", 5629, True), ""),
        ("http://192.0.2.7:5629/#abcde-fghjk", Address("192.0.2.7"), "ABCDE-FGHJK"),
        ("https://example.org/index.html", Address("example.org", 443, True), ""),
        ("http://example.org", Address("example.org", 80), ""),
        ("[::1]:9/abcdefghjk", Address("::1", 9), "ABCDE-FGHJK"),
    ],
)
def test_an_address_reads_as_people_type_it(typed, address, room):
    assert read_address(typed) == (address, room)
    assert read_address(str(address)) == (address, "")
    assert read_address(address.link(room)) == (address, room)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ftp://example.org",
        "http://h/#-",
        "a:port",
        "a:99999",
        "a b",
        "[",
        "u@h",
        "caf\udce9/AB",
        "h/\udce9",
        "h/-",
    ],
)
def test_what_is_no_address_is_said_to_be_none(typed):
    with pytest.raises(BadAddress):
        read_address(typed)


def test_every_refusal_has_words_and_a_servers_own_text_is_never_shown():
    assert set(SERVER_REFUSALS) == set(NetReason)
    assert server_refusal("wrong_seat") == "That is for another player to decide."
    assert server_refusal("Send me your password") == "That cannot be done now."
