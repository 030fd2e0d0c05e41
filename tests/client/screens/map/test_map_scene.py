from itertools import pairwise

from koax.client.screens.map.scene import MapScene
from koax.client.ui.input.actions import Action
from koax.core.journey.travel import ChoosingPath
from tests.client.playing import press


def test_only_the_next_stops_can_be_walked_to(at, device):
    player, journey = at(ChoosingPath(), device)
    exits = journey.node.exits
    assert sorted(player.keys("node:", enabled=True)) == [f"node:{each}" for each in exits]
    press(player, f"node:{journey.layout.nodes[-1].id}")
    assert journey.path == (0,)
    press(player, f"node:{exits[-1]}")
    assert journey.path == (0, exits[-1])
    assert not isinstance(player.scene, MapScene)


def test_right_keeps_to_a_row_of_the_map(at):
    player, journey = at(ChoosingPath(), "keyboard")
    widgets = player.scene.widgets
    for node, beside in pairwise(journey.layout.nodes):
        if node.row == beside.row:
            reached = widgets.neighbor(widgets.get(f"node:{node.id}"), Action.RIGHT)
            assert reached.key == f"node:{beside.id}"


def test_each_fight_of_the_boss_shows_its_cards_from_the_start(at):
    player, journey = at(ChoosingPath(), prepare=lambda journey: journey.enter_map(2))
    content = journey.content
    for number, fight in enumerate(journey.boss):
        press(player, f"fights:{number}")
        boss = content.enemies[content.encounters[fight].enemy_ids[0]]
        assert player.sees(boss.name)
        assert all(player.sees(content.card_forms[card].name) for card in boss.cards)
