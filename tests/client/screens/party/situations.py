"""Real journeys, put into the states that the party's screens are for."""

from datetime import datetime

from koax import Leave, new_journey
from koax.client.app.router import Router
from koax.client.screens.common.session import Session
from koax.core.journey.charon import AtCharon
from koax.core.journey.wipe_and_victory import Wipe
from koax.core.party.levels import confirm_levels

LESSONS = ["charon", "map", "duel", "skirmish", "hunt"]


def set_out(heroes=("frog", "mage", "warrior"), **setup):
    return new_journey("party", heroes=heroes, started_at=datetime(2031, 5, 4, 9, 30), **setup)


def with_no_level_waiting(game):
    """Confirm each hero's first level, and draw no threads for its point."""
    for hero in game.party.living:
        confirm_levels(game.content, hero)
    return game


def grow(game, hero, xp, *, confirmed=False):
    hero = game.party.heroes[hero]
    events = game.party.gain_xp([(hero, xp)])
    if confirmed:
        confirm_levels(game.content, hero)
        if isinstance(game.journey.phase, AtCharon):
            game.journey.phase.open(game.journey)
    return events


def load_up(game, hero, *pieces):
    for piece in pieces:
        game.party.give(hero, piece)


def kill(game, hero):
    events = []
    while game.party.heroes[hero].alive:
        events += game.party.wound(hero)
    return events


def on_the_map(game):
    game.apply(Leave())
    return game


def wiped(game):
    for hero in game.party.living:
        kill(game, hero.id)
    game.journey.wipe(Wipe("king_stork", "king_stork", "beak_jab"))
    return game


def play(launch, game, device="mouse", *, text_size=100, taught=True, **roles):
    """Put a game on screen. `roles` are the session's `watching` and `seat`."""

    def first_scene(app):
        app.settings.text_size = text_size
        app.settings.lessons_done = list(LESSONS) if taught else []
        app.apply_settings()
        session = Session(app, game, Router())
        vars(session).update(roles)
        return session.navigator.scene_for(session)

    return launch(first_scene, device=device)
