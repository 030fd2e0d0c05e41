"""The player's options, kept in a JSON file."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from koax.storage.paths import unused_path, write_atomically
from koax.text.translation import _

Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Code = Annotated[int, msgspec.Meta(ge=0, lt=512)]
Binding = Annotated[list[Code], msgspec.Meta(min_length=1)]


class Settings(msgspec.Struct, kw_only=True):
    """Volumes, sizes and speeds are percentages."""

    version: Literal[1] = 1
    master_volume: Percent = 80
    music_volume: Percent = 70
    effects_volume: Percent = 80
    full_screen: bool = False
    full_resolution: bool = False
    """Whether a very large window is drawn pixel for pixel, which is slow."""
    text_size: Literal[100, 115, 130] = 100
    animation_speed: Literal[50, 100, 150, 200, 400] = 100
    shake: bool = True
    flashes: bool = True
    remarks: bool = True
    """Whether heroes, bosses and Charon speak."""
    everything_open: bool = False
    """Whether every difficulty and unlock is open, earned or not."""
    hunt_speed: Literal[100, 75, 50, 25, 0] = 100
    """At 0 a Hunt waits for each key."""
    language: Literal["en", "pt_BR"] | None = None
    """None follows the system."""
    keys: dict[str, Binding] = {}
    """Scancodes by action, where they differ from the defaults."""
    buttons: dict[str, Binding] = {}
    """Gamepad buttons by action, where they differ from the defaults."""
    lessons_done: list[str] = []


def load_settings(path: Path) -> tuple[Settings, str | None]:
    """The saved settings; or the defaults, with a message for the player if the file is bad."""
    try:
        try:
            return msgspec.json.decode(path.read_text("utf-8-sig"), type=Settings), None
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            message = _("The options could not be read ({cause}). The file was kept as {name}.")
            return Settings(), message.format(cause=error, name=_set_aside(path).name)
    except FileNotFoundError:
        return Settings(), None
    except OSError as error:
        return Settings(), _("The options could not be read ({cause}).").format(cause=error)


def save_settings(settings: Settings, path: Path) -> None:
    """Raises OSError on failure, and then the old file stands."""
    write_atomically(path, msgspec.json.format(msgspec.json.encode(settings)))


def _set_aside(path: Path) -> Path:
    return path.rename(unused_path(path.parent, f"{path.stem}.damaged", ".json"))
