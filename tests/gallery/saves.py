"""A tour of what the game says about saves and replays that an update or a mod has outdated."""

from msgspec.structs import replace

from koax.client.app.router import viewer_for
from koax.core.journey.commands import Leave
from tests.client.past import recording
from tests.storage.playing import as_older, fated


def outdated(player, take):
    fated(player.home.store)
    player.home.show_menu()
    player.choose("continue")
    yield "missing-mod"
    player.choose("copy")
    yield "copy"
    player.home.show_menu()
    steps = recording("duel").steps()
    steps[2] = replace(steps[2], action=Leave())
    player.app.push(viewer_for(player.app, as_older(recording("duel").with_steps(steps))))
    player.wait(1)
    yield "replay-stops"
    player.choose("result")
    yield "its-result"
