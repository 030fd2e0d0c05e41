"""The Skirmish on screen: what the player's presses mean."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from koax.bots.skirmish import sensible_actions
from koax.bots.skirmish_sketch import Means
from koax.client.kit import Action, Button, Canvas, Hotspot, Point, Rect, Tip, Widget, row, theme
from koax.client.parts.battle_scene import BattleScene
from koax.client.parts.fighters import fighter_tip
from koax.client.scenes.party.inventory import PartyScene
from koax.client.scenes.skirmish.board import BUTTONS, INSPECTOR, QUEUE, Board, cell_side
from koax.client.scenes.skirmish.courses import signs
from koax.client.scenes.skirmish.figures import LONGEST_QUEUE, portrait_rect
from koax.client.scenes.skirmish.inspector import about_offer, reading
from koax.client.scenes.skirmish.lesson import lesson
from koax.client.scenes.skirmish.omens import Omens
from koax.client.scenes.skirmish.picture import draw_skirmish
from koax.client.scenes.skirmish.planner import Orders, Planner
from koax.client.scenes.skirmish.plates import Plate
from koax.client.scenes.skirmish.tray import Tray
from koax.client.scenes.skirmish.troupe import Troupe
from koax.client.session import Session
from koax.core.messages import Event, Reason
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import Cast, UseItem
from koax.core.skirmish.events import ManaRolled, TurnStarted
from koax.core.skirmish.ground import cell_of
from koax.core.skirmish.messages import Cancel, Commit, Declare
from koax.core.skirmish.plans import budget_of, plan_of
from koax.core.skirmish.skirmish import Skirmish
from koax.text.refusals import refusal
from koax.text.translation import _

GIANT_HEALTH, BIG_HEALTH = 60, 25
LETTERING = theme.NAME.but(size=16)


class Prospect(NamedTuple):
    """What a press on a widget would declare, and how the round would go then."""

    key: str | None
    offer: Orders
    omens: Omens


class SkirmishScene(BattleScene[Skirmish]):
    paints_background = True
    _prospect: Prospect
    _looked_at: Prospect
    _read_out: Prospect

    def __init__(self, session: Session) -> None:
        skirmish = session.game.battle
        assert isinstance(skirmish, Skirmish)
        self._side = cell_side(skirmish.ground)
        super().__init__(session)
        self.board = Board(skirmish.ground, self.scenery)
        self.troupe = Troupe(self, self.board, self.view, self.feedback)
        heroes = [each.id for each in skirmish.fighters if each.hero is not None]
        self.plates = {hero: Plate(index, len(heroes)) for index, hero in enumerate(heroes)}
        self.resolving = False
        """Whether a round is being played out, so that the plan and the omens are stale."""
        self.lifted: int | None = None
        """The place in the reserve of a piece that is about to be taken in hand."""
        self._selected = self._next_to_plan().id
        self._armed: Means | None = None
        self._declarations: list[int] = []
        """How many of this seat's actions stood before each press that declared some."""
        self._pressed: str | None = None
        """The cell that was just pressed shows what came of that, until focus leaves it."""
        self._state: object = None
        self._think()

    # The fight on show

    def height_of(self, fighter: Fighter) -> float:
        health = fighter.sheet.creature.health if fighter.hero is None else 0
        size = 1.45 if health >= GIANT_HEALTH else 1.15 if health >= BIG_HEALTH else 1
        return self._side * size

    def feet_of(self, fighter_id: int) -> Point:
        return self.troupe.feet[fighter_id]

    def enter(self) -> None:
        for event in self.game.events:
            if isinstance(event, ManaRolled):
                self.troupe.show(event)
        hero = self.planner.hero
        self.first_focus = f"cell:{cell_of(hero)}"
        if not self.barred(hero):
            self.teach("skirmish", lesson(self.board.rect))

    def show(self, events: list[Event]) -> None:
        if any(isinstance(event, TurnStarted) for event in events):
            self.resolving = True
            super().show(events)

    def animate(self, event: Event) -> None:
        self.troupe.animate(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.troupe.update(seconds)
        if self.resolving:
            return
        # The preview, its signs and its words are too much for one frame: each gets its own.
        if self._prospect.key != self.focus_key:
            self._prospect = self._foresee()
        elif self._prospect is not self._looked_at:
            self._look()
        elif self._prospect is not self._read_out:
            self._read()

    def draw(self, canvas: Canvas) -> None:
        draw_skirmish(canvas, self)

    def _think(self) -> None:
        """Work out the planner and the omens again, if anything that they rest on has changed."""
        battle = self.battle
        if self.resolving or not battle.fighters[self._selected].alive:
            self._selected, self._armed, self._declarations = self._next_to_plan().id, None, []
        self.resolving = False
        state = id(battle), battle.tick, battle.plans, self._selected, self._armed
        if state != self._state:
            self._state = state
            self.troupe.sync(battle)
            self.planner = Planner(battle, battle.fighters[self._selected], self._armed)
            self._armed = self.planner.armed
            self._declared = Omens(battle)
            self._prospect = self._foresee()
            self._look()
            self._read()

    def _foresee(self) -> Prospect:
        key, planner = self.focus_key, self.planner
        if self._pressed != key:
            self._pressed = None
        kind, _colon, number = (key or "").partition(":")
        if kind == "cell" and not (self._pressed or self.barred(planner.hero)):
            there = planner.fighter_at(int(number))
            orders = () if there and there.hero is not None else planner.orders_for(int(number))
            if orders and not isinstance(orders, Reason):
                return Prospect(key, orders, Omens(planner.supposing(orders)))
        return Prospect(key, (), self._declared)

    def _look(self) -> None:
        """Show what is in focus, and what a press on it would lead to."""
        self._looked_at, planner = self._prospect, self.planner
        kind, _colon, number = (self.focus_key or "").partition(":")
        self._pointed = cell = int(number) if kind == "cell" else None
        there = None if cell is None else planner.fighter_at(cell)
        self.watched = there.id if there else self._selected
        if kind in ("queue", "hero") and int(number) in self._declared.deeds:
            self.watched = int(number)
        if there and there.hero is None:
            self.did("inspected")
        self.omens = self._prospect.omens
        self.signs = signs(self.omens, self.board, self.watched)

    def _read(self) -> None:
        self._read_out, self.heading = self._prospect, self.view[self.watched].name
        self.reading = [
            *about_offer(self.battle, self.planner.hero, self._prospect.offer),
            *reading(self.omens, self.view, self.watched, self._pointed),
        ]

    # Widgets

    def build(self) -> Iterator[Widget]:
        if not self.timeline.busy:
            self._think()
        battle = self.battle
        yield from self._buttons()
        for cell in battle.ground.signs:
            press = partial(self._press_cell, cell)
            yield Hotspot(f"cell:{cell}", self.board.square(cell), None, press, ring=4)
        for place, fighter in enumerate(battle.initiative[:LONGEST_QUEUE]):
            rect = portrait_rect(place, len(battle.initiative))
            tip = fighter_tip(self.view, self.view[fighter], with_badges=True)
            yield Hotspot(f"queue:{fighter}", rect, tip=tip, ring=rect.w / 2)
        for hero in battle.heroes:
            plate, tip = (
                self.plates[hero.id],
                fighter_tip(self.view, self.view[hero.id], with_badges=True),
            )
            yield Hotspot(
                f"hero:{hero.id}", plate.head, None, partial(self.select, hero.id), tip=tip
            )
            yield from plate.action_spots(battle, hero, self._cancel, self.barred(hero))
        yield from Tray(self).widgets()

    def _buttons(self) -> Iterator[Widget]:
        barred = self.barred()
        undo, suggest = (
            Rect(BUTTONS.x, BUTTONS.y, 80, 50),
            Rect(BUTTONS.x + 86, BUTTONS.y, BUTTONS.w - 86, 50),
        )
        idle = any(map(self._can_act, self.battle.heroes_of(self.session.seat)))
        yield Button(
            "commit",
            Rect(BUTTONS.x, BUTTONS.y + 66, BUTTONS.w, 56),
            _("Waiting…") if self.session.seat in self.battle.committed else _("Play the round"),
            self._commit,
            style=LETTERING,
            shortcut=Action.COMMIT,
            selected=not idle and not barred,
            disabled=barred,
            tip=Tip(_("Play the round"), _("Some actions are still unused.")) if idle else None,
        )
        yield Button(
            "suggest",
            suggest,
            _("Suggest"),
            self._suggest,
            style=LETTERING,
            shortcut=Action.AUTO_PLAN,
            disabled=barred or (None if idle else _("Every action is planned.")),
            tip=Tip(_("Suggest a plan"), _("Fills the unused actions. You can still change them.")),
        )
        yield Button(
            "undo",
            undo,
            _("Undo"),
            self._undo,
            style=LETTERING,
            shortcut=Action.UNDO,
            repeatable=True,
            disabled=barred or (None if self._own_actions() else _("Nothing is planned yet.")),
            tip=Tip(_("Undo"), _("Cancels the last declaration.")),
        )
        party, chart, pause = row(Rect(INSPECTOR.x, QUEUE.y, INSPECTOR.w, QUEUE.h), 3, 8)
        yield Button("party", party, "", self._open_party, icon="party", tip=Tip(_("Party")))
        yield Button("chart", chart, "", self.open_chart, icon="chart", tip=Tip(_("Element chart")))
        yield Button("pause", pause, "", self.pause, icon="pause", tip=Tip(_("Pause")))

    # Presses

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK and (self._armed or self.lifted is not None):
            self._armed = self.lifted = None
            return True
        # On a gamepad these two share their triggers with suggesting and committing.
        if action in (Action.SWAP, Action.TARGET) and self.app.input.device != "gamepad":
            cycle = self._cycle_heroes if action is Action.SWAP else self._cycle_targets
            cycle()
            return True
        if action is Action.PARTY:
            self._open_party()
            return True
        return super().on_action(action)

    def on_back(self) -> None:
        if not self.barred():
            self._undo()

    def barred(self, hero: Fighter | None = None) -> str | None:
        """Why this player cannot plan for a hero, or at all."""
        seat = self.battle.hero_of(hero).owner if hero else self.session.seat
        waiting = None if seat in self.battle.deciding else _("Waiting for the other players.")
        return self.session.barred(seat) or waiting

    def select(self, hero: int) -> None:
        self._selected, self._armed, self.lifted = hero, None, None

    def arm(self, means: Means) -> None:
        """Pick up a weapon, card or item, or put it down again. One with no target is used."""
        if isinstance(means, UseItem) and not means.use(self.battle).reach:
            self.declare((means,))
            return
        self._armed = None if means == self._armed else means
        self._pressed = self.lifted = None
        self._think()
        if (
            self._armed
            and self.app.input.device != "mouse"
            and self.watched not in self.planner.targets
        ):
            self._cycle_targets()

    def lift(self, place: int) -> None:
        self._armed, self.lifted = None, None if place == self.lifted else place

    def declare(self, orders: Orders) -> None:
        before, hero = len(self._own_actions()), self.planner.hero
        if self.send(Declare(hero.id, orders, seat=self.session.seat)):
            self._declarations.append(before)
            self.did("cast" if isinstance(orders[-1], Cast) else "declared")
            self.select(hero.id if self._can_act(hero) else self._next_to_plan().id)

    def _press_cell(self, cell: int) -> None:
        there = self.planner.fighter_at(cell)
        if there and there.hero is not None:
            self.select(there.id)
        elif barred := self.barred(self.planner.hero):
            self._refuse(barred)
        elif isinstance(orders := self.planner.orders_for(cell), Reason):
            self._refuse(refusal(orders))
        else:
            self._pressed = self.focus_key
            self.declare(orders)

    def _refuse(self, why: str) -> None:
        self.app.audio.play("refuse")
        self.app.toast(why)

    def _cancel(self, hero: int, index: int) -> None:
        if self.send(Cancel(hero, index, seat=self.session.seat)):
            self.did("cancelled")
            self.select(hero)

    def _undo(self) -> None:
        """Cancel all that the latest press declared."""
        mine = self._own_actions()
        self._declarations = [count for count in self._declarations if count < len(mine)]
        keep = self._declarations.pop() if self._declarations else max(0, len(mine) - 1)
        for hero in reversed(mine[keep:]):
            self._cancel(hero.id, len(plan_of(self.battle, hero)) - 1)

    def _suggest(self) -> None:
        self._declarations.append(len(self._own_actions()))
        for hero in self.battle.heroes_of(self.session.seat):
            if orders := sensible_actions(self.battle, hero):
                self.send(Declare(hero.id, orders, seat=self.session.seat))
        self.select(self._selected)
        self.did("suggested")

    def _commit(self) -> None:
        self.select(self._selected)
        self.did("committed")
        self.send(Commit(seat=self.session.seat))

    def _open_party(self) -> None:
        self.app.push(PartyScene(self.session, self.battle.hero_of(self.planner.hero).id))

    def _cycle_heroes(self) -> None:
        heroes = [hero.id for hero in self.battle.heroes]
        self.select(heroes[(heroes.index(self._selected) + 1) % len(heroes)])

    def _cycle_targets(self) -> None:
        hero = self.planner.hero
        enemies = sorted(self.battle.enemies_of(hero), key=hero.distance_squared)
        enemies = [each for each in enemies if each.id in self.planner.targets] or enemies
        cells = [cell_of(each) for each in enemies]
        index = cells.index(self._pointed) + 1 if self._pointed in cells else 0
        self.focus(f"cell:{cells[index % len(cells)]}")

    def _own_actions(self) -> list[Fighter]:
        """The hero of each action that this seat has declared, oldest first."""
        battle = self.battle
        heroes = (battle.fighters[declared.fighter] for declared in battle.plans)
        return [hero for hero in heroes if battle.hero_of(hero).owner == self.session.seat]

    def _can_act(self, hero: Fighter) -> bool:
        return not hero.stunned_until and budget_of(self.battle, hero).actions > 0

    def _next_to_plan(self) -> Fighter:
        """The first of this seat's heroes, in the order of the queue, with an action left."""
        mine = self.battle.heroes_of(self.session.seat) or self.battle.heroes
        return next(filter(self._can_act, mine), mine[-1])
