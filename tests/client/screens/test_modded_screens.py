"""Screens cope with whatever a mod may hold."""

import json

import pygame
import pytest

from koax.client.ui.input.actions import Action
from koax.core.journey.map_event import AtMapEvent
from tests.client.playing import arrive, set_out
from tests.content.modding import entry, folder
from tests.content.test_art import picture


def longest(last_word):
    return (
        ("The ferryman has a long story to tell. " * 20)[: 598 - len(last_word)] + " " + last_word
    )


def read_to_the_end(player, key):
    if player.device == "mouse":
        player.hover(key)
        player.post(pygame.MOUSEWHEEL, x=0, y=-30)
        return
    player.navigate(key)
    while player.widget(key).first < player.widget(key).max_scroll:
        player.act(Action.DOWN)


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("pt_BR", 130)])
def test_the_longest_event_can_be_read_whole(open_koax, tmp_path, device, language, text_size):
    stakes = [{"do": "boon", "status": "strong", "fights": number} for number in range(1, 17)]
    gamble = {"chance": 50, "outcomes": stakes, "failure": stakes}
    told = {"result": longest("AFTER"), "failure_result": longest("AFTER")}
    choices = [{"text": longest(f"WAY{number}"), **gamble, **told} for number in range(4)]
    path = tmp_path / "wordy.json"
    path.write_text(json.dumps({"events": [entry("wordy", text=longest("END"), choices=choices)]}))
    player = open_koax(mods=[path], device=device, language=language, text_size=text_size)
    set_out(player)
    arrive(player, AtMapEvent("wordy"))

    read_to_the_end(player, "story")
    assert player.sees("END")
    for number in range(4):
        (player.hover if device == "mouse" else player.navigate)(f"choice:{number}")
        assert player.sees(f"WAY{number}")
        assert player.faults() == []
    player.choose("choice:3")
    assert player.faults() == []
    read_to_the_end(player, "chosen")
    assert player.sees("WAY3")


def test_a_map_with_no_art_has_tiles_that_can_be_told_apart(open_koax, tmp_path):
    ground = ["H...#...Z", "H.C...~.Z", "H...I...Z", "........."]
    lethe = {
        "maps": [entry("lethe", order=4, boss=["yard"])],
        "encounters": [
            entry("yard", kind="skirmish", map="lethe", ground=ground, horde=["walker"])
        ],
    }
    rock = picture('<path d="M0 0H10V10H0" fill="#00f"/>', "art/tiles/lethe_rock.svg")
    mod = folder(tmp_path / "lethe", {"lethe.json": lethe} | rock.files)
    player = open_koax(fight="yard", mods=[mod])
    player.skip_lesson()
    board, canvas = player.scene.board, player.app.canvas
    player.scene.ground_painter.draw(canvas, player.scene.animator.ground)
    colours = {
        sign: pygame.transform.average_color(
            canvas.surface, canvas.area(board.square(cell).inflate(-30, -30))
        )[:3]
        for cell, sign in board.tiles.items()
        if sign in ".#~I"
    }
    assert colours["#"] == (0, 0, 255)
    assert (
        min(
            pygame.Vector3(colours[one]).distance_to(colours[other])
            for one, other in (".~", ".I", "~I")
        )
        > 20
    )
