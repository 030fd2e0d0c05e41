from koax.core.journey.rewards import Find
from tests.client.screens.party.situations import load_up, on_the_map, play, set_out


def full_frog():
    game = on_the_map(set_out())
    load_up(game, 0, *["umbrella"] * 4)
    game.journey.move_on(Find("equipment", "katana"))
    return game


def test_a_find_goes_to_whoever_is_picked(launch, device):
    game = full_frog()
    player = play(launch, game, device)
    assert player.keys("take:") == ["take:1", "take:2"]
    player.choose("take:1")
    assert game.party.heroes[1].equipment[-1] == "katana"


def test_a_full_hero_hands_something_over_and_takes_the_find(launch, device):
    game = full_frog()
    frog, _, warrior = game.party.heroes
    player = play(launch, game, device)
    for key in ("room:0", "equipment:4", "give:2"):
        player.choose(key)
    assert (frog.equipment[-1], warrior.equipment[-1]) == ("katana", "umbrella")


def test_a_full_hero_may_think_better_of_it(launch):
    game = full_frog()
    player = play(launch, game)
    for key in ("room:0", "equipment:4", "back", "back", "leave", "yes"):
        player.choose(key)
    assert "katana" not in game.party.heroes[0].equipment
    assert len(game.party.heroes[0].equipment) == 5
    assert not isinstance(game.journey.phase, Find)
