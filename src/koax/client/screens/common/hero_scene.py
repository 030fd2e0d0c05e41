"""Screens that open over a running game to look at a hero, and what they share."""

from collections.abc import Callable, Sequence
from functools import partial

from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import Action, Button, Puppet, Rect, Scene, Tabs, Widget
from koax.client.views.battle_view import puppet_for
from koax.client.views.short_text import shortened
from koax.core.party.hero import Hero
from koax.text.translation import _

TAB_WIDTH = 190


class HeroScene(Scene):
    """It leaves the game's events to the scene beneath, and only keeps up with the state."""

    def __init__(self, session: Session, hero: int) -> None:
        super().__init__(session.app)
        self.session, self.content, self.hero_id = session, session.game.content, hero
        self._built_after = session.game.events
        self._puppets: dict[tuple[str, float], Puppet] = {}

    @property
    def hero(self) -> Hero:
        # A friend's restart may have put a smaller party in the place of this one.
        heroes = self.session.game.party.heroes
        return heroes[min(self.hero_id, len(heroes) - 1)]

    def barred(self) -> str | None:
        """Why this player cannot change anything about the hero now, if they cannot."""
        game = self.session.game
        if reason := self.session.barred(self.hero.owner):
            return reason
        if game.battle:
            return _("Not in the middle of a fight.")
        if game.over:
            return _("The game is over.")
        return None if self.hero.alive else _("That hero is dead.")

    def puppet(self, height: float) -> Puppet:
        key = self.hero.hero_class, height
        if key not in self._puppets:
            self._puppets[key] = puppet_for(self.hero.definition, height)
        self._puppets[key].ghost = not self.hero.alive
        return self._puppets[key]

    def update(self, seconds: float) -> None:
        for puppet in self._puppets.values():
            puppet.update(seconds)
        if not self.session.watching:  # A replay waits while it is being looked into.
            self.session.update(seconds)
        if self.session.game.events is not self._built_after:
            self._built_after = self.session.game.events
            self.refresh()

    def hero_tabs(self, area: Rect) -> Widget:
        """The living, the fallen who will return, and whoever is on show."""
        party = self.session.game.party
        heroes = [
            hero
            for hero in party.heroes
            if hero.alive or party.save_of(hero) or party.ended or hero is self.hero
        ]
        width = min(area.w, TAB_WIDTH * len(heroes) + 88)
        letters = max(4, int((width - 88) / len(heroes) / 15))
        names = {hero.id: shortened(hero.name, letters) for hero in heroes}
        rect = Rect(area.centerx - width / 2, area.y, width, area.h)
        return Tabs("hero", rect, names, self.hero.id, partial(setattr, self, "hero_id"))

    def on_back(self) -> None:
        self.close()


def back_button(rect: Rect, close: Callable[[], object]) -> Widget:
    return Button("back", rect, _("Back"), close, shortcut=Action.BACK)


def spread(heroes: Sequence[object], middle: float, width: float, pitch: float) -> list[float]:
    """Where each stands in a line about its middle: `pitch` apart, or closer if they must."""
    gaps = len(heroes) - 1
    pitch = min(pitch, width / max(gaps, 1))
    return [middle + (place - gaps / 2) * pitch for place in range(len(heroes))]
