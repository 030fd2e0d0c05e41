"""The base class of the screens that open over a running game to show one hero."""

from functools import partial

from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import Puppet, Rect, Scene, Tabs, Widget
from koax.client.views.battle_view import puppet_for
from koax.client.views.short_text import shortened
from koax.core.party.hero import Hero
from koax.text.translation import _

TAB_WIDTH = 190


class HeroScene(Scene):
    """Rebuilds when the game changes. The scene beneath still animates the events."""

    closes_on_back = True

    def __init__(self, session: Session, hero: int) -> None:
        super().__init__(session.app)
        self.session, self.content, self.hero_id = session, session.game.content, hero
        self._built_after = session.game.events
        self._puppets: dict[tuple[str, float], Puppet] = {}

    @property
    def hero(self) -> Hero:
        # Online, another player's restart may have replaced the party with a smaller one.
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
        if not self.session.watching:  # A replay is paused while this screen is open.
            self.session.update(seconds)
        if self.session.game.events is not self._built_after:
            self._built_after = self.session.game.events
            self.refresh()

    def hero_tabs(self, area: Rect) -> Widget:
        """A tab for each hero who is alive, will be revived, or is being shown."""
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
