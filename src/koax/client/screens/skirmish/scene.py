"""The Skirmish screen: its widgets and its input."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.battle_scene import BattleScene
from koax.client.screens.common.session import Session
from koax.client.screens.skirmish.action_tray import Tray
from koax.client.screens.skirmish.board import FIELD, INSPECTOR, QUEUE, BoardView, cell_side
from koax.client.screens.skirmish.buttons import plan_buttons
from koax.client.screens.skirmish.cell_actions import CellActions
from koax.client.screens.skirmish.drawing import draw_skirmish
from koax.client.screens.skirmish.event_animation import EventAnimator
from koax.client.screens.skirmish.fighters import LONGEST_QUEUE, portrait_rect, preload_queue
from koax.client.screens.skirmish.focus_preview import Focus, FocusPreview
from koax.client.screens.skirmish.hero_panels import HeroPanel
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
    room_for_words = FIELD

    def __init__(self, session: Session) -> None:
        skirmish = session.game.battle
        assert isinstance(skirmish, Skirmish)
        self._side = cell_side(skirmish.board)
        super().__init__(session)
        self.board = BoardView(skirmish.board, self.scenery)
        self.animator = EventAnimator(self, self.board, self.view, self.feedback)
        heroes = [each.id for each in skirmish.fighters if each.hero is not None]
        self.panels = {hero: HeroPanel(index, len(heroes)) for index, hero in enumerate(heroes)}
        self.resolving = False
        """Whether a round is being played out, so that the plan and the preview are stale."""
        self.editor = PlanEditor(self)
        self._just_pressed: str | None = None
        """The cell just clicked, or focused as a round ended. It has no preview until refocused."""
        self._state: object = None
        self._update_preview()
        self._tray = Tray(self)

    # Showing the fight

    def height_of(self, fighter: Fighter) -> float:
        health = fighter.sheet.creature.health if fighter.hero is None else 0
        size = 1.45 if health >= GIANT_HEALTH else 1.15 if health >= BIG_HEALTH else 1
        return self._side * size

    def feet_of(self, fighter_id: int) -> Point:
        return self.animator.feet[fighter_id]

    def enter(self) -> None:
        for event in self.game.events:
            if isinstance(event, ManaRolled):
                self.animator.show(event)
        hero = self.cell_actions.hero
        self.first_focus = f"cell:{cell_of(hero)}"
        if not self.editor.barred(hero):
            self.teach("skirmish", lesson(self.board.rect))

    def preload(self, canvas: Canvas) -> None:
        super().preload(canvas)
        preload_queue(canvas, self.view)
        for fighter in self.battle.fighters:
            Ghost(fighter.sheet.creature, cell_of(fighter)).draw(canvas, self.board)
        for hero in self.battle.heroes:
            self.panels[hero.id].preload(canvas, self.battle, hero)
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
        self.animator.animate(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.animator.update(seconds)
        if not self.resolving:
            self.focus_preview.follow(self._focus())
            self._tray.aim(self.focus_preview.watched)
            if (
                self.focus_preview.pointed is not None
                and self.view[self.focus_preview.watched].is_enemy
            ):
                self.did("inspected")

    def draw(self, canvas: Canvas) -> None:
        draw_skirmish(canvas, self)

    def _update_preview(self) -> None:
        """Rebuild the cell actions and the preview, if anything that they depend on has changed."""
        battle, editor = self.battle, self.editor
        if self.resolving or not editor.hero.alive:
            editor.clear()
            self._just_pressed = self.focus_key
        self.resolving = False
        state = id(battle), battle.tick, battle.plans, editor.selected, editor.armed
        if state != self._state:
            self._state = state
            self.animator.sync(battle)
            self.cell_actions = CellActions(battle, editor.hero, editor.armed)
            editor.armed = self.cell_actions.armed
            self.focus_preview = FocusPreview(
                self.cell_actions, self.board, self.view, self._focus()
            )

    def _focus(self) -> Focus:
        if self._just_pressed != self.focus_key:
            self._just_pressed = None
        return Focus(
            self.focus_key, not (self._just_pressed or self.editor.barred(self.cell_actions.hero))
        )

    # Widgets

    def build(self) -> Iterator[Widget]:
        if not self.timeline.busy:
            self._update_preview()
        battle, editor = self.battle, self.editor
        yield from plan_buttons(editor, self.session.seat in battle.committed)
        yield from self._corner_buttons()
        yield from self.relic_spots()
        for cell in battle.board.tiles:
            press = partial(self._press_cell, cell)
            yield Hotspot(f"cell:{cell}", self.board.square(cell), None, press, ring=4)
        for place, fighter in enumerate(battle.initiative[:LONGEST_QUEUE]):
            rect = portrait_rect(place, len(battle.initiative))
            tip = fighter_tip(self.view, self.view[fighter], with_badges=True)
            yield Hotspot(f"queue:{fighter}", rect, tip=tip, ring=rect.w / 2)
        for hero in battle.heroes:
            panel, select = self.panels[hero.id], partial(editor.select, hero.id)
            tip = fighter_tip(self.view, self.view[hero.id], with_badges=True)
            yield Hotspot(f"hero:{hero.id}", panel.head, None, select, tip=tip)
            yield from panel.action_spots(battle, hero, editor.cancel, editor.barred(hero))
        self._tray = Tray(self)
        yield from self._tray.widgets()

    def _corner_buttons(self) -> Iterator[Widget]:
        party, chart, pause = row(Rect(INSPECTOR.x, QUEUE.y, INSPECTOR.w, QUEUE.h), 3, 8)
        yield Button("party", party, "", self._open_party, icon="party", tip=Tip(_("Party")))
        yield Button("chart", chart, "", self.open_chart, icon="chart", tip=Tip(_("Element chart")))
        yield Button("pause", pause, "", self.pause, icon="pause", tip=Tip(_("Pause")))

    # Input

    def on_action(self, action: Action) -> bool:
        if action is Action.BACK and (self.editor.armed or self.editor.lifted is not None):
            self.editor.put_down()
            return True
        # On a gamepad these two share their triggers with suggesting and committing.
        if action in (Action.SWAP, Action.TARGET) and self.app.input.device != "gamepad":
            cycle = self.editor.select_next if action is Action.SWAP else self._cycle_targets
            cycle()
            return True
        if action is Action.PARTY:
            self._open_party()
            return True
        return super().on_action(action)

    def on_back(self) -> None:
        if not self.editor.barred():
            self.editor.undo()

    def arm(self, ability: Ability) -> None:
        """Pick up a weapon, card or item, or put it down again. One with no target is used."""
        if isinstance(ability, UseItem) and not ability.use(self.battle).reach:
            self.editor.declare((ability,))
            return
        self.editor.arm(ability)
        self._just_pressed = None
        self._update_preview()
        aimed = self.focus_preview.watched in self.cell_actions.targets
        if self.editor.armed and not aimed and self.app.input.device != "mouse":
            self._cycle_targets()

    def _press_cell(self, cell: int) -> None:
        there = self.cell_actions.fighter_at(cell)
        if there and there.hero is not None:
            self.editor.select(there.id)
        elif barred := self.editor.barred(self.cell_actions.hero):
            self._refuse(barred)
        elif isinstance(actions := self.cell_actions.actions_for(cell), Reason):
            self._refuse(refusal(actions))
        else:
            self._just_pressed = self.focus_key
            self.editor.declare(actions)

    def _refuse(self, why: str) -> None:
        self.app.audio.play("refuse")
        self.app.toast(why)

    def _open_party(self) -> None:
        self.session.navigator.open_party(
            self.session, self.battle.hero_of(self.cell_actions.hero).id
        )

    def _cycle_targets(self) -> None:
        hero = self.cell_actions.hero
        enemies = sorted(self.battle.enemies_of(hero), key=hero.distance_squared)
        enemies = [each for each in enemies if each.id in self.cell_actions.targets] or enemies
        cells = [cell_of(each) for each in enemies]
        pointed = self.focus_preview.pointed
        index = cells.index(pointed) + 1 if pointed in cells else 0
        self.focus(f"cell:{cells[index % len(cells)]}")
