"""A tour of a trial, which the command line starts."""

from koax.core.setup import Setup


def trial(player, take):
    player.home.start_trial(Setup(take.typed("reeds", 60), map="cocytus"))
    player.settle()
    player.home.navigator.open_pause_menu(player.home.trial)
    player.settle()
    yield "pause"
