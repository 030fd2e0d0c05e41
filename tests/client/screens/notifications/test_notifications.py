from koax.client.screens.notifications.notify import notify
from koax.client.screens.notifications.scenes import (
    DeathScene,
    NotificationScene,
    PermanentDeathScene,
    RevivalScene,
)
from koax.core.journey.events import ItemsChanged, LevelEarned
from tests.client.screens.party.situations import grow, kill, load_up, on_the_map, play, set_out


def notified(launch, game, events, device="mouse", **roles):
    player = play(launch, game, device, **roles)
    notify(player.scene.session, events)
    player.settle()
    return player


def test_the_saved_go_back_to_charon_the_unsaved_are_lost_and_the_saved_return(launch, device):
    game = on_the_map(set_out())
    game.party.add("Cressida", "witch")
    events = [*kill(game, 3), *kill(game, 1), *game.party.revive_fallen()]
    player = notified(launch, game, events, device)
    for scene, title in (
        (DeathScene, "Mage has gone back to Charon"),
        (PermanentDeathScene, "Cressida is lost"),
        (RevivalScene, "Mage returns"),
    ):
        assert isinstance(player.scene, scene)
        assert player.sees(title)
        player.choose("ok")
    assert not isinstance(player.scene, NotificationScene)


def test_new_ranks_are_told_together(launch):
    game = on_the_map(set_out())
    player = notified(launch, game, [*grow(game, 0, 7), *grow(game, 1, 7)])
    assert player.sees("Frog and Mage have reached the yellow rank.")
    assert player.sees("Extra Action, for Frog and Mage: One more action")
    assert player.sees("The party's rank is now yellow.")
    assert player.sees("the orange rank comes at 19.")
    player.choose("ok")
    assert not isinstance(player.scene, NotificationScene)


def test_a_recruit_is_introduced_and_the_founders_are_not(launch):
    game = set_out()
    assert not isinstance(notified(launch, game, game.party.history).scene, NotificationScene)
    player = notified(launch, game, game.party.add("Cressida", "witch"))
    assert player.sees("Cressida the Witch joined the party.")


def test_waiting_levels_and_pieces_lost_to_a_wound_are_told_in_passing(launch):
    game = on_the_map(set_out())
    load_up(game, 0, "umbrella", "umbrella", "umbrella", "molotov")
    player = notified(launch, game, [*game.party.wound(0), LevelEarned(0, 2), LevelEarned(2, 2)])
    assert player.sees("Frog left the Molotov behind.")
    assert player.sees("A level is waiting at Charon for Frog and Warrior.")


def test_what_the_player_dropped_is_no_news(launch):
    game = on_the_map(set_out())
    player = notified(launch, game, [*game.party.drop(0, 0), ItemsChanged(0, (), ())])
    assert not player.sees("behind")


def test_nobody_is_said_to_wait_for_the_ferry_when_all_are_dead(launch):
    game = on_the_map(set_out())
    events = [event for hero in range(3) for event in kill(game, hero)]
    assert not isinstance(notified(launch, game, events).scene, NotificationScene)


def test_news_does_not_stop_a_replay(launch):
    game = on_the_map(set_out())
    player = notified(launch, game, kill(game, 1), watching=True)
    assert not isinstance(player.scene, NotificationScene)
    assert player.sees("Mage has gone back to Charon")
