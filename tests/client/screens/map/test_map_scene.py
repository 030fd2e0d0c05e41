from itertools import pairwise

from koax import Game, Setup
from koax.client.screens.map.board import emblems
from koax.client.screens.map.notes import note_on
from koax.client.screens.map.scene import MapScene
from koax.client.ui.input.actions import Action
from koax.content import load_content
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


def test_a_stop_tells_who_waits_there_and_what_it_pays(at):
    player, journey = at(ChoosingPath())
    content = journey.content
    for kind in ("fight", "elite", "rest"):
        node = next(each for each in journey.layout.nodes if each.kind == kind)
        player.hover(f"node:{node.id}")
        assert not node.encounter or player.sees(content.encounters[node.encounter].name)
        paid = content.relics[node.relic] if kind == "elite" else content.prizes[node.prize]
        assert player.sees(paid.name)


def test_only_a_boss_that_gives_a_relic_promises_one(at):
    _player, journey = at(ChoosingPath())
    promises = []
    for depth in range(4):
        journey.enter_map(depth)
        promises.append("relic" in str(note_on(journey, journey.layout.nodes[-1])))
    assert promises == [True, True, False, True]


def test_the_fights_of_a_row_show_different_heads():
    for seed in range(30):
        game = Game.start(load_content(), Setup(str(seed), introductory=True))
        layout = game.journey.layout
        heads = [
            (layout.nodes[node].row, e.id) for node, e in emblems(game.content, layout).items()
        ]
        assert len(set(heads)) == len(heads) > 0
