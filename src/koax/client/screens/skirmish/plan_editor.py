"""Edits one seat's plans: selects a hero and an ability, declares, undoes and commits."""

from functools import partial

from koax.bots.skirmish import suggested_actions
from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.skirmish.cell_actions import Actions
from koax.client.screens.skirmish.round_preview import is_sure_to_win
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import Ability
from koax.core.skirmish.messages import Cancel, Commit, Declare, Place
from koax.core.skirmish.placing import can_place
from koax.core.skirmish.plans import budget_of, plan_of
from koax.core.skirmish.skirmish import Skirmish
from koax.text.grammar import listed
from koax.text.names import fighter_name
from koax.text.translation import _, ngettext


class PlanEditor:
    selected: int
    armed: Ability | None
    lifted: int | None
    """The place in the reserve of a piece that is about to be taken in hand."""

    def __init__(self, scene: BattleScene[Skirmish]) -> None:
        self._scene, self._session, self._seat = scene, scene.session, scene.session.seat
        self._wants_to_place = False
        self.clear()

    @property
    def _battle(self) -> Skirmish:
        return self._scene.battle

    @property
    def hero(self) -> Fighter:
        return self._battle.fighters[self.selected]

    @property
    def has_unused_actions(self) -> bool:
        return any(map(self._can_act, self._battle.heroes_of(self._seat)))

    @property
    def can_place(self) -> bool:
        return can_place(self._battle) and not self.barred()

    @property
    def placing(self) -> bool:
        """Whether a press on a cell moves the selected hero there at once."""
        return self._wants_to_place and self.can_place

    def toggle_placing(self) -> None:
        wanted = not self.placing
        self.put_down()
        self._wants_to_place = wanted

    def place(self, cell: int) -> None:
        self._scene.send(Place(self.selected, cell, seat=self._seat))

    def own_actions(self) -> list[Fighter]:
        """The hero of each action that this seat has declared, oldest first."""
        battle = self._battle
        heroes = (battle.fighters[declared.fighter] for declared in battle.plans)
        return [hero for hero in heroes if battle.hero_of(hero).owner == self._seat]

    def barred(self, hero: Fighter | None = None) -> str | None:
        """Why this player cannot plan for a hero, or at all."""
        seat = self._battle.hero_of(hero).owner if hero else self._seat
        waiting = None if seat in self._battle.deciding else _("Waiting for the other players.")
        return self._session.barred(seat) or waiting

    def clear(self) -> None:
        self._declarations: list[int] = []
        """How many of this seat's actions stood before each press that declared some."""
        self.select(self._next_to_plan().id)

    def select(self, hero: int) -> None:
        self.selected, self.armed, self.lifted = hero, None, None

    def select_next(self) -> None:
        heroes = [hero.id for hero in self._battle.heroes]
        self.select(heroes[(heroes.index(self.selected) + 1) % len(heroes)])

    def arm(self, ability: Ability) -> None:
        self.armed, self.lifted = None if ability == self.armed else ability, None
        self._wants_to_place = False

    def lift(self, place: int) -> None:
        self.armed, self.lifted = None, None if place == self.lifted else place

    def put_down(self) -> None:
        self.armed = self.lifted = None
        self._wants_to_place = False

    def declare(self, actions: Actions) -> None:
        before = len(self.own_actions())
        if self._session.send(Declare(self.selected, actions, seat=self._seat)):
            self._declarations.append(before)
            self._wants_to_place = False
            self.select(self.selected if self._can_act(self.hero) else self._next_to_plan().id)

    def cancel(self, hero: int, index: int) -> None:
        if self._session.send(Cancel(hero, index, seat=self._seat)):
            self.select(hero)

    def undo(self) -> None:
        """Cancel all that the latest press declared."""
        mine = self.own_actions()
        self._declarations = [count for count in self._declarations if count < len(mine)]
        keep = self._declarations.pop() if self._declarations else max(0, len(mine) - 1)
        for hero in reversed(mine[keep:]):
            self.cancel(hero.id, len(plan_of(self._battle, hero)) - 1)

    def suggest(self) -> None:
        self._declarations.append(len(self.own_actions()))
        for hero in self._battle.heroes_of(self._seat):
            if actions := suggested_actions(self._battle, hero):
                self._session.send(Declare(hero.id, actions, seat=self._seat))
        self.put_down()

    def commit(self) -> None:
        """Ask first if a hero has actions left, unless it guards or the plan is sure to win."""
        battle, tick = self._battle, self._battle.tick
        able = filter(self._can_act, battle.heroes_of(self._seat))
        idle = [hero for hero in able if not budget_of(battle, hero).guarding]
        # While a friend still plans, the round may yet go otherwise.
        if not idle or (len(battle.deciding) == 1 and is_sure_to_win(battle)):
            self._commit(tick)
            return
        question = ngettext(
            "{heroes} still has actions to use. They are lost once the round is played.",
            "{heroes} still have actions to use. They are lost once the round is played.",
            len(idle),
        ).format(heroes=listed(fighter_name(battle, hero.id) for hero in idle))
        play = partial(self._commit, tick)
        self._scene.app.confirm(
            _("Play the round?"), question, play, yes=_("Play the round"), no=_("Keep planning")
        )

    def _commit(self, tick: int) -> None:
        # Online, the round may have been played while the question was open.
        if self._scene.fits() and self._battle.tick == tick:
            self.put_down()
            self._scene.send(Commit(seat=self._seat))

    def _can_act(self, hero: Fighter) -> bool:
        return not hero.stunned_until and budget_of(self._battle, hero).actions > 0

    def _next_to_plan(self) -> Fighter:
        """The first of this seat's heroes, in the order of the queue, with an action left."""
        mine = self._battle.heroes_of(self._seat) or self._battle.heroes
        return next(filter(self._can_act, mine), mine[-1])
