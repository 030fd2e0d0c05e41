"""The copy of a game that an outside bot is given: with no secrets, and safe to change.

Whatever is yet to be rolled or drawn comes from the streams, which a fork replaces. What is drawn
already and not yet shown has to be removed here.
"""

from functools import lru_cache

from msgspec import UNSET
from msgspec.structs import replace

from koax.content import sources_of
from koax.content.loading import build_afresh
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rewards import Find, Reward
from koax.core.party.hero import Hero
from koax.core.skirmish.board import Board
from koax.core.skirmish.skirmish import Skirmish


def view_of(game: Game, salt: int, shown_seed: str) -> Game:
    """A fork whose setup has `shown_seed`, since the real one would give every roll away."""
    view = game.fork(salt)
    view.setup = replace(game.setup, seed=shown_seed, entropy=UNSET)
    view.events = list(game.events)
    _use_own_content(view)
    if view.journey:
        _hide_waiting_offers(view.journey)
    return view


def _hide_waiting_offers(journey: Journey) -> None:
    """A victory draws its find, relics and cards at once, but the screen shows them in turn."""
    present, *waiting = journey.agenda
    journey.agenda = (
        present,
        *(
            replace(phase, cards=()) if isinstance(phase, Reward) else phase
            for phase in waiting
            if not isinstance(phase, Find | RelicOffer)
        ),
    )


def _use_own_content(view: Game) -> None:
    """Ordinary copies share content, sheets and saved heroes, which the rules never change."""
    view.content = content = _second_content(view.content)

    def copied(hero: Hero) -> Hero:
        return replace(hero, sheet=content.sheet(hero.sheet.ids))

    party, journey = view.party, view.journey
    party.heroes, party.saves = [*map(copied, party.heroes)], (*map(copied, party.saves),)
    if journey:
        heroes = tuple(map(copied, journey.checkpoint.heroes))
        journey.checkpoint = replace(journey.checkpoint, heroes=heroes)
    for fighter in view.battle.fighters if view.battle else ():
        fighter.sheet = content.sheet(fighter.sheet.ids)
    view.state.bind(content)
    if isinstance(view.battle, Skirmish):
        board = view.battle.board
        view.battle.board = _second_board(board.rows).closing(board.closed)
        view.battle.hazards = dict(view.battle.hazards)


_second_board = lru_cache(maxsize=64)(Board)


@lru_cache(maxsize=8)
def _second_content(content: Content) -> Content:
    try:
        return build_afresh(sources_of(content))
    except KeyError:  # It was put together in Python, and not from files.
        entries = {kind: dict(each) for kind, each in content.entries.items()}
        return Content(entries, content.mods)
