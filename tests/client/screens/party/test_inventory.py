from koax import Travel
from koax.client.kit import Action
from koax.client.screens.party.scene import PartyScene
from koax.core.party.levels import levels_waiting
from tests.client.screens.party.situations import grow, kill, load_up, on_the_map, play, set_out


def open_party(launch, game, device="mouse", **roles):
    player = play(launch, game, device, **roles)
    player.choose("bar:party")
    return player


def test_a_hero_is_shown_with_every_figure(launch):
    game = set_out()
    grow(game, 0, 8)
    game.party.wound(0)
    frog = game.party.heroes[0]
    waiting = levels_waiting(game.content, frog)
    texts = " | ".join(open_party(launch, game).texts())
    for words in (
        "Rank: yellow",
        "8/19",
        f"{waiting} waiting",
        "1/2",
        "Carries 1 of 4",
        "Lost to a wound",
    ):
        assert words in texts
    assert f"{frog.health}/{frog.max_health}" in texts
    assert game.content.cards[frog.deck[0]].name in texts
    assert game.content.mana_dice[frog.mana_dice[0]].name in texts


def test_pieces_are_rearranged_handed_over_and_dropped(launch, device):
    game = set_out()
    frog, mage, _ = game.party.heroes
    (first,) = frog.equipment
    load_up(game, 0, "umbrella", "molotov")
    player = open_party(launch, game, device)

    player.choose("equipment:2")
    player.choose("swap:0")
    assert frog.equipment == ("molotov", "umbrella", first)

    player.choose("equipment:1")
    player.choose("give:1")
    assert (frog.equipment, mage.equipment[-1]) == (("molotov", first), "umbrella")

    player.choose("equipment:0")
    player.choose("drop")
    player.choose("no")
    assert len(frog.equipment) == 2
    player.choose("drop")
    player.choose("yes")
    assert frog.equipment == (first,)
    assert player.sees("Carries 1 of 5")


def test_a_mana_die_is_handed_over(launch):
    game = set_out()
    frog, mage, _ = game.party.heroes
    dice = (*mage.mana_dice, frog.mana_dice[0])
    player = open_party(launch, game)
    player.choose("mana_dice:0")
    player.choose("give:1")
    assert mage.mana_dice == dice


def test_nothing_is_handed_to_a_hero_who_is_full(launch):
    game = set_out()
    while game.party.heroes[1].has_room("equipment"):
        load_up(game, 1, "umbrella")
    player = open_party(launch, game)
    player.choose("equipment:0")
    assert player.keys("give:", enabled=True) == ["give:2"]


def test_a_hero_is_renamed_with_the_keys_on_screen(launch, device):
    game = set_out()
    player = open_party(launch, game, device)
    player.choose("hero:1")
    for key in ("rename", "key:s", "done"):
        player.choose(key)
    assert game.party.heroes[1].name == "Mages"
    assert player.sees("Mages")


def test_a_name_that_is_taken_is_refused_with_the_reason(launch):
    game = set_out()
    game.party.rename(1, "FROGS")
    player = open_party(launch, game)
    for key in ("rename", "key:s", "done"):
        player.choose(key)
    assert game.party.heroes[0].name == "Frog"
    assert player.sees("Another hero has that name.")


def test_in_a_fight_it_can_only_be_read(launch):
    game = on_the_map(set_out())
    game.apply(Travel(game.journey.node.exits[0]))
    player = play(launch, game)
    player.app.push(PartyScene(player.scene.session, 0))
    before = game.checksum()
    for key in ("equipment:0", "mana_dice:0", "rename"):
        player.choose(key)
        assert player.widget(key).disabled == "Not in the middle of a fight."
    assert game.checksum() == before


def test_a_fallen_hero_can_be_looked_at_and_not_robbed(launch):
    game = on_the_map(set_out())
    kill(game, 1)
    player = open_party(launch, game)
    player.act(Action.PAGE_NEXT)
    assert player.sees("Dead")
    assert player.widget("equipment:0").disabled == "That hero is dead."
