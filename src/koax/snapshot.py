"""A whole game as bytes, and back."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, convert, json

from koax.content import ModPath, load_content
from koax.core.game import STATE_ENCODER, Game, State
from koax.core.setup import Setup
from koax.core.vocabulary import AnyEvent

FORMAT = 1


class Snapshot(Struct):
    format: int
    mods: tuple[str, ...]
    setup: Setup
    state: State
    events: list[AnyEvent]


def dumps(game: Game) -> bytes:
    return STATE_ENCODER.encode(
        Snapshot(FORMAT, game.content.mods, game.setup, game.state, game.events)
    )


def loads(data: bytes, *, mods: Iterable[ModPath] = ()) -> Game:
    content = load_content(mods)

    def sheet_of(_type: type, ids: Any) -> Any:
        return content.sheet(convert(ids, tuple[str, ...]))

    snapshot = json.decode(data, type=Snapshot, dec_hook=sheet_of)
    return Game(content, snapshot.setup, snapshot.state.bind(content), snapshot.events)
