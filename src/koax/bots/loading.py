"""Loads anyone's bot from `module:Class`, and holds it to fair play."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from traceback import format_exception
from typing import Any

from koax.bots.base import Bot
from koax.bots.view import view_of
from koax.core.dice import derive
from koax.core.game import Game
from koax.core.journey.commands import Inherit
from koax.core.messages import Command, Rejected, well_formed
from koax.core.setup_checks import unknown_name
from koax.text.refusals import refusal

MOST_IDLE_COMMANDS = 2000
"""In a row, with no tick of a fight and no step on the map."""


class BotError(Exception):
    """A bot cannot be loaded, or cannot play on. The message is for its author."""


def load_bot(name: str, seed: str = "") -> Bot:
    """The bot that `module:Class` names. Raises `BotError`, and so does its `choose`."""
    return OutsideBot(load_class(name), seed, name)


def load_class(name: str) -> Any:
    """The module may be installed, or in the current folder."""
    module_name, _, class_name = name.partition(":")
    words = [*module_name.split("."), class_name]
    if module_name.endswith(".py") or not all(word.isidentifier() for word in words):
        raise BotError(f"{name!r} is not module:Class. For my_bot.py, write my_bot:MyBot.")
    folder = str(Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)  # Last, so that no file there takes the place of a library.
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(
            f"{error.name}."
        ):
            raise BotError(f"No module {module_name!r} is installed, or in {folder}.") from None
        raise BotError(f"Importing {module_name} failed:\n{_traceback(error)}") from error
    found = getattr(module, class_name, None)
    if found is None:
        classes = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        where = module.__file__ or module_name
        raise BotError(f"In {where}, {unknown_name('class', class_name, classes)}")
    if not (callable(found) and callable(getattr(found, "choose", None))):
        raise BotError(f"{name} must be a class with a method choose(game).")
    return found


class OutsideBot(Bot):
    """Wraps a class that is made with a seed and has `choose(game)`.

    The lab gives a run's bot and its game the same seed. So the wrapped bot sees only hashes of it:
    one as its own seed, and a new one in the streams of each fork.
    """

    def __init__(self, bot_class: Any, seed: str, name: str = "") -> None:
        super().__init__(seed)
        self._seed, self._name = seed, name or bot_class.__name__
        self._shown_seed = f"{derive(seed, 'outside bot'):016x}"
        self._decisions = self._idle = 0
        self._progress: object = None
        with self._reporting_crashes():
            self.bot = bot_class(self._shown_seed)

    def choose(self, game: Game) -> Command:
        self._decisions += 1
        view = view_of(game, derive(f"{self._decisions} {self._seed}", "view"), self._shown_seed)
        with self._reporting_crashes():
            chosen = self.bot.choose(view)
        command = self._accepted(game, chosen)
        self._check_progress(game, command)
        return command

    def _accepted(self, game: Game, chosen: object) -> Command:
        if not isinstance(chosen, Command):
            raise self._error(f"returned {chosen!r}, which is not a command.")
        if isinstance(chosen, Inherit):  # It hands out any skill for nothing.
            raise self._error("chose Inherit, which is for loading a save and not for playing.")
        try:
            command = well_formed(chosen)
        except Rejected as error:
            why = error.__cause__
            raise self._error(f"chose {chosen!r}, with a field of the wrong type: {why}") from None
        try:
            game.copy().apply(command)
        except Rejected as error:
            legal = ", ".join(dict.fromkeys(type(each).__name__ for each in game.legal()))
            raise self._error(
                f"chose {command!r}, which was refused: {refusal(error.reason)} "
                f"game.legal() has: {legal}."
            ) from None
        return command

    def _check_progress(self, game: Game, command: Command) -> None:
        """The river ends any fight whose clock runs, so only standing still can last for ever."""
        journey = game.journey
        progress = (game.tick, journey and (journey.depth, journey.wipes, journey.path))
        self._idle = self._idle + 1 if progress == self._progress else 0
        self._progress = progress
        if self._idle >= MOST_IDLE_COMMANDS:
            raise self._error(
                f"never ends the game: {MOST_IDLE_COMMANDS:,} commands in a row moved neither the "
                f"clock nor the party. The last was {command!r}. A Hunt needs Tick, a Skirmish "
                "Commit, and a shop Leave."
            )

    @contextmanager
    def _reporting_crashes(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise self._error(f"crashed:\n{_traceback(error)}") from error

    def _error(self, what: str) -> BotError:
        when = f"at decision {self._decisions}" if self._decisions else "when made with a seed"
        return BotError(f"On the seed {self._seed!r}, {when}, {self._name} {what}")


def _traceback(error: BaseException) -> str:
    """From the bot's first frame. It is text, since a traceback cannot leave a worker."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(
        (__name__, "contextlib", "importlib")
    ):
        frames = frames.tb_next
    return "".join(format_exception(type(error), error, frames)).rstrip()
