import pytest

import koax
from koax import HeroSetup
from koax.core.dice import Dice
from koax.core.journey.charon import AtCharon
from koax.core.journey.recruits import recruit
from koax.core.journey.rewards import Promotion
from koax.core.party.levels import levels_waiting
from koax.core.skirmish.actions import Brace
from koax.net import protocol as wire
from koax.net.limits import Limits
from tests.net.harness import FRAME

LIMITS = Limits()


def party_of(seats, each=1):
    return [HeroSetup("frog", owner=seat) for seat in range(seats) for _ in range(each)]


def enemy_health(fight, heroes):
    fighters = koax.new_fight(fight, "reeds", heroes=heroes).battle.fighters
    return sum(fighter.health for fighter in fighters if fighter.hero is None)


@pytest.mark.parametrize("fight", ["duel", "skirmish", "hunt"])
def test_enemies_grow_with_the_table(fight):
    healths = [enemy_health(fight, party_of(seats, 2)) for seats in (1, 2, 3, 4)]
    assert healths == sorted(set(healths))


def test_a_duels_enemy_grows_with_seats_and_with_heroes_past_four():
    usual = enemy_health("duel", party_of(1))
    assert enemy_health("duel", party_of(1, 4)) == usual
    assert enemy_health("duel", party_of(1, 6)) > usual < enemy_health("duel", party_of(3))


def test_a_recruit_joins_the_seat_with_the_fewest_heroes():
    party = koax.new_journey(heroes=[*party_of(2), HeroSetup("mage")]).party
    recruit(party, Dice(1), "bard")
    assert party.heroes[-1].owner == 1


def brace(client):
    hero = client.prediction.predicted.battle.heroes_of(client.seat)[0]
    return koax.Declare(hero.id, (Brace(),), seat=client.seat)


def awaited(client):
    return [seat for seat, player in enumerate(client.roster.players) if player.awaited]


def stage(net, clients, change):
    """Alter the server's game, and have everyone take it up."""
    change(net.game(clients[0]))
    net.room(clients[0]).shared_game.wake(net.clock())
    for client in clients:
        client.send(wire.Resync())
    net.until(lambda: all(client.snapshots == 2 for client in clients))


def give_the_guest_a_level(game):
    game.party.heroes[1].xp = game.content.tuning.xp_for_level(2)


def test_in_a_skirmish_all_declare_at_once_and_the_round_waits_for_all(net):
    host, guest = net.table("skirmish")
    host.act(brace(host))
    guest.act(brace(guest))
    net.until(
        lambda: all(len(each.prediction.predicted.battle.plans) == 2 for each in (host, guest))
    )
    net.act(host, koax.Commit())
    assert (net.game(host).tick, awaited(host)) == (0, [1])
    net.act(guest, koax.Commit(seat=1))
    assert host.prediction.predicted.battle.turn == 2


def test_in_a_duel_the_host_sends_a_hero_in_and_its_owner_picks(net):
    host, guest = net.table("duel")
    net.act(host, koax.ChooseChampion(1))
    assert awaited(host) == [1]
    with pytest.raises(koax.Rejected):
        host.act(koax.Guard())
    net.act(guest, koax.Guard(seat=1))
    assert host.prediction.predicted.battle.turn == 2


def test_both_see_the_tell_and_a_champion_may_ask_another_players_hero_for_help(net):
    host, guest = net.table("duel")
    net.act(host, koax.ChooseChampion(1))
    duels = [each.prediction.predicted.battle for each in (host, guest)]
    assert duels[0].tell == duels[1].tell is not None
    assert guest.act(koax.PlayWithFriend(0, 0, seat=1))
    # The enemy's pick is not predicted: it is shown once the server has the hero's.
    assert guest.prediction.predicted.battle.past == ()
    net.until(lambda: host.prediction.predicted.battle.friends_called == (0,))


def test_a_double_press_makes_one_decision(net):
    host, _ = net.table("duel")
    net.act(host, koax.ChooseChampion(0))
    assert [host.act(koax.Guard()), host.act(koax.Guard())] == [True, False]


def test_a_hunt_pauses_only_while_every_connected_seat_asks(net):
    host, second, third = net.hunt(3)
    hunt = net.game(host).battle
    host.send(wire.AskPause(True))
    second.send(wire.AskPause(True))
    net.wait(0.5)
    assert not hunt.paused
    net.drop(third)
    net.wait(0.2)
    tick = hunt.tick
    net.wait(600, frame=10)
    assert hunt.paused and hunt.tick == tick
    second.send(wire.AskPause(False))
    net.wait(0.5)
    assert not hunt.paused and hunt.tick > tick


