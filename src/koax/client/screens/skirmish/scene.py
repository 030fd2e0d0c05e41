"""The Skirmish on screen: what the player's presses mean."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.common.session import Session
from koax.client.screens.party.scene import PartyScene
from koax.client.screens.skirmish.action_tray import Tray
from koax.client.screens.skirmish.board import INSPECTOR, QUEUE, BoardView, cell_side
from koax.client.screens.skirmish.buttons import plan_buttons
from koax.client.screens.skirmish.cell_actions import Planner
from koax.client.screens.skirmish.drawing import draw_skirmish
from koax.client.screens.skirmish.event_animation import EventAnimator
from koax.client.screens.skirmish.fighters import LONGEST_QUEUE, portrait_rect, preload_queue
from koax.client.screens.skirmish.focus_preview import Focus, Outlook
from koax.client.screens.skirmish.hero_panels import Plate
from koax.client.screens.skirmish.lesson import lesson
from koax.client.screens.skirmish.plan_editor import PlanEditor
from koax.client.screens.skirmish.preview_marks import Ghost
from koax.client.ui.toolkit import Action, Button, Canvas, Hotspot, Point, Rect, Tip, Widget, row
from koax.client.views.fighters import fighter_tip
from koax.core.messages import Event, Reason
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import Ability, UseItem
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.events import ManaRolled, TurnStarted
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.turn_plan import TurnPlan
from koax.text.refusals import refusal
from koax.text.translation import _

GIANT_HEALTH, BIG_HEALTH = 60, 25


class SkirmishScene(BattleScene[Skirmish]):
    paints_background = True

    def __init__(self, session: Session) -> None:
        skirmish = session.game.battle
        assert isinstance(skirmish, Skirmish)
        self._side = cell_side(skirmish.board)
        super().__init__(session)
        self.board = BoardView(skirmish.board, self.scenery)
        self.troupe = EventAnimator(self, self.board, self.view, self.feedback)
        heroes = [each.id for each in skirmish.fighters if each.hero is not None]
        self.plates = {hero: Plate(index, len(heroes)) for index, hero in enumerate(heroes)}
        self.resolving = False
        """Whether a round is being played out, so that the plan and the omens are stale."""
        self.desk = PlanEditor(self)
        self._spent: str | None = None
        """A cell that has had its press, or its round, offers nothing until focus leaves it."""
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
        if not self.desk.barred(hero):
            self.teach("skirmish", lesson(self.board.rect))

    def preload(self, canvas: Canvas) -> None:
        super().preload(canvas)
        preload_queue(canvas, self.view)
        for fighter in self.battle.fighters:
            Ghost(fighter.sheet.creature, cell_of(fighter)).draw(canvas, self.board)
        for hero in self.battle.heroes:
            self.plates[hero.id].preload(canvas, self.battle, hero)
            self._cache_lines_of_sight(hero)

    def _cache_lines_of_sight(self, hero: Fighter) -> None:
        plan = TurnPlan(self.battle, hero)
        for ability in plan.abilities:
            for enemy in plan.enemies:
                ability.reach(plan.state, plan.hero, cell_of(enemy))

    def show(self, events: list[Event]) -> None:
        if any(isinstance(event, TurnStarted) for event in events):
            self.resolving = True
            super().show(events)

    def animate(self, event: Event) -> None:
        self.troupe.animate(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.troupe.update(seconds)
        if not self.resolving:
            self.outlook.follow(self._focus())
            if self.outlook.pointed is not None and self.view[self.outlook.watched].is_enemy:
                self.did("inspected")

    def draw(self, canvas: Canvas) -> None:
        draw_skirmish(canvas, self)

    def _think(self) -> None:
        """Work out the planner and the outlook again, if anything that they rest on has changed."""
        battle, desk = self.battle, self.desk
        if self.resolving or not desk.hero.alive:
            desk.clear()
            self._spent = self.focus_key
        self.resolving = False
        state = id(battle), battle.tick, battle.plans, desk.selected, desk.armed
        if state != self._state:
            self._state = state
            self.troupe.sync(battle)
            self.planner = Planner(battle, desk.hero, desk.armed)
            desk.armed = self.planner.armed
            self.outlook = Outlook(self.planner, self.board, self.view, self._focus())

    def _focus(self) -> Focus:
        if self._spent != self.focus_key:
            self._spent = None
        return Focus(self.focus_key, not (self._spent or self.desk.barred(self.planner.hero)))

    # Widgets

    def build(self) -> Iterator[Widget]:
        if not self.timeline.busy:
            self._think()
        battle, desk = self.battle, self.desk
        yield from plan_buttons(desk, self.session.seat in battle.committed)
        yield from self._corner_buttons()
        for cell in battle.board.tiles:
            press = partial(self._press_cell, cell)
            yield Hotspot(f"cell:{cell}", self.board.square(cell), None, press, ring=4)
        for place, fighter in enumerate(battle.initiative[:LONGEST_QUEUE]):
            rect = portrait_rect(place, len(battle.initiative))
            tip = fighter_tip(self.view, self.view[fighter], with_badges=True)
            yield Hotspot(f"queue:{fighter}", rect, tip=tip, ring=rect.w / 2)
        for hero in battle.heroes:
            plate, select = self.plates[hero.id], partial(desk.select, hero.id)
            tip = fighter_tip(self.view, self.view[hero.id], with_badges=True)
            yield Hotspot(f"hero:{hero.id}", plate.head, None, select, tip=tip)
            yield from plate.action_spots(battle, hero, desk.cancel, desk.barred(hero))
        yield from Tray(self).widgets()

    def _corner_buttons(self) -> Iterator[Widget]:
        party, chart, pause = row(Rect(INSPECTOR.x, QUEUE.y, INSPECTOR.w, QUEUE.h), 3, 8)
        yield Button("party", party, "", self._open_party, icon="party", tip=Tip(_("Party")))
        yield Button("chart", chart, "", self.open_chart, icon="chart", tip=Tip(_("Element chart")))
        yield Button("pause", pause, "", self.pause, icon="pause", tip=Tip(_("Pause")))

    # Presses

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK and (self.desk.armed or self.desk.lifted is not None):
            self.desk.put_down()
            return True
        # On a gamepad these two share their triggers with suggesting and committing.
        if action in (Action.SWAP, Action.TARGET) and self.app.input.device != "gamepad":
            cycle = self.desk.select_next if action is Action.SWAP else self._cycle_targets
            cycle()
            return True
        if action is Action.PARTY:
            self._open_party()
            return True
        return super().on_action(action)

    def on_back(self) -> None:
        if not self.desk.barred():
            self.desk.undo()

    def arm(self, ability: Ability) -> None:
        """Pick up a weapon, card or item, or put it down again. One with no target is used."""
        if isinstance(ability, UseItem) and not ability.use(self.battle).reach:
            self.desk.declare((ability,))
            return
        self.desk.arm(ability)
        self._spent = None
        self._think()
        aimed = self.outlook.watched in self.planner.targets
        if self.desk.armed and not aimed and self.app.input.device != "mouse":
            self._cycle_targets()

    def _press_cell(self, cell: int) -> None:
        there = self.planner.fighter_at(cell)
        if there and there.hero is not None:
            self.desk.select(there.id)
        elif barred := self.desk.barred(self.planner.hero):
            self._refuse(barred)
        elif isinstance(orders := self.planner.orders_for(cell), Reason):
            self._refuse(refusal(orders))
        else:
            self._spent = self.focus_key
            self.desk.declare(orders)

    def _refuse(self, why: str) -> None:
        self.app.audio.play("refuse")
        self.app.toast(why)

    def _open_party(self) -> None:
        self.app.push(PartyScene(self.session, self.battle.hero_of(self.planner.hero).id))

    def _cycle_targets(self) -> None:
        hero = self.planner.hero
        enemies = sorted(self.battle.enemies_of(hero), key=hero.distance_squared)
        enemies = [each for each in enemies if each.id in self.planner.targets] or enemies
        cells = [cell_of(each) for each in enemies]
        pointed = self.outlook.pointed
        index = cells.index(pointed) + 1 if pointed in cells else 0
        self.focus(f"cell:{cells[index % len(cells)]}")
