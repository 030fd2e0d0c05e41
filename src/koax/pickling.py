"""Makes games picklable. The game's own content is left out, and mods go in without their art."""

import copyreg
from functools import lru_cache
from typing import Any

from msgspec import json

from koax.content import Mod, base_mod, build_content, sources_of
from koax.core.game import STATE_ENCODER, Game, State
from koax.core.journey.content import Content
from koax.core.messages import Event
from koax.core.setup import Setup

Mods = tuple[Mod | None, ...]
"""None stands for the game's own content."""


def _reduce_game(game: Game) -> tuple[Any, ...]:
    return _load_game, (game.content, game.setup, STATE_ENCODER.encode(game.state), game.events)


def _reduce_content(content: Content) -> tuple[Any, ...]:
    try:
        sources = sources_of(content)
    except KeyError:  # It was put together in Python, and not from files.
        return Content, (content.entries, content.mods)
    return _load_content, (tuple(None if m == base_mod() else m.without_art() for m in sources),)


def _load_content(mods: Mods) -> Content:
    return build_content([mod or base_mod() for mod in mods])


def _load_game(content: Content, setup: Setup, state: bytes, events: list[Event]) -> Game:
    return Game(content, setup, _decoder(content).decode(state).bind(content), events)


@lru_cache(maxsize=8)
def _decoder(content: Content) -> "json.Decoder[State]":
    return json.Decoder(State, dec_hook=lambda _, ids: content.sheet(tuple(ids)))


# The core cannot build content, so these cannot be methods of its classes.
copyreg.pickle(Game, _reduce_game)
copyreg.pickle(Content, _reduce_content)