def test_every_seat_has_a_team_and_a_ticks_commands_go_in_seat_order(net):
    clients = net.hunt(4)
    tick, decision = net.game(clients[0]).tick + 5, clients[0].prediction.decision
    for client in reversed(clients):
        client.send(wire.Act(1, decision, tick, koax.Steer(0, 1, seat=client.seat)))
        net.step(0)
    net.wait(0.5)
    steps = net.room(clients[0]).shared_game.recorder.steps()
    applied = [step.action for step in steps for _ in range(step.times)]
    assert applied[tick : tick + 4] == [koax.Steer(0, 1, seat=seat) for seat in range(4)]


def test_a_hunt_waits_for_every_window_but_not_for_ever(net):
    host, _ = net.table("salamander")
    host.send(wire.Agree(host.prediction.decision))
    net.wait(LIMITS.gathering - 1, frame=0.5)
    assert (net.game(host).tick, awaited(host)) == (0, [1])
    net.wait(4, frame=0.5)
    assert net.game(host).tick > 0


def test_the_host_cannot_leave_charon_until_the_others_have_had_their_say(net):
    host, guest = clients = net.table()
    stage(net, clients, give_the_guest_a_level)
    waiting = levels_waiting(net.game(host).content, net.game(host).party.heroes[1])
    net.act(host, koax.Leave())
    assert host.take_refusals() == ["others_not_done"]
    with pytest.raises(koax.Rejected):
        host.act(koax.LevelUp(1))
    net.act(guest, koax.LevelUp(1, seat=1))
    assert guest.act(koax.Leave())
    net.until(lambda: awaited(host) == [0])
    assert isinstance(net.game(host).journey.phase, AtCharon)
    net.act(host, koax.Leave())
    assert not isinstance(net.game(host).journey.phase, AtCharon)
    assert net.game(host).party.heroes[1].points == waiting > 0


def test_a_bot_takes_an_idle_guests_turn_at_charon(net):
    host, _ = clients = net.table()
    stage(net, clients, give_the_guest_a_level)
    net.wait(LIMITS.idle - 2, frame=1)
    assert net.game(host).party.heroes[1].level == 1
    net.until(lambda: awaited(host) == [0], 1)
    assert net.game(host).party.heroes[1].skills


def test_the_host_can_neither_make_nor_skip_anothers_rank_choice(net):
    def promote(game):
        while not game.party.heroes[1].skill_choices:
            game.party.record_kill(1)
        game.journey.move_on(Promotion())

    host, _ = clients = net.table()
    stage(net, clients, promote)
    skill, decision = net.game(host).party.heroes[1].skill_choices[0], host.prediction.decision
    assert net.refusal(host, wire.Act(1, decision, 0, koax.Leave())) == "wrong_phase"
    assert net.refusal(host, wire.Act(2, decision, 0, koax.ChooseSkill(1, skill))) == "wrong_seat"


def test_a_bot_chooses_for_a_host_who_is_away_until_the_host_is_back(net):
    host, guest = net.table()
    guest.act(koax.Leave())
    net.drop(host)
    net.wait(LIMITS.away - 1, frame=0.5)
    assert isinstance(net.game(guest).journey.phase, AtCharon)
    net.until(lambda: net.game(guest).party.heroes[0].level > 1, 0.5, most=5)
    net.until(lambda: not isinstance(net.game(guest).journey.phase, AtCharon), 0.5, most=20)
    assert guest.roster.players[0].stood_in_for
    back = net.come_back(host)
    checksum = net.game(guest).checksum()
    net.wait(30, frame=1)
    assert back.seat == 0 and net.game(guest).checksum() == checksum


def test_a_player_who_keeps_busy_and_never_decides_cannot_stall_the_room(net):
    host, guest = net.table()
    guest.act(koax.Leave())
    net.until(lambda: awaited(host) == [0])
    began = net.clock()
    while isinstance(net.game(host).journey.phase, AtCharon):
        host.send(wire.Here())
        net.step(10 if net.clock() - began < LIMITS.longest_decision else 1)
        assert net.clock() - began < LIMITS.longest_decision + 30
    assert net.clock() - began >= LIMITS.longest_decision


@pytest.mark.parametrize("fight", ["duel", "skirmish", "salamander"])
def test_one_player_can_finish_any_fight_that_the_host_has_left(net, fight):
    host, guest = net.table(fight)
    net.drop(host)
    net.let_bots_play([guest])
    net.until(lambda: guest.prediction.confirmed.over, FRAME if fight == "salamander" else 0.5)
    steps = net.room(guest).shared_game.recorder.steps()
    assert any(step.action.seat == 0 and step.action != koax.Tick() for step in steps)


def test_no_bot_plays_when_nobody_is_waiting(net):
    host, guest = net.table("skirmish")
    checksum = net.game(host).checksum()
    net.wait(3600, frame=60)
    net.drop(host)
    net.drop(guest)
    net.wait(3600, frame=60)
    assert net.game(host).checksum() == checksum
